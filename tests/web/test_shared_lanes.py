"""Web calls wait in the same lanes as gRPC calls."""

import pytest
from google.protobuf.json_format import MessageToDict

from rummy_solver._methods import METHODS
from rummy_solver.server.web.listener import WebServer
from tests.held import QUEUE, THREADS, HeldWorker
from tests.serving import free_port, settings, wait_until
from tests.traffic import SEARCH, WINNING, status_of
from tests.web.calling import JSON, NEEDS_3_11, begin, call, connection, reply_on

JSON_HINT = MessageToDict(SEARCH)


@pytest.fixture
def worker(monkeypatch):
    with HeldWorker(monkeypatch) as worker:
        worker.web_port = free_port()
        web = WebServer(settings(web_port=worker.web_port, grace=1), worker.dispatcher)
        yield worker
        with web.stopping():
            worker.release.set()


def occupy(worker, count):
    calls = [begin(worker.web_port, "SuggestDiscard", JSON_HINT) for _ in range(count)]
    wait_until(lambda: worker.running.is_set() and worker.in_flight() == count)
    return calls


def test_a_lane_that_web_calls_have_filled_refuses_both_ports_and_holds_up_no_check(worker):
    admitted = occupy(worker, THREADS + QUEUE)
    assert call(worker.web_port, "SuggestDiscard", JSON_HINT).code == "resource_exhausted"
    assert status_of(worker.stub.SuggestDiscard, SEARCH) == "RESOURCE_EXHAUSTED"
    assert call(worker.web_port, "CheckDeclaration", WINNING).json["valid"]

    worker.release.set()
    assert {reply_on(each).code for each in admitted} == {"ok"}


@NEEDS_3_11
def test_hanging_up_stops_a_running_search_and_drops_the_queued_ones(worker):
    for each in occupy(worker, THREADS + QUEUE):
        each.close()
    wait_until(lambda: worker.in_flight() == THREADS)
    call(worker.web_port, "GetRules", {})  # Sent after the last hang-up, so by its answer all are known.
    worker.release.set()
    wait_until(lambda: worker.in_flight() == 0)
    assert [reply.truncated for reply in worker.replies] == [True]


def test_a_search_still_queued_near_its_deadline_gives_its_best_so_far(worker):
    (ahead,) = occupy(worker, THREADS)
    assert call(worker.web_port, "SuggestDiscard", JSON_HINT, {"connect-timeout-ms": "2000"}).json["truncated"]
    ahead.close()


def test_a_call_that_never_sends_its_request_is_cancelled(worker, monkeypatch):
    monkeypatch.setattr("rummy_solver.server.settings.SECONDS_TO_SEND", 0.01)
    silent = connection(worker.web_port)
    silent.request("POST", METHODS["GetRules"].path, headers=JSON | {"content-length": "100"})
    assert reply_on(silent).code == "canceled"
