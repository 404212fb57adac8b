"""Slow calls share a worker. No test here depends on how long a review takes: see `meanwhile`."""

from contextlib import contextmanager, suppress

import psutil
import pytest
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse
from grpc_health.v1.health_pb2_grpc import HealthStub

from rummy_solver.v1 import solver_pb2
from rummy_solver.v1.solver_pb2_grpc import SolverServiceStub
from tests.support.serving import Server, wait_until
from tests.support.traffic import (
    CHECK,
    CLUB_HINT,
    SEARCH,
    WINNING,
    growing_deadlines,
    long_review,
    meanwhile,
    metric,
    plain_channel,
    short_review,
    status_of,
)

THREADS, QUEUE = 1, 15
PLACES = THREADS + QUEUE
FLAGS = ("--search-threads", THREADS, "--queue", QUEUE, "--metrics-port", 0)
BATCH = solver_pb2.BatchArrangeHandsRequest(requests=[WINNING])


@pytest.fixture(scope="module")
def server():
    with Server(*FLAGS) as server:
        yield server


@pytest.fixture
def stub(server):
    with plain_channel(server.address) as channel:
        stub = SolverServiceStub(channel)
        # The last test's crowd may still be leaving.
        wait_until(lambda: status_of(stub.ReviewRound, short_review()) == "OK")
        yield stub


def reviews(server, count):
    """A crowd for `meanwhile`."""

    @contextmanager
    def crowd():
        with plain_channel(server.address) as channel:
            stub = SolverServiceStub(channel)
            stub.CheckDeclaration(CHECK)
            calls = [stub.ReviewRound.future(long_review("LEVEL_MASTER")) for _ in range(count)]

            def is_waiting():
                stub.CheckDeclaration(CHECK)  # Calls are taken up in order, so any refusal has now been sent.
                return not any(call.done() for call in calls)

            yield is_waiting

    return crowd


def test_a_full_lane_refuses_the_excess_and_holds_up_nothing_else(server, stub):
    def others():
        with plain_channel(server.address) as channel:
            health = HealthStub(channel).Check(HealthCheckRequest()).status
        answers = stub.CheckDeclaration(CHECK).valid, len(stub.BatchArrangeHands(BATCH).results), health
        return status_of(stub.SuggestDiscard, SEARCH), answers

    status, answers = meanwhile(reviews(server, PLACES), others)
    assert status == "RESOURCE_EXHAUSTED"
    assert answers == (True, 1, HealthCheckResponse.SERVING)


def test_a_flood_of_batches_is_answered_or_refused(stub):
    batch = solver_pb2.BatchArrangeHandsRequest(requests=[WINNING | {"goal": "GOAL_NEAREST_WIN"}] * 1000)
    calls = []

    def is_overloaded():
        """The flood grows until it is more than the server can keep up with."""
        calls.extend(stub.BatchArrangeHands.future(batch) for _ in range(2 * PLACES))
        assert len(calls) <= 100 * PLACES
        return any(call.done() and call.code().name != "OK" for call in calls)

    wait_until(is_overloaded)
    assert {call.code().name for call in calls} == {"OK", "RESOURCE_EXHAUSTED"}


def test_hints_overtake_long_reviews_and_their_answers_do_not_change(server, stub):
    def hints():
        return [stub.SuggestDiscard(hint) for hint in (CLUB_HINT, SEARCH)]

    alone = hints()
    assert meanwhile(reviews(server, PLACES - 2), hints) == alone


def test_reviews_that_share_a_core_give_the_same_answer_as_one_alone(stub):
    alone = stub.ReviewRound(long_review())
    assert [call.result() for call in [stub.ReviewRound.future(long_review()) for _ in range(3)]] == [alone] * 3


def test_a_review_behind_others_gives_its_best_so_far_at_its_deadline(server, stub):
    deadlines = growing_deadlines()

    def review():
        call = stub.ReviewRound.future(long_review("LEVEL_MASTER"), timeout=next(deadlines))
        return call.code().name, call

    def cut_short():
        status, call = meanwhile(reviews(server, 2), review)
        assert status in ("OK", "DEADLINE_EXCEEDED")
        return status == "OK" and call.result().truncated and call.result().decisions

    graded = [decision.move_index for decision in wait_until(cut_short)]
    own_moves = [index for index, move in enumerate(long_review().moves) if move.seat == 0]
    assert graded == own_moves[: len(graded)]


def test_a_search_with_no_time_left_still_gives_a_discard(solver):
    hint = solver.suggest_discard(tiles=SEARCH.tiles, wild=SEARCH.wild, timeout=0)
    assert hint.truncated
    assert hint.discard in SEARCH.tiles[0].split()


def test_callers_that_leave_free_their_places_and_get_no_more_work():
    with Server(*FLAGS) as server, plain_channel(server.address) as channel:
        stub, full_lane = SolverServiceStub(channel), reviews(server, PLACES)

        def is_free_after_a_crowd():
            meanwhile(reviews(server, PLACES - 1), lambda: None)
            # Reviews work in rotation, so any long one that went on would outlast this short one.
            status_of(stub.ReviewRound, short_review())
            with full_lane() as is_waiting:
                return is_waiting()

        wait_until(is_free_after_a_crowd)
        wait_until(lambda: metric(server, "rummy_solver_calls_total", code="CANCELLED") >= 2 * PLACES - 1)


def test_a_busy_program_cannot_starve_searches_since_they_keep_the_servers_priority(server, stub):
    (worker,) = server.workers()

    def priorities():
        stub.ReviewRound(short_review())
        found = set()
        for thread in worker.threads():
            with suppress(psutil.NoSuchProcess):
                found.add(psutil.Process(thread.id).nice())
        return found

    assert meanwhile(reviews(server, 2), priorities) == {worker.nice()}


def test_a_crowd_of_searches_takes_little_memory():
    with Server("--search-threads", 2, "--queue", 200) as server, plain_channel(server.address) as channel:
        (worker,) = server.workers()
        review = SolverServiceStub(channel).ReviewRound
        review(short_review())
        before = worker.memory_info().rss

        def growth():
            review(short_review())  # Each of the crowd works about as much as this one does.
            return worker.memory_info().rss - before

        # A review needs about 1 MB of its own. A solver cache for each waiting thread would add 2 MB to that.
        assert meanwhile(reviews(server, 64), growth) < 64 * 2e6
