"""`hint` in a pool or a deals match."""

import re
from typing import Any

import pytest
from google.protobuf.json_format import Parse

from rummy_solver.v1.solver_pb2 import SuggestDrawResponse
from tests.support.hands import SCATTERED_HAND, SOLVER
from tests.support.terminal import run

HINT = f"hint {SCATTERED_HAND} -w none -r first_drop_points=20 --level club --details"


@pytest.mark.parametrize(
    ("flags", "table", "options"),
    [
        (
            "--pool-limit 101 --total 40 --opponent-total 70 --left 20 --left '40 / 55 / 5C 6C' --drop-margin 2.5",
            {
                "total": 40,
                "opponents": [{"total": 70}],
                "left": [{"penalty": 20}, {"penalty": 40, "total": 55, "holding": "5C 6C"}],
            },
            {"pool_limit": 101, "drop_margin": 2.5},
        ),
        (
            "--deals-left 2 --total -30 --opponent 5C --opponent '' --opponent-total 50 --opponent-total -20",
            {"total": -30, "opponents": [{"holding": "5C", "total": 50}, {"total": -20}]},
            {"deals_left": 2},
        ),
        ("--pool-limit 101 --objective net-points", {}, {"pool_limit": 101, "objective": "net_points"}),
    ],
)
def test_every_option_reaches_the_solver(flags: str, table: dict[str, Any], options: dict[str, Any]) -> None:
    hand: dict[str, Any] = {"tiles": SCATTERED_HAND, "wild": "none", "rules": {"first_drop_points": 20}}
    expected = SOLVER.suggest_draw(**hand, table=table, options=options | {"level": "club"})
    assert Parse(run(f"{HINT} {flags} --json").stdout, SuggestDrawResponse()) == expected


@pytest.mark.parametrize(
    ("flags", "value"),
    [("", r"[-+]\d+\.\d\d"), ("--objective win", r"\d+\.\d%"), ("--pool-limit 101", r"\d+\.\d\d%")],
)
def test_a_value_is_shown_in_the_objectives_unit(flags: str, value: str) -> None:
    assert re.search(rf"(?m)^closed pile[ =]+{value} ", run(f"{HINT} {flags}").stdout)
    assert re.search(rf"(?m)^13♠[ =]+{value} ", run(f"{HINT} 2C {flags}").stdout)


@pytest.mark.parametrize(("flags", "why"), [("--pool-limit 101 --total 90", "110"), ("--drop-margin 500", "500")])
def test_a_ruled_out_drop_says_why_even_in_a_narrow_terminal(flags: str, why: str) -> None:
    assert why in run(f"{HINT} {flags}", COLUMNS="50").stdout.partition("Ruled out: drop")[2]
    assert "Ruled out" not in run(HINT).stdout


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--objective match", "needs pool_limit or deals_left"),
        ("--pool-limit 101 --deals-left 2", "only one of the two"),
        ("--opponent 5C --opponent 6C --opponent-total 3", "one for each"),
        ("--left 5H", "penalty / total / holding"),
        ("--left 20/0/5H/6H", "4 parts"),
        ("--left -20", "-20"),
        ("--drop-margin -1", "0 or more"),
    ],
)
def test_bad_input_names_its_cause(flags: str, cause: str) -> None:
    result = run(f"{HINT} {flags}")
    assert (result.exit_code, cause in result.stderr) == (2, True), result.stderr
