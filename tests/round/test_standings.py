"""`ScoreMatch`. tests/cases/matches.jsonl has its rules, one at a time."""

import json

import pytest

from rummy_solver import _native
from tests.support.hands import SOLVER, refused

ROUND = {"points": [0, *[1] * 9], "winner": 0}
LARGEST = {"rules": {"decks": 3, "max_players": 10}, "players": 10, "deals": 2000}


def test_a_thousand_rounds_are_the_limit_in_json_too():
    assert SOLVER.score_match(**LARGEST, rounds=[ROUND] * 1000).standings[0].total == 9000
    reply = _native.call("ScoreMatch", json.dumps(LARGEST | {"rounds": [ROUND] * 1000}).encode(), is_json=True)
    assert json.loads(reply)["nextRound"]["dealsLeft"] == 1000
    with refused("TOO_LARGE", "rounds"):
        SOLVER.score_match(**LARGEST, rounds=[ROUND] * 1001)


@pytest.mark.parametrize("match", [{"pool_limit": 101}, {"deals": 3}])
def test_the_chances_add_up_and_follow_the_totals(match):
    rounds = [{"points": [0, 20, 60, 20], "winner": 0}]
    chances = [
        seat.win_probability
        for seat in SOLVER.score_match(rules="cards13", players=4, rounds=rounds, **match).standings
    ]
    assert sum(chances) == pytest.approx(1)
    assert chances[0] > chances[1] == pytest.approx(chances[3], abs=1e-3)
    assert chances[3] > chances[2] > 0


def test_a_round_is_not_settled_for_a_seat_that_was_already_out():
    seats = [{"outcome": "won"}, {"outcome": "forfeit"}, {"outcome": "forfeit", "total": 101}]
    with refused("BAD_OPTION", "seats[2].total"):
        SOLVER.score_round(wild="none", seats=seats, pool_limit=101)
    seats[2]["outcome"] = "empty_seat"
    assert [seat.total for seat in SOLVER.score_round(wild="none", seats=seats, pool_limit=101).seats] == [0, 80, 101]
