"""The `match` and `train` commands."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from rummy_solver.cli.connection import BAD_INPUT, fail
from rummy_solver.cli.match_options import MatchDeals, PoolLimit
from rummy_solver.cli.output import refusing_bad_input
from rummy_solver.cli.rule_options import DEFAULT_PRESET, MOST_SEATS, Overrides, Preset, chosen_rules

_WHO = (
    "A baseline (min-distance, most-outs, min-points) or a level (beginner, casual, club, expert, master). "
    "A level plays for net points and never drops, unless `:win`, `:fewest-points`, `:match` (for the pool or the "
    "deals match) or `:drops` follows its name. With `:no-inference` it ignores the tiles that opponents took, "
    "discarded and did not take. With `:unpruned` its search tries every discard, which is slower."
)
_BUILT_IN = "built-in"

Seed = Annotated[int, typer.Option(min=0, max=2**62, help="The same seed gives the same result, wherever it runs.")]
Workers = Annotated[int | None, typer.Option(min=1, max=1024, help="Local threads.", show_default="one per core")]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster. Needs the `dask` extra.")
]


def match(
    player: Annotated[str, typer.Argument(help=_WHO)],
    rival: Annotated[str, typer.Argument(help="The player in all the other seats.")] = "min-distance",
    deals: Annotated[
        int,
        typer.Option(min=2, max=10**7, help="How many deals, or whole matches. Each is played once from every seat."),
    ] = 1000,
    players: Annotated[int, typer.Option(min=2, max=MOST_SEATS, help="Seats at the table, if the rules allow.")] = 2,
    seed: Seed = 0,
    weights: Annotated[
        Path | None,
        typer.Option(exists=True, dir_okay=False, help="Weights from `train`. The rival uses them too, by default."),
    ] = None,
    rival_weights: Annotated[
        str | None, typer.Option(metavar="FILE", help=f"The rival's own weights: a file, or `{_BUILT_IN}`.")
    ] = None,
    pool_limit: PoolLimit = 0,
    match_deals: MatchDeals = 0,
    preset: Preset = DEFAULT_PRESET,
    rule: Overrides = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Play mirrored deals between two players, and report the first one's results with 95% intervals."""
    from rummy_solver._requests import serialized
    from rummy_solver.arena.match import Match, Result
    from rummy_solver.arena.runner import open_runner
    from rummy_solver.arena.weights import read_weights
    from rummy_solver.cli.drawing.arena import match_table, tracked
    from rummy_solver.cli.drawing.screen import show
    from rummy_solver.v1.rules_pb2 import Rules

    with refusing_bad_input(as_json), open_runner(workers, scheduler) as runner:
        rules = serialized(Rules, chosen_rules(preset, rule), "rules")
        own = rivals = read_weights(weights) if weights else None
        if rival_weights is not None:
            rivals = None if rival_weights == _BUILT_IN else read_weights(Path(rival_weights))
        pairing = Match(player, rival, rules, players, own, rivals, pool_limit, match_deals)
        label = "Matches" if pool_limit or match_deals else "Deals"
        result = Result.of(tracked(pairing.logs(runner, seed, deals), deals, label, lambda log: len(log.wins)))
    if as_json:
        game = {"players": players, "pool_limit": pool_limit, "match_deals": match_deals}
        print(json.dumps({"player": player, "rival": rival, **game, **asdict(result)}, indent=2))
    else:
        show(match_table(pairing, result))


def train(
    output: Annotated[Path, typer.Argument(dir_okay=False, help="The weights file, rewritten after each generation.")],
    preset: Preset = DEFAULT_PRESET,
    generations: Annotated[int, typer.Option(min=1, help="Cycles of self-play and fitting.")] = 200,
    rounds: Annotated[int, typer.Option(min=1, help="Rounds of self-play in each generation.")] = 2000,
    start: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Start from these weights, which also join the rivals.")
    ] = None,
    seed: Seed = 0,
    workers: Workers = None,
    scheduler: Scheduler = None,
) -> None:
    """Fit one preset's weights by self-play. Needs the `train` extra.

    To improve the built-in weights, `--start` from their file in `rust/search/weights`.
    """
    from rummy_solver.arena.runner import open_runner
    from rummy_solver.arena.weights import read_weights
    from rummy_solver.cli.drawing.arena import tracked
    from rummy_solver.solver import Solver

    try:
        from rummy_solver.arena import training
    except ImportError as error:
        raise fail(f"training needs {error.name}: install the 'train' extra", BAD_INPUT) from None

    with refusing_bad_input(as_json=False), open_runner(workers, scheduler) as runner:
        Solver().get_rules(rules=preset)
        files = training.train(preset, generations, rounds, seed, runner, read_weights(start) if start else None)
        for weights in tracked(files, generations, "Generations"):
            try:
                output.write_bytes(weights)
            except OSError as error:
                raise fail(f"cannot write {output}: {error.strerror}", BAD_INPUT) from None
