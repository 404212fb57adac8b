"""The style that all tables of moves share."""

from collections.abc import Sequence

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

TRUNCATED = Text("Time ran out, so this is the best found so far.", "yellow")

_WIDTH_FOR_REASONS = 64


def table_of_moves(labels: Sequence[str], *figures: str) -> Table:
    """Columns of words, then of figures, and last the reasons."""
    return Table(
        *(Column(label, no_wrap=True) for label in labels),
        *(Column(figure, justify="right", no_wrap=True) for figure in figures),
        Column("Why", overflow="fold"),
        box=box.SIMPLE_HEAD,
        border_style="dim",
        show_edge=False,
        pad_edge=False,
        padding=(0, 1, 0, 0),
    )


def fitted(table: Table) -> Table:
    """The table, without its reasons if the terminal is too narrow for them."""
    if Console().width < _WIDTH_FOR_REASONS:
        table.columns.pop()
    return table
