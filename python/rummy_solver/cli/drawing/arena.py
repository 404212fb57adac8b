"""Progress through a long run, and a match's result."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from rich.console import Console, RenderableType
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Column, Table
from rich.text import Text

from rummy_solver.arena.match import Match, Result
from rummy_solver.cli.drawing.screen import counted, plain

Item = TypeVar("Item")


def tracked(items: Iterable[Item], total: int, label: str, size: Callable[[Item], int] = lambda _: 1) -> Iterator[Item]:
    """Pass the items through, with a progress bar on standard error if that is a terminal."""
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task(label, total=total)
        for item in items:
            progress.advance(task, size(item))
            yield item


def match_table(match: Match, result: Result) -> list[RenderableType]:
    """The player's results per round, or per whole pool or deals match."""
    played, each = "deals", "round"
    if match.pool_limit:
        played, each = f"pools to {match.pool_limit}", "pool"
    elif match.match_deals:
        played, each = f"matches of {counted(match.match_deals, 'deal')}", "match"
    title = plain(f"{match.player} against {match.rival}: {match.seats} players, {result.deals:,} mirrored {played}")
    table = Table(
        Column(f"Per {each}"), Column("Mean", justify="right"), Column("95% interval", justify="right"), box=None
    )
    for label, estimate, form in (
        ("Net points", result.net_points, "+.2f"),
        ("Wins", result.wins, ".1%"),
        ("Own penalty", result.penalty, ".2f"),
    ):
        low, high = estimate.mean - estimate.margin, estimate.mean + estimate.margin
        table.add_row(label, Text(f"{estimate.mean:{form}}", style="bold"), f"{low:{form}} to {high:{form}}")
    return [title, table]
