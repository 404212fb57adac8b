"""A newer client's rule must never be ignored in silence."""

import pytest

from rummy_solver import Round
from rummy_solver._methods import METHODS, Pace
from rummy_solver.v1.rules_pb2 import Rules
from rummy_solver.v1.solver_pb2 import ArrangeHandRequest
from tests.support.hands import SOLVER, WINNING_HAND, refused

# Field 99 with the value 1.
UNKNOWN = b"\x98\x06\x01"
NEWER = Rules.FromString(Rules(preset="tiles").SerializeToString() + UNKNOWN)


@pytest.mark.parametrize("name", [name for name, method in METHODS.items() if method.pace is not Pace.BATCH])
def test_every_call_refuses_it(name):
    fields = {"round": {"rules": NEWER}} if name == "RefereeRound" else {"rules": NEWER}
    with refused("BAD_RULE", "rules", quoting=["99"]):
        METHODS[name].answer(METHODS[name].request(**fields).SerializeToString())


def test_in_a_batch_it_fails_alone():
    requests = [{"wild": "none", "tiles": WINNING_HAND, "rules": rules} for rules in (NEWER, "tiles")]
    for call in (SOLVER.batch_arrange_hands, SOLVER.batch_check_declarations):
        assert [result.error.reason for result in call(requests=requests).results] == ["BAD_RULE", ""]


def test_a_round_refuses_it():
    with refused("BAD_RULE", "rules"):
        Round(rules=NEWER)


def test_an_unknown_field_outside_the_rules_is_still_ignored():
    request = ArrangeHandRequest(wild="none", tiles=[WINNING_HAND]).SerializeToString()
    assert METHODS["ArrangeHand"].answer(request + UNKNOWN) == METHODS["ArrangeHand"].answer(request)
