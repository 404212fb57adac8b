import gc
import sys
import threading
from collections import Counter
from contextlib import suppress

import grpc
import pytest
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse
from grpc_health.v1.health_pb2_grpc import HealthStub
from grpc_reflection.v1alpha.reflection_pb2 import ServerReflectionRequest
from grpc_reflection.v1alpha.reflection_pb2_grpc import ServerReflectionStub

from rummy_solver._methods import METHODS
from rummy_solver.server.dispatch import Dispatcher, Failure
from rummy_solver.server.grpc.listener import REFLECTION_STREAMS
from rummy_solver.v1 import solver_pb2
from rummy_solver.v1.solver_pb2_grpc import SolverServiceStub
from tests.held import QUEUE, THREADS, HeldWorker
from tests.serving import PATIENCE, Server, settings, wait_until
from tests.traffic import CHECK, SEARCH, WINNING, plain_channel, status_of

BATCH = solver_pb2.BatchArrangeHandsRequest(requests=[WINNING])


class Caller:
    """One that never cancels, and whose clock stands still."""

    def __init__(self, seconds):
        self._seconds = seconds

    def time_remaining(self):
        return self._seconds

    def add_callback(self, _):
        return True


@pytest.fixture
def worker(monkeypatch):
    with HeldWorker(monkeypatch) as worker:
        yield worker


@pytest.fixture
def silence():
    """Makes request streams that send `messages` and then stay open."""
    done = threading.Event()

    def stream(*messages):
        yield from messages
        done.wait()

    yield stream
    done.set()


def test_full_lanes_refuse_the_excess_and_hold_up_no_check(worker):
    admitted = worker.occupy(worker.stub.SuggestDiscard, SEARCH, THREADS + QUEUE)
    admitted += worker.occupy(worker.stub.BatchArrangeHands, BATCH, THREADS + QUEUE)

    assert status_of(worker.stub.SuggestDiscard, SEARCH) == "RESOURCE_EXHAUSTED"
    assert status_of(worker.stub.BatchArrangeHands, BATCH) == "RESOURCE_EXHAUSTED"
    assert worker.stub.CheckDeclaration(CHECK).valid
    assert HealthStub(worker.channel).Check(HealthCheckRequest()).status == HealthCheckResponse.SERVING
    assert not any(call.done() for call in admitted)

    worker.release.set()
    assert {call.code().name for call in admitted} == {"OK"}
    assert worker.in_flight() == 0


def test_cancelling_stops_a_running_search_and_drops_the_queued_ones(worker):
    for call in worker.occupy(worker.stub.SuggestDiscard, SEARCH, THREADS + QUEUE):
        call.cancel()
    wait_until(lambda: worker.in_flight() == THREADS)
    worker.stub.CheckDeclaration(CHECK)  # Sent after the last cancellation, so by its answer all are known.
    worker.release.set()
    wait_until(lambda: worker.in_flight() == 0)

    assert [reply.truncated for reply in worker.replies] == [True]
    calls = worker.dispatcher.report().calls
    assert sum(count for (_, code, _), count in calls.items() if code == "CANCELLED") == THREADS + QUEUE


def test_a_search_still_queued_near_its_deadline_gives_its_best_so_far(worker):
    (ahead,) = worker.occupy(worker.stub.SuggestDiscard, SEARCH, THREADS)
    hint = worker.stub.SuggestDiscard(SEARCH, timeout=2)
    assert hint.truncated
    assert hint.discard in SEARCH.tiles[0].split()
    assert not ahead.done()


@pytest.mark.parametrize(("is_starved", "seconds"), [(False, 0.001), (True, 0.2)])
def test_a_running_search_near_its_deadline_gives_its_best_so_far(worker, is_starved, seconds):
    if not is_starved:
        worker.release.set()
    reply = worker.dispatcher.answer(METHODS["SuggestDiscard"], SEARCH.SerializeToString(), Caller(seconds))
    assert solver_pb2.SuggestDiscardResponse.FromString(reply).truncated


def test_a_crowd_of_overdue_searches_takes_little_memory():
    with Server() as server, plain_channel(server.address) as channel:
        (process,) = server.workers()
        search = SolverServiceStub(channel).SuggestDiscard
        search(SEARCH)
        before = process.memory_info().rss
        for call in [search.future(SEARCH, timeout=1) for _ in range(64)]:
            assert call.code().name in ("OK", "DEADLINE_EXCEEDED")
        assert process.memory_info().rss - before < 40e6


def test_idle_health_watchers_cannot_starve_checks(server_address):
    with plain_channel(server_address) as channel:
        watches = [HealthStub(channel).Watch(HealthCheckRequest(), timeout=PATIENCE) for _ in range(500)]
        assert {next(watch).status for watch in watches} == {HealthCheckResponse.SERVING}
        assert SolverServiceStub(channel).CheckDeclaration(CHECK, timeout=PATIENCE).valid
        assert not any(watch.done() for watch in watches)


def test_idle_reflection_streams_cannot_starve_checks(worker, silence):
    reflect = ServerReflectionStub(worker.channel).ServerReflectionInfo
    streams = [reflect(silence(ServerReflectionRequest(list_services="")), timeout=PATIENCE) for _ in range(120)]
    statuses = Counter(status_of(next, stream) for stream in streams)
    assert statuses == {"OK": REFLECTION_STREAMS, "RESOURCE_EXHAUSTED": 120 - REFLECTION_STREAMS}
    assert worker.stub.CheckDeclaration(CHECK, timeout=PATIENCE).valid


@pytest.mark.parametrize("path", [METHODS["CheckDeclaration"].path, "/grpc.health.v1.Health/Check"])
def test_a_call_that_never_sends_its_request_is_cancelled(worker, silence, monkeypatch, path):
    monkeypatch.setattr("rummy_solver.server.settings.SECONDS_TO_SEND", 0)
    call = worker.channel.stream_unary(path).future(silence())
    wait_until(lambda: worker.server.cancel_stalled() or call.done())
    assert call.code() == grpc.StatusCode.CANCELLED


def test_a_burst_of_checks_is_all_answered(server_address):
    with plain_channel(server_address) as channel:
        check = SolverServiceStub(channel).CheckDeclaration
        calls = [check.future(CHECK) for _ in range(4000)]
        assert {call.code().name for call in calls} == {"OK"}


def test_a_refused_batch_is_freed_without_waiting_for_the_garbage_collector(request):
    gc.disable()
    request.addfinalizer(gc.enable)
    too_many = solver_pb2.BatchArrangeHandsRequest(requests=[{}] * 1001).SerializeToString()
    references = sys.getrefcount(too_many)
    with suppress(Failure):
        Dispatcher(settings()).answer(METHODS["BatchArrangeHands"], too_many, Caller(None))
    wait_until(lambda: sys.getrefcount(too_many) == references)
