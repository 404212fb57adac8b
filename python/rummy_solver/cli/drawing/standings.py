"""The standings of a pool or a deals match, between its rounds."""

from collections.abc import Collection, Mapping

from rich.console import Group, RenderableType
from rich.table import Column, Table
from rich.text import Text

from rummy_solver.cli.drawing.screen import BAD


def standings(title: str, heading: str, totals: Mapping[str, int], eliminated: Collection[str]) -> RenderableType:
    """Each player's total, in the order given."""
    table = Table(Column("Player"), Column(heading, justify="right"), Column(), box=None, pad_edge=False)
    for name, total in totals.items():
        table.add_row(name, str(total), Text("eliminated", BAD) if name in eliminated else "")
    return Group(Text(title, "bold"), table)
