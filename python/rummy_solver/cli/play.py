"""`rummy-solver play`."""

import random
import sys
from contextlib import redirect_stdout, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rummy_solver.cli.choices import choice_option
from rummy_solver.cli.connection import with_solver
from rummy_solver.cli.match_options import MatchDeals, PoolLimit, match_option
from rummy_solver.cli.output import Language, print_json, refusing_bad_input
from rummy_solver.cli.rule_options import DEFAULT_PRESET, MOST_SEATS, Overrides, Preset, chosen_rules
from rummy_solver.v1.advice_pb2 import Level

if TYPE_CHECKING:
    from rummy_solver._calls import Calls


@with_solver
def play(
    solver: "Calls",
    bots: Annotated[
        int,
        typer.Option(min=1, max=MOST_SEATS - 1, help="How many opponents, if the rules can seat them.", metavar="N"),
    ] = 1,
    level: Annotated[str, choice_option("--level", Level.DESCRIPTOR, "How well they play")] = "casual",
    seed: Annotated[
        int | None, typer.Option(min=0, max=2**62, help="Chooses the deal.", metavar="N", show_default="random")
    ] = None,
    save: Annotated[
        Path | None,
        typer.Option(
            help="Save your record in this new file, for `review`. A match has FILE-1, FILE-2 and so on.",
            metavar="FILE",
        ),
    ] = None,
    pool_limit: PoolLimit = 0,
    match_deals: MatchDeals = 0,
    drop_margin: Annotated[
        float,
        match_option(help="A bot drops only if that is this many net points better than playing on.", metavar="POINTS"),
    ] = 0,
    preset: Preset = DEFAULT_PRESET,
    overrides: Overrides = None,
    language: Language = "en",
    as_json: Annotated[
        bool, typer.Option("--json", help="Print the last scores as JSON, and all else on standard error.")
    ] = False,
) -> None:
    """Play a round, a pool or a deals match against bots, and review each round."""
    from rummy_solver.cli.playing.host import Host
    from rummy_solver.cli.playing.prompt import Quit
    from rummy_solver.cli.playing.saving import check_unused
    from rummy_solver.v1.solver_pb2 import ScoreRoundResponse

    with refusing_bad_input(as_json), redirect_stdout(sys.stderr if as_json else sys.stdout), suppress(Quit):
        rules = solver.get_rules(rules=chosen_rules(preset, overrides)).rules
        seed = random.randrange(1_000_000) if seed is None else seed
        host = Host(solver, rules, bots, {"level": level, "drop_margin": drop_margin}, seed, save, language)
        if save:
            check_unused(save, is_match=bool(pool_limit or match_deals))
        if pool_limit or match_deals:
            host.play_match(pool_limit, match_deals)
        else:
            host.play_round()
    if as_json and host.last_scores:
        print_json(ScoreRoundResponse(seats=host.last_scores))
