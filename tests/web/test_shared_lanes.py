"""Web calls wait in the same lanes as gRPC calls."""

import pytest
from google.protobuf.json_format import MessageToDict

from rummy_solver.v1.solver_pb2_grpc import SolverServiceStub
from tests.support.serving import Server, wait_until
from tests.support.traffic import SEARCH, WINNING, in_flight, long_review, metric, plain_channel, status_of
from tests.web.calling import NEEDS_3_11, begin, call

PLACES = 16


@pytest.fixture
def server():
    with Server(
        "--search-threads", 1, "--queue", PLACES - 1, "--web-port", 0, "--metrics-port", 0, "--grace", 0
    ) as server:
        yield server


def start_reviews(server, count):
    calls = [begin(server.web_port, "ReviewRound", MessageToDict(long_review("LEVEL_MASTER"))) for _ in range(count)]
    in_flight(server, count)
    return calls


def test_a_lane_that_web_calls_have_filled_refuses_both_ports_and_holds_up_no_check(server):
    reviews = start_reviews(server, PLACES)
    assert call(server.web_port, "SuggestDiscard", MessageToDict(SEARCH)).code == "resource_exhausted"
    with plain_channel(server.address) as channel:
        assert status_of(SolverServiceStub(channel).SuggestDiscard, SEARCH) == "RESOURCE_EXHAUSTED"
    assert call(server.web_port, "CheckDeclaration", WINNING).json["valid"]
    for review in reviews:
        review.close()


@NEEDS_3_11
def test_hanging_up_stops_a_search(server):
    for review in start_reviews(server, PLACES):
        review.close()
    in_flight(server, 0)
    wait_until(lambda: metric(server, "rummy_solver_calls_total", code="CANCELLED") == PLACES)


def test_a_search_gives_its_best_so_far_at_its_deadline(server):
    ahead = start_reviews(server, PLACES - 1)
    request = MessageToDict(long_review("LEVEL_MASTER"))
    assert call(server.web_port, "ReviewRound", request, {"connect-timeout-ms": "3000"}).json["truncated"]
    for review in ahead:
        review.close()
