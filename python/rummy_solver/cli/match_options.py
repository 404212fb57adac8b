"""The options that make a round part of a pool or a deals match, and the objective that follows from them."""

from collections.abc import Mapping
from functools import partial
from typing import Annotated, Any

import typer

match_option = partial(typer.Option, metavar="N", rich_help_panel="The match")

# Far beyond any real match.
_count = partial(match_option, min=0, max=10**6, show_default=False)

PoolLimit = Annotated[int, _count(help="A pool, in which a total that reaches N is eliminated.")]
DealsLeft = Annotated[int, _count(help="A deals match with N deals left, counting this one. Totals are chips.")]
MatchDeals = Annotated[int, _count(help="A deals match of N deals, which the player with the most chips wins.")]
DropMargin = Annotated[
    float,
    match_option(
        help="Advise a drop only if it is also this many net points better than playing on.",
        metavar="POINTS",
        show_default=False,
    ),
]
DEFAULT_OBJECTIVE = "match in a pool or a deals match, or else net-points"


def objective_of(match: Mapping[str, Any]) -> str:
    """The default objective, which decides how values are shown."""
    return "match" if match.get("pool_limit") or match.get("deals_left") else "net-points"


def advice_options(pool_limit: int, deals_left: int, objective: str | None = None) -> dict[str, Any]:
    """Fields of `Options`, with the objective always named."""
    match = {"pool_limit": pool_limit, "deals_left": deals_left}
    return match | {"objective": objective or objective_of(match)}
