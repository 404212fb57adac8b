"""The luck and the outlook of each move in a review."""

from typing import Any

import pytest

from rummy_solver import Round
from rummy_solver.v1.round_pb2 import Decision
from tests.support.hands import SOLVER
from tests.support.rounds import kind_of, played_out

ONE_AWAY = {"tiles": "3H 4H 5H 7S 8S 9S 11C 11D 11H 2C 3C 5C 6C 13D", "wild": "none"}
OPTIONS = [{}, {"objective": "win"}, {"pool_limit": 101}, {"deals_left": 2}]


def first_draw(tile: str, options: dict[str, Any]) -> Decision:
    moves = [{"kind": "draw_closed", "tile": tile}]
    return SOLVER.review_round(**ONE_AWAY, open_tile="1S", players=2, dealer=1, moves=moves, options=options).decisions[
        0
    ]


@pytest.mark.parametrize("options", OPTIONS)
def test_only_closed_draws_have_luck_and_it_adds_up(options: dict[str, Any]) -> None:
    lucks: dict[str, set[float]] = {}
    for seed in range(3):
        record = played_out(Round(seed=seed, totals=[20, 45])).record(0)
        reply = SOLVER.review_round(**record, options=options | {"level": "club"})
        assert reply.total_luck == pytest.approx(sum(each.luck for each in reply.decisions), abs=1e-3)
        for each in reply.decisions:
            lucks.setdefault(kind_of(each.played), set()).add(each.luck)
    assert min(closed := lucks.pop("DRAW_CLOSED")) < 0 < max(closed)
    assert lucks["DRAW_OPEN"] == set().union(*lucks.values()) == {0}


@pytest.mark.parametrize("options", OPTIONS)
def test_a_winning_draw_is_lucky_and_luck_changes_no_grade(options: dict[str, Any]) -> None:
    winning, useless = first_draw("4C", options), first_draw("10D", options)
    assert winning.luck > 0 > useless.luck
    assert (winning.outlook, winning.loss, winning.grade) == (useless.outlook, useless.loss, useless.grade)


def test_the_outlook_is_that_of_the_move_played() -> None:
    round = Round(seed=1)
    round.draw_closed()
    worst = SOLVER.suggest_discard(**round.view(), options={"level": "club"}).candidates[-1]
    seat = round.discard(worst.tile).seat
    assert SOLVER.review_round(**round.record(seat), options={"level": "club"}).decisions[1].outlook == worst.outlook
