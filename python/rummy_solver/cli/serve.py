"""The `serve` command."""

import json
import math
from dataclasses import replace
from enum import Enum
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from rummy_solver.cli.connection import BAD_INPUT, fail, option

if TYPE_CHECKING:
    from rummy_solver.server.settings import Settings, Tls

_EXAMPLE = {"tiles": ["6H 7H 9S 9D 9C 12C 12D JK 2C 2D 2H 4S 13S 10H 5D"], "wild": "1S", "options": {"top": 1}}

_load = partial(option, panel="Load and shutdown")
_web = partial(option, panel="Browsers")
_security = partial(option, panel="Security")
_watching = partial(option, panel="Metrics and logs")
_port = {"min": 0, "max": 65535}
_seconds = {"min": 0, "max": 3600}


class LogLevel(str, Enum):
    DEBUG = "debug"
    INFO = "info"
    WARNING = "warning"
    ERROR = "error"


def serve(
    host: Annotated[str, option("--host", "The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, option("--port", "The gRPC port; 0 picks a free one.", **_port)] = 50051,
    workers: Annotated[
        int | None, option("--workers", "Processes that share the port.", min=1, max=1024, show_default="one per core")
    ] = None,
    web_port: Annotated[
        int | None, _web("--web-port", "Serve the page, Connect JSON and gRPC-Web here.", **_port)
    ] = None,
    web_origin: Annotated[
        list[str] | None,
        _web("--web-origin", "Let pages of this origin call the web port. May be repeated.", metavar="ORIGIN"),
    ] = None,
    search_threads: Annotated[
        int | None,
        _load(
            "--search-threads",
            "How many searches a worker runs at once. Batches have a separate, equal limit.",
            min=1,
            max=1024,
            show_default="cores / workers, at least 2",
        ),
    ] = None,
    queue: Annotated[
        int,
        _load(
            "--queue", "How many searches may wait in a worker. Batches have a separate, equal limit.", min=0, max=4096
        ),
    ] = 64,
    drain_delay: Annotated[
        float, _load("--drain-delay", "Seconds to keep serving after health changes to NOT_SERVING.", **_seconds)
    ] = 0.0,
    grace: Annotated[
        float, _load("--grace", "Seconds that running calls get to finish, after the drain delay.", **_seconds)
    ] = 20.0,
    tls_cert: Annotated[Path | None, _security("--tls-cert", "Serve TLS with this PEM certificate chain.")] = None,
    tls_key: Annotated[Path | None, _security("--tls-key", "That certificate's private key.")] = None,
    client_ca: Annotated[
        Path | None, _security("--client-ca", "Accept only clients certified by an authority in this PEM file.")
    ] = None,
    token_file: Annotated[
        Path | None, _security("--token-file", "Require a bearer token from this file, or else RUMMY_SOLVER_TOKEN.")
    ] = None,
    metrics_port: Annotated[int | None, _watching("--metrics-port", "Serve Prometheus metrics here.", **_port)] = None,
    metrics_host: Annotated[str, _watching("--metrics-host", "The address for metrics.")] = "127.0.0.1",
    log_level: Annotated[
        LogLevel, _watching("--log-level", "At debug, every call is logged.", case_sensitive=False)
    ] = LogLevel.INFO,
) -> None:
    """Run the service until SIGTERM or Ctrl-C. SIGHUP reloads its tokens and certificates."""
    from rummy_solver._resources import usable_cores
    from rummy_solver._secrets import read_tokens
    from rummy_solver.server.process import supervisor
    from rummy_solver.server.settings import SHARES_PORTS, Settings, StartError

    def with_secrets(settings: Settings) -> Settings:
        try:
            return replace(settings, tls=_read_tls(tls_cert, tls_key, client_ca), tokens=tuple(read_tokens(token_file)))
        except ValueError as error:
            raise StartError(error) from None

    if math.isnan(drain_delay + grace):
        raise fail("--drain-delay and --grace take a number of seconds", BAD_INPUT)
    try:
        web_origins = _check_web(web_port, web_origin or [])
    except ValueError as error:
        raise fail(error, BAD_INPUT) from None
    if port and port == web_port:
        raise fail(f"--port and --web-port are both {port}: use two different ports", BAD_INPUT)
    cores = usable_cores()
    workers = workers or (cores if SHARES_PORTS else 1)
    settings = Settings(
        host=host,
        port=port,
        web_port=web_port,
        web_origins=web_origins,
        workers=workers,
        search_threads=search_threads or max(2, cores // workers),
        queue=queue,
        drain_delay=drain_delay,
        grace=grace,
        metrics_host=metrics_host,
        metrics_port=metrics_port,
        log_level=log_level.value,
    )
    try:
        supervisor.run(settings, with_secrets, _announce)
    except StartError as error:
        raise fail(error, BAD_INPUT) from None


def _read_tls(cert: Path | None, key: Path | None, client_ca: Path | None) -> "Tls | None":
    from rummy_solver._secrets import read_authorities, read_identity
    from rummy_solver.server.settings import Tls

    identity = read_identity(cert, key)
    if identity is None and client_ca is not None:
        raise ValueError("--client-ca needs --tls-cert and --tls-key")
    return identity and Tls(*identity, read_authorities(client_ca) if client_ca else None)


def _check_web(port: int | None, origins: list[str]) -> tuple[str, ...]:
    """The origins as a browser will send them."""
    from rummy_solver.server.web.flags import check_installed, read_origin

    if port is not None:
        check_installed()
    elif origins:
        raise ValueError("--web-origin needs --web-port")
    return tuple(map(read_origin, origins))


def _announce(settings: "Settings") -> None:
    flags = ["-cacert CA.pem" if settings.tls else "-plaintext"]
    if settings.tls and settings.tls.client_ca:
        flags.append("-cert CLIENT.pem -key CLIENT.key")
    if settings.tokens:
        flags.append('-H "authorization: Bearer $RUMMY_SOLVER_TOKEN"')
    page = f"\nOr open the page at {settings.web_url}\n" if settings.web_url else ""
    print(
        f"Serving on {settings.address} with {settings.workers} worker{'s' * (settings.workers > 1)}. "
        "Ask for a hint, and read its summary:\n\n"
        f"  grpcurl {' '.join(flags)} -d '{json.dumps(_EXAMPLE)}' \\\n"
        f"    {settings.address} rummy_solver.v1.SolverService/SuggestDiscard\n{page}",
        flush=True,
    )
