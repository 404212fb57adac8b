"""The terminal, and the small pieces of text that every drawing uses."""

import io
import sys
from collections.abc import Iterable

from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from rummy_solver.cli.connection import printable
from rummy_solver.cli.drawing.wrapping import Unpadded, Wrapped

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
        console.print(Unpadded(part))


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


def plain(message: str) -> Text:
    """A message that may quote the user's input, so it is never read as markup."""
    return Text(printable(message))


def marked(items: Iterable[tuple[Text, Text]]) -> Table:
    """A list, each item wrapped beside its mark."""
    grid = Table.grid(padding=(0, 1))
    for mark, item in items:
        grid.add_row(mark, Wrapped(item))
    return grid


def bullets(items: Iterable[Text]) -> Table:
    return marked((Text("-", "dim"), item) for item in items)
