"""Web calls wait in the same lanes as gRPC calls."""

from contextlib import ExitStack, closing, contextmanager
from select import select

import pytest
from google.protobuf.json_format import MessageToDict

from rummy_solver.v1.solver_pb2_grpc import SolverServiceStub
from tests.support.serving import Server, wait_until
from tests.support.traffic import (
    SEARCH,
    WINNING,
    growing_deadlines,
    in_flight,
    long_review,
    meanwhile,
    metric,
    plain_channel,
    status_of,
)
from tests.web.calling import begin, call

PLACES = 16


@pytest.fixture
def server():
    with Server(
        "--search-threads", 1, "--queue", PLACES - 1, "--web-port", 0, "--metrics-port", 0, "--grace", 0
    ) as server:
        yield server


def reviews(server, count):
    """A crowd for `meanwhile`."""
    port, request = server.web_port, MessageToDict(long_review("LEVEL_MASTER"))

    @contextmanager
    def crowd():
        in_flight(server, 0)  # Or else the count below could be that of an earlier crowd.
        with ExitStack() as stack:
            sockets = [stack.enter_context(closing(begin(port, "ReviewRound", request))).sock for _ in range(count)]

            def has_reply():
                return bool(select(sockets, [], [], 0)[0])

            wait_until(lambda: has_reply() or metric(server, "rummy_solver_in_flight") == count)
            yield lambda: not has_reply()

    return crowd


def test_a_lane_that_web_calls_have_filled_refuses_both_ports_and_holds_up_no_check(server):
    def others():
        with plain_channel(server.address) as channel:
            return (
                call(server.web_port, "SuggestDiscard", MessageToDict(SEARCH)).code,
                status_of(SolverServiceStub(channel).SuggestDiscard, SEARCH),
                call(server.web_port, "CheckDeclaration", WINNING).json["valid"],
            )

    assert meanwhile(reviews(server, PLACES), others) == ("resource_exhausted", "RESOURCE_EXHAUSTED", True)


def test_hanging_up_stops_a_search(server):
    meanwhile(reviews(server, PLACES), lambda: None)
    in_flight(server, 0)
    wait_until(lambda: metric(server, "rummy_solver_calls_total", code="CANCELLED") >= PLACES)


def test_a_search_gives_its_best_so_far_at_its_deadline(server):
    deadlines = growing_deadlines()

    def review():
        request = MessageToDict(long_review("LEVEL_MASTER"))
        return call(server.web_port, "ReviewRound", request, {"connect-timeout-ms": f"{1000 * next(deadlines):.0f}"})

    def cut_short():
        reply = meanwhile(reviews(server, 2), review)
        assert reply.code in ("ok", "deadline_exceeded")
        return reply.json.get("truncated") and reply.json["decisions"]

    wait_until(cut_short)
