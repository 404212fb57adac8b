"""Advice in a pool or a deals match, and drops that are ruled out."""

import math
from typing import Any

import pytest

from rummy_solver.cli.choices import words
from rummy_solver.v1 import advice_pb2
from rummy_solver.v1.advice_pb2 import ACTION_DROP, Level, Objective
from rummy_solver.v1.solver_pb2 import SuggestDrawResponse
from tests.support.hands import SOLVER, refused

HOPELESS = "AS 4S 9S KS 2H 7H QH 3D 8D KD 5C 10C KC"
# With such a hand, a drop at this price is right under any sound estimate.
CHEAP_DROP = {"preset": "cards13", "first_drop_points": 2}


def advice(table: dict[str, Any] | None = None, **options: Any) -> SuggestDrawResponse:
    table = {"open_pile": "KH", "turns_taken": 0, "opponents": [{"total": 30}] * 4} | (table or {})
    return SOLVER.suggest_draw(
        rules=CHEAP_DROP, wild="6", tiles=HOPELESS, table=table, options={"level": "club"} | options
    )


@pytest.mark.parametrize("objective", words(Objective.DESCRIPTOR))
@pytest.mark.parametrize("level", words(Level.DESCRIPTOR))
def test_no_level_or_objective_advises_a_fatal_drop(level: str, objective: str) -> None:
    for seed in range(40 if level in ("beginner", "casual") else 1):
        assert advice({"total": 99}, pool_limit=101, level=level, objective=objective, seed=seed).action != ACTION_DROP


def test_a_drop_to_just_under_the_limit_is_allowed() -> None:
    assert advice({"total": 98}, pool_limit=101, objective="fewest_points").action == ACTION_DROP


@pytest.mark.parametrize(
    ("table", "price", "unsure"),
    [
        ({"opponents": [{"holding": "9H 10H", "discarded": "3S 4D 5H 2S"}]}, 40, 0),
        ({}, 2, 1),
        ({"turns_taken": 0}, 2, None),
        ({"open_is_starter": True}, 2, None),
    ],
)
def test_a_drop_that_may_be_fatal_needs_a_table_that_shows_the_first_turn(
    table: dict[str, Any], price: int, unsure: int | None
) -> None:
    table, options = table | {"open_pile": "2S", "total": 70}, {"pool_limit": 101}
    reply = SOLVER.suggest_draw(rules=CHEAP_DROP, wild="6", tiles=HOPELESS, table=table, options=options)
    (drop,) = (choice for choice in reply.choices if choice.action == ACTION_DROP)
    assert (drop.outlook.expected_penalty, drop.reasons[0].values.get("unsure")) == (price, unsure)
    assert (reply.action == ACTION_DROP) == (unsure is None)


@pytest.mark.parametrize("objective", ["net_points", "fewest_points"])
def test_a_drop_must_beat_the_margin_in_net_points(objective: str) -> None:
    drop, playing_on, _ = advice().choices
    gap = drop.outlook.value - playing_on.outlook.value
    assert advice(drop_margin=gap / 2, objective=objective).action == ACTION_DROP
    assert advice(drop_margin=gap * 2, objective=objective).action != ACTION_DROP


@pytest.mark.parametrize(
    ("options", "code", "values"),
    [
        ({"pool_limit": 101}, advice_pb2.REASON_CODE_DROP_ELIMINATES, {"total": 101, "limit": 101, "unsure": 0}),
        ({"drop_margin": 500}, advice_pb2.REASON_CODE_DROP_WITHIN_MARGIN, {"margin": 500}),
    ],
)
def test_a_ruled_out_drop_is_last_and_says_why(options: dict[str, int], code: int, values: dict[str, int]) -> None:
    best, _, drop = advice({"total": 99}, objective="net_points", **options).choices
    assert drop.outlook.value > best.outlook.value
    assert (drop.action, drop.close, best.close) == (ACTION_DROP, False, True)
    reason = drop.reasons[0]
    assert (reason.code, reason.stance, dict(reason.values)) == (code, advice_pb2.STANCE_AGAINST, values)


@pytest.mark.parametrize("match", [{"pool_limit": 101}, {"deals_left": 2}])
def test_a_match_is_played_for_the_chance_of_winning_it(match: dict[str, Any]) -> None:
    reply = advice(**match)
    assert reply == advice(**match, objective="match") != advice(**match, objective="win")
    assert all(0 <= choice.outlook.value <= 1 for choice in reply.choices)


def test_a_better_total_gives_a_better_chance() -> None:
    def chance(total: int, **match: int) -> float:
        return advice({"total": total}, **match).choices[0].outlook.value

    assert chance(0, pool_limit=101) > chance(90, pool_limit=101)
    assert chance(200, deals_left=2) > chance(-200, deals_left=2)


@pytest.mark.parametrize(
    ("table", "options", "field", "cause"),
    [
        ({}, {"pool_limit": 101, "deals_left": 2}, "options.deals_left", "only one"),
        ({}, {"objective": "match"}, "options.objective", "needs pool_limit or deals_left"),
        ({}, {"drop_margin": -1}, "options.drop_margin", "0 or more"),
        ({}, {"drop_margin": math.nan}, "options.drop_margin", "NaN"),
        ({}, {"drop_margin": math.inf}, "options.drop_margin", "inf"),
        ({"total": 101}, {"pool_limit": 101}, "options.pool_limit", "already out"),
        ({}, {"pool_limit": 30}, "options.pool_limit", "already out"),
        ({"total": -(2**31)}, {}, "table.total", "within"),
        ({"left": [{"penalty": 1001}]}, {}, "table.left[0].penalty", "1001"),
    ],
)
def test_a_bad_match_names_its_cause(table: dict[str, Any], options: dict[str, Any], field: str, cause: str) -> None:
    with refused("BAD_OPTION", field, quoting=[cause]):
        advice(table, **options)
