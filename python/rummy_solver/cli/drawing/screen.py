"""The terminal, and the small pieces of text that every drawing uses."""

import io
import sys
from collections.abc import Iterable

from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from rummy_solver.cli.output import printable

GOOD = "bold green"
BAD = "bold red"


def show(parts: Iterable[RenderableType]) -> None:
    """Print the parts of a drawing, with a blank line between them."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A message may quote a spelling that the terminal's encoding lacks.
        sys.stdout.reconfigure(errors="replace")
    console = Console(markup=False, emoji=False, highlight=False)
    for index, part in enumerate(parts):
        if index:
            console.line()
        console.print(part)


def can_print(characters: str) -> bool:
    """Whether the terminal's encoding has all of these."""
    try:
        characters.encode(sys.stdout.encoding or "utf-8")
    except UnicodeEncodeError:
        return False
    return True


def counted(number: int, noun: str) -> str:
    """`1 point`, `2 points`."""
    return f"{number} {noun}{'' if number == 1 else 's'}"


def bullets(messages: Iterable[str]) -> Table:
    """The solver's messages as a list, each wrapped beside its dash."""
    grid = Table.grid(padding=(0, 1))
    for message in messages:
        grid.add_row(Text("-", "dim"), Text(printable(message), overflow="fold"))
    return grid
