"""Ways to play a `Round` in a test."""

from rummy_solver import Round
from rummy_solver.v1.round_pb2 import MoveKind, Outcome
from tests.support.hands import SOLVER


def advice(round, **options):
    ask = SOLVER.suggest_discard if round.has_drawn else SOLVER.suggest_draw
    return ask(**round.view(), options={"level": "club"} | options)


def played_out(round, **options):
    while round.turn is not None:
        round.follow(advice(round, **options))
    return round


def idle_turn(round):
    """Draw from the closed pile and throw that tile, which is returned."""
    return round.discard(round.draw_closed().tile).tile


def wrong_show(round):
    """Show no groups at all, which is wrong whatever the hand."""
    return round.declare(round.draw_closed().tile, layout=[])


def first_round(is_wanted, **settings):
    """The round of the lowest seed that suits."""
    return next(round for seed in range(10_000) if is_wanted(round := Round(seed=seed, **settings)))


def outcomes(round):
    return [Outcome.Name(outcome).removeprefix("OUTCOME_") for outcome in round.outcomes]


def kind_of(move):
    return MoveKind.Name(move.kind).removeprefix("MOVE_KIND_")
