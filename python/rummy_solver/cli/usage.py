"""What Typer prints for us: help in a user's words, and usage errors that are safe for a terminal."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import typer
from typer.core import TyperArgument, TyperCommand, TyperGroup, TyperOption

from rummy_solver.cli.connection import printable

# By the start of Typer's name for a type. A flag takes no value.
_PLACEHOLDERS = {"<bool": "", "<int": "N", "<float": "NUMBER", "<path": "FILE", "<file": "FILE", "<str": "TEXT"}


class Command(TyperCommand):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        _hide_types(ctx)
        super().format_help(ctx, formatter)


class Program(TyperGroup):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        _hide_types(ctx)
        super().format_help(ctx, formatter)

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        with _printable_errors():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        with _printable_errors():
            return super().invoke(ctx)


def _hide_types(ctx: typer.Context) -> None:
    """The program ends after its help, so these changes reach no parsing."""
    for parameter in ctx.command.get_params(ctx):
        if isinstance(parameter, TyperArgument):
            parameter.display_type_rich = lambda ctx: None  # type: ignore[method-assign]
        elif isinstance(parameter, TyperOption):
            shown = parameter.metavar or parameter.display_type(ctx)
            words = (word for start, word in _PLACEHOLDERS.items() if shown.startswith(start))
            parameter.metavar = next(words, shown.strip("<>"))
            # A range prints as `[0<=x<=4611686018427387904]`. A value outside it gets an error that names it.
            parameter.min = parameter.max = None


@contextmanager
def _printable_errors() -> Iterator[None]:
    """Typer escapes the control characters in what it quotes, but not the marks that change the direction of text."""
    try:
        yield
    except typer.TyperException as error:
        error.message = printable(error.message)
        raise
