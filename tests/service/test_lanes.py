"""Slow calls share a worker. Reviews at MASTER stand for work that lasts as long as a test needs."""

from contextlib import contextmanager

import pytest
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse
from grpc_health.v1.health_pb2_grpc import HealthStub

from rummy_solver._methods import METHODS
from rummy_solver._native import Stop
from rummy_solver.v1 import solver_pb2
from rummy_solver.v1.solver_pb2_grpc import SolverServiceStub
from tests.support.serving import Server, wait_until
from tests.support.traffic import (
    CHECK,
    CLUB_HINT,
    SEARCH,
    WINNING,
    in_flight,
    long_review,
    metric,
    plain_channel,
    status_of,
)

THREADS, QUEUE = 1, 15
PLACES = THREADS + QUEUE
BATCH = solver_pb2.BatchArrangeHandsRequest(requests=[WINNING])


@pytest.fixture(scope="module")
def server():
    with Server("--search-threads", THREADS, "--queue", QUEUE, "--metrics-port", 0) as server:
        yield server


@pytest.fixture
def stub(server):
    with plain_channel(server.address) as channel:
        yield SolverServiceStub(channel)
    in_flight(server, 0)


@contextmanager
def reviewing(server, count):
    """Keeps reviews running, and fails if one of them ends first."""
    with plain_channel(server.address) as channel:
        reviews = [SolverServiceStub(channel).ReviewRound.future(long_review("LEVEL_MASTER")) for _ in range(count)]
        in_flight(server, count)
        yield
        assert not any(review.done() for review in reviews)


def test_a_full_lane_refuses_the_excess_and_holds_up_nothing_else(server, stub):
    with reviewing(server, PLACES), plain_channel(server.address) as channel:
        assert status_of(stub.SuggestDiscard, SEARCH) == "RESOURCE_EXHAUSTED"
        assert stub.CheckDeclaration(CHECK).valid
        assert len(stub.BatchArrangeHands(BATCH).results) == 1
        assert HealthStub(channel).Check(HealthCheckRequest()).status == HealthCheckResponse.SERVING


def test_a_flood_of_batches_is_answered_or_refused(stub):
    batch = solver_pb2.BatchArrangeHandsRequest(requests=[WINNING | {"goal": "GOAL_NEAREST_WIN"}] * 1000)
    calls = [stub.BatchArrangeHands.future(batch) for _ in range(10 * PLACES)]
    assert {call.code().name for call in calls} == {"OK", "RESOURCE_EXHAUSTED"}


def test_hints_overtake_long_reviews_and_their_answers_do_not_change(server, stub):
    alone = [stub.SuggestDiscard(hint) for hint in (CLUB_HINT, SEARCH)]
    with reviewing(server, PLACES - 2):
        assert [stub.SuggestDiscard(hint) for hint in (CLUB_HINT, SEARCH)] == alone


def test_reviews_that_take_turns_give_the_same_answer_as_one_alone(stub):
    alone = stub.ReviewRound(long_review())
    assert [call.result() for call in [stub.ReviewRound.future(long_review()) for _ in range(3)]] == [alone] * 3


def test_a_review_behind_others_gives_its_best_so_far_at_its_deadline(server, stub):
    with reviewing(server, PLACES - 1):
        review = stub.ReviewRound(long_review("LEVEL_MASTER"), timeout=3)
    assert review.truncated
    assert len(review.decisions) == 300


def test_a_search_with_no_time_left_still_gives_a_discard():
    reply = METHODS["SuggestDiscard"].answer(SEARCH.SerializeToString(), Stop(0))
    hint = solver_pb2.SuggestDiscardResponse.FromString(reply)
    assert hint.truncated
    assert hint.discard in SEARCH.tiles[0].split()


def test_a_cancelled_review_does_no_more_work():
    stop = Stop()
    stop.cancel()
    reply = METHODS["ReviewRound"].answer(long_review("LEVEL_MASTER").SerializeToString(), stop)
    assert not solver_pb2.ReviewRoundResponse.FromString(reply).decisions


def test_callers_that_leave_free_their_places(server, stub):
    def ended(code):
        return metric(server, "rummy_solver_calls_total", method="ReviewRound", code=code)

    answered, cancelled = ended("OK"), ended("CANCELLED")
    with reviewing(server, PLACES):
        pass
    in_flight(server, 0)
    wait_until(lambda: ended("CANCELLED") == cancelled + PLACES)
    assert ended("OK") == answered


def test_no_thread_runs_at_a_lower_priority_than_the_server(server):
    (worker,) = server.workers()
    with reviewing(server, PLACES):
        assert {type(worker)(thread.id).nice() for thread in worker.threads()} == {worker.nice()}


def test_a_crowd_of_searches_takes_little_memory():
    with Server() as server, plain_channel(server.address) as channel:
        (process,) = server.workers()
        review = SolverServiceStub(channel).ReviewRound
        review(long_review())
        before = process.memory_info().rss
        for call in [review.future(long_review(), timeout=2) for _ in range(64)]:
            assert call.code().name in ("OK", "DEADLINE_EXCEEDED")
        # A review needs about 1 MB of its own. A solver cache for each waiting thread would add 2 MB to that.
        assert process.memory_info().rss - before < 64 * 2e6
