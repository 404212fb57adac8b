"""The batch calls."""

import pytest

from tests.support.hands import SCATTERED_HAND, WINNING_HAND, refused

CALLS = [("check_declaration", "batch_check_declarations"), ("arrange_hand", "batch_arrange_hands")]
pytestmark = pytest.mark.parametrize(("single", "batch"), CALLS)

WON = {"tiles": WINNING_HAND, "wild": "none"}


def test_results_are_the_single_calls_in_order(solver, single, batch):
    requests = [
        WON,
        {"tiles": SCATTERED_HAND, "wild": "4"},
        {"tiles": SCATTERED_HAND, "wild": "4", "rules": "cards13"},
        {"tiles": SCATTERED_HAND, "wild": "7", "rules": {"preset": "cards13", "max_points": 0}},
        {"tiles": SCATTERED_HAND.lower(), "wild": "none"},
    ]
    results = getattr(solver, batch)(requests=requests).results
    assert [result.response for result in results] == [getattr(solver, single)(**request) for request in requests]


@pytest.mark.parametrize("bad", [{"wild": ""}, {"tiles": "3X"}, {"tiles": "3H"}, {"rules": "gin"}])
def test_a_bad_request_fails_alone(solver, single, batch, bad):
    results = getattr(solver, batch)(requests=[WON, WON | bad, WON]).results
    assert [result.WhichOneof("result") for result in results] == ["response", "error", "response"]
    assert results[0] == results[2]
    error = results[1].error
    with refused(error.reason, error.field, quoting=[error.message]):
        getattr(solver, single)(**WON | bad)


def test_an_empty_batch_has_no_results(solver, single, batch):
    assert getattr(solver, batch)(requests=[]).results == []


def test_a_batch_stops_at_a_thousand(solver, single, batch):
    with refused("TOO_LARGE", "requests", quoting=["1000"]):
        getattr(solver, batch)(requests=[WON] * 1001)


def test_the_largest_reply_fits_the_default_message_size(solver, single, batch):
    tiles = [f"{tile}#{'x' * 40}" for tile in f"{SCATTERED_HAND} 13C".split()]
    reply = getattr(solver, batch)(requests=[{"tiles": tiles, "wild": "none"}] * 1000)
    assert [result.WhichOneof("result") for result in reply.results] == ["response"] * 1000
    assert reply.ByteSize() <= 4 * 2**20
