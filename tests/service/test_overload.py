"""A worker with more than it can do refuses the excess, and is not taken for a hung one."""

import json
import resource
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from rummy_solver._methods import METHODS
from rummy_solver.server.lanes import MOST_BYTES
from rummy_solver.v1.solver_pb2_grpc import SolverServiceStub
from tests.support.serving import PATIENCE, Server, frozen, wait_until, with_timeouts
from tests.support.traffic import CLUB_HINT, WINNING, in_flight, metric, plain_channel, status_of
from tests.web.calling import JSON, begin, call, connection, reply_on

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs the kernel's records and limits")

PORTS = ("--web-port", 0, "--metrics-port", 0)
BATCH = METHODS["BatchArrangeHands"]

# Every Python process that the server starts runs this first. No real call is slow on every machine.
HELD_CALLS = """
import pathlib, threading, time
from rummy_solver import _native

def call(method, *arguments, answer=_native.call, folder=pathlib.Path(__file__).parent, **keywords):
    if method == "DescribeTiles":
        time.sleep(0.1)
    while _native.pace(method) != "check" and not (folder / "go").exists():
        time.sleep(0.05)
    return answer(method, *arguments, **keywords)

def start(thread, start=threading.Thread.start, folder=pathlib.Path(__file__).parent):
    if (folder / "no threads").exists():
        raise RuntimeError("can't start new thread")
    start(thread)

_native.call, threading.Thread.start = call, start
"""


@pytest.fixture
def held(tmp_path):
    """A server whose slow calls wait until the file `go` exists, and whose `DescribeTiles` takes 0.1 s."""
    (tmp_path / "sitecustomize.py").write_text(HELD_CALLS)
    environment = {"PYTHONPATH": str(tmp_path)}
    with Server(*PORTS, "--grace", 0, env=environment, command=with_timeouts(to_report=5)) as server:
        yield server


def counted(server, code):
    return metric(server, "rummy_solver_calls_total", code=code)


def test_web_calls_that_expired_while_the_worker_was_busy_are_shed():
    with Server(*PORTS) as server:
        port = server.web_port
        with frozen(server.workers()):
            late = [begin(port, "ArrangeHand", WINNING, {"connect-timeout-ms": "200"}) for _ in range(20)]
            timely = begin(port, "ArrangeHand", WINNING, {"connect-timeout-ms": f"{PATIENCE}000"})
            time.sleep(0.5)
        assert Counter(reply_on(opened).code for opened in late) == {"deadline_exceeded": 20}
        assert reply_on(timely).code == "ok"


def test_a_worker_with_a_long_row_of_checks_is_not_taken_for_hung(held):
    row = [connection(held.web_port) for _ in range(70)]
    for opened in row:
        opened.request("GET", "/health")
        opened.getresponse().read()
    with frozen(held.workers()):  # So that it finds them all at once.
        for opened in row:
            opened.request("POST", METHODS["DescribeTiles"].path, json.dumps(WINNING).encode(), JSON)
    assert {reply_on(opened).code for opened in row} == {"ok"}
    assert not held.events("worker hung")


def test_a_missed_deadline_is_counted_apart_from_a_caller_that_leaves(held):
    with plain_channel(held.address) as channel:
        hint = SolverServiceStub(channel).SuggestDiscard
        leaving = hint.future(CLUB_HINT, timeout=3600)
        in_flight(held, 1)
        leaving.cancel()
        wait_until(lambda: counted(held, "CANCELLED") == 1)

        # On a busy machine a call may expire before the worker sees it, or its caller may seem to leave early.
        def is_counted():
            assert status_of(hint, CLUB_HINT, timeout=1) == "DEADLINE_EXCEEDED"
            return counted(held, "DEADLINE_EXCEEDED")

        wait_until(is_counted)
    assert call(held.web_port, "SuggestDraw", WINNING, {"connect-timeout-ms": "1000"}).code == "deadline_exceeded"
    wait_until(lambda: metric(held, "rummy_solver_calls_total", method="SuggestDraw", code="DEADLINE_EXCEEDED") == 1)


@pytest.mark.parametrize("port", ["grpc", "web"])
def test_a_lane_holds_only_so_many_bytes(held, tmp_path, port):
    batch = BATCH.request(requests=[WINNING | {"tiles": [WINNING["tiles"][0] + " " * 4000]}] * 1000).SerializeToString()
    places, count = MOST_BYTES // len(batch), 66

    with plain_channel(held.address) as channel, ThreadPoolExecutor(count) as threads:

        def send():
            if port == "grpc":
                return status_of(channel.unary_unary(BATCH.path), batch).lower()
            return call(held.web_port, BATCH.name, batch, {"content-type": "application/proto"}).code

        calls = [threads.submit(send) for _ in range(count)]
        try:
            wait_until(lambda: sum(sent.done() for sent in calls) == count - places)
        finally:
            (tmp_path / "go").touch()
        assert Counter(sent.result() for sent in calls) == {"ok": places, "resource_exhausted": count - places}
        assert send() == "ok"


def test_a_call_for_which_no_thread_can_start_is_refused_and_not_kept(held, tmp_path):
    with plain_channel(held.address) as channel:
        hint = SolverServiceStub(channel).SuggestDiscard
        first = hint.future(CLUB_HINT)
        in_flight(held, 1)
        (tmp_path / "no threads").touch()
        assert status_of(hint, CLUB_HINT) == "RESOURCE_EXHAUSTED"
        (tmp_path / "go").touch()
        assert first.result() == hint(CLUB_HINT)
    assert '"level": "error"' not in held.log


def test_a_worker_with_little_address_space_refuses_calls_and_lives(held, tmp_path):
    (worker,) = held.workers()
    with plain_channel(held.address) as channel:
        stub = SolverServiceStub(channel)
        stub.GetRules(METHODS["GetRules"].request())
        limit = worker.memory_info().vms + 500_000_000
        worker.rlimit(resource.RLIMIT_AS, (limit, limit))
        hints = [stub.SuggestDiscard.future(CLUB_HINT) for _ in range(60)]
        wait_until(hints[-1].done)
        assert limit - worker.memory_info().vms > 30e6, "threads have left no room for the calls"
        (tmp_path / "go").touch()
        assert {hint.code().name for hint in hints} == {"OK", "RESOURCE_EXHAUSTED"}
    assert held.workers() == [worker]
