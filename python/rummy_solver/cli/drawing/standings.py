"""The standings of a pool or a deals match, between its rounds."""

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.table import Column, Table
from rich.text import Text

from rummy_solver.cli.drawing.screen import BAD, counted
from rummy_solver.v1.solver_pb2 import ScoreMatchResponse


def standings(
    names: Sequence[str], match: ScoreMatchResponse, rounds: int, pool_limit: int, deals: int
) -> Iterator[RenderableType]:
    """The leader first, and the result once there is one. The first name is the player's."""
    title = f"After deal {rounds} of {deals}" if deals else f"After {counted(rounds, 'round')} of a {pool_limit} pool"
    totals = Column("Chips" if deals else "Total", justify="right")
    table = Table(Column("Player"), totals, Column("Chance", justify="right"), box=None, pad_edge=False)
    for name, seat in sorted(zip(names, match.standings, strict=True), key=lambda row: row[1].total, reverse=deals > 0):
        table.add_row(
            name, str(seat.total), Text("eliminated", BAD) if seat.eliminated else f"{seat.win_probability:.0%}"
        )
    yield Group(Text(title, "bold"), table)
    if winners := [names[seat] for seat in match.winners]:
        verb = "won" if len(winners) == 1 else "tied for"
        yield Text(f"{' and '.join(winners)} {verb} the {'match' if deals else 'pool'}.", "bold")
    elif match.standings[0].eliminated:
        yield Text("You are out of the pool.", "bold")
