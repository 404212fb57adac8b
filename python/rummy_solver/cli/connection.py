"""The options that choose who answers a command: this process, or a running service."""

import functools
import inspect
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

if TYPE_CHECKING:
    from rummy_solver._calls import Calls

BAD_INPUT = 2
SERVICE_FAILED = 3


def option(flag: str, help: str, panel: str | None = None, **settings: Any) -> Any:
    """An option that the environment can set too: `--tls-ca` is `RUMMY_SOLVER_TLS_CA`."""
    variable = "RUMMY_SOLVER_" + flag.removeprefix("--").upper().replace("-", "_")
    return typer.Option(flag, help=help, envvar=variable, rich_help_panel=panel, **settings)


def printable(text: str) -> str:
    """Text that may quote the user, without the control characters that a terminal would act on."""
    return "".join(character if character.isprintable() else ascii(character)[1:-1] for character in text)


def fail(message: object, status: int) -> typer.Exit:
    """Say why a command cannot continue, and return the exception that ends it."""
    print(printable(f"error: {message}"), file=sys.stderr)
    return typer.Exit(status)


_remote = functools.partial(option, panel="Using a running service")


@contextmanager
def connect(
    server: Annotated[str | None, _remote("--server", "Send the calls to this service.", metavar="HOST:PORT")] = None,
    timeout: Annotated[float, _remote("--timeout", "Seconds to wait for each answer.", min=0)] = 30.0,
    token_file: Annotated[
        Path | None, _remote("--token-file", "Send the bearer token in this file, or else in RUMMY_SOLVER_TOKEN.")
    ] = None,
    tls: Annotated[bool, _remote("--tls", "Use TLS. Each option below implies it.")] = False,
    tls_ca: Annotated[Path | None, _remote("--tls-ca", "Trust the authorities in this PEM file.")] = None,
    client_cert: Annotated[
        Path | None, _remote("--client-cert", "Present this PEM certificate, for mutual TLS.")
    ] = None,
    client_key: Annotated[Path | None, _remote("--client-key", "That certificate's private key.")] = None,
) -> Iterator["Calls"]:
    """Give a `Client` if there is a `server`, or else a `Solver`. A failed call ends the command with one line."""
    if not server:
        from rummy_solver.solver import Solver

        yield Solver()
        return

    import grpc

    from rummy_solver._secrets import read_tokens
    from rummy_solver.client import Client

    try:
        token = next(iter(read_tokens(token_file)), None)
        client = Client(
            server, timeout=timeout, token=token, tls=tls, tls_ca=tls_ca, client_cert=client_cert, client_key=client_key
        )
    except ValueError as error:
        raise fail(error, BAD_INPUT) from None
    try:
        with client:
            yield client
    except grpc.RpcError as error:
        raise fail(f"{server}: {error.code().name}: {error.details()}", SERVICE_FAILED) from None


def with_solver(command: Callable[..., None]) -> Callable[..., None]:
    """Replace a command's first parameter with the options of `connect`, and pass it the solver that they choose."""
    _, *own = inspect.signature(command).parameters.values()
    options = inspect.signature(connect).parameters

    @functools.wraps(command)
    def run(**arguments: Any) -> None:
        with connect(**{name: arguments.pop(name) for name in options}) as solver:
            command(solver, **arguments)

    # Typer reads both the signature and the annotations.
    parameters = [parameter.replace(kind=parameter.KEYWORD_ONLY) for parameter in (*own, *options.values())]
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    del run.__wrapped__
    return run
