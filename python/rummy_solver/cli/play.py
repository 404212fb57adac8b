"""`rummy-solver play`."""

import random
import sys
from contextlib import redirect_stdout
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
            help="Save your record of the round here, for `review`. A match has a numbered file for each round.",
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
    from rummy_solver.cli.playing.contest import Contest
    from rummy_solver.cli.playing.game import Bots, Game

    with refusing_bad_input(as_json), redirect_stdout(sys.stderr if as_json else sys.stdout):
        rules = solver.get_rules(rules=chosen_rules(preset, overrides)).rules
        contest, settled = Contest(bots, pool_limit, match_deals), None
        seed = random.randrange(1_000_000) if seed is None else seed
        while not contest.is_over:
            game = Game(solver, rules, contest, Bots(level, drop_margin), seed, save, language)
            goes_on = game.play()
            settled = game.settled or settled
            if not goes_on:
                break
    if as_json and settled:
        print_json(settled)
