import json
import logging

import pytest

from rummy_solver import Client, InvalidRequest
from rummy_solver._methods import METHODS
from rummy_solver.server.dispatch import Dispatcher, Failure
from rummy_solver.server.logs import JsonFormatter
from tests.serving import Server, settings, wait_until
from tests.traffic import WINNING, metric, status_of


def test_metrics_are_summed_over_the_workers_and_outlive_them():
    with Server("--workers", 2, "--metrics-port", 0) as server:
        for _ in range(20):  # Each connection goes to a worker at random.
            with Client(server.address) as client:
                client.check_declaration(**WINNING)
                with pytest.raises(InvalidRequest):
                    client.check_declaration()

        def calls(**labels):
            return metric(server, "rummy_solver_calls_total", method="CheckDeclaration", **labels)

        wait_until(lambda: calls() == 40)
        assert calls(code="OK") == calls(code="INVALID_ARGUMENT") == 20
        assert metric(server, "rummy_solver_call_seconds_bucket", method="CheckDeclaration", le="+Inf") == 40
        assert metric(server, "rummy_solver_call_seconds_sum") > 0

        workers = server.workers()
        assert metric(server, "rummy_solver_workers") == len(workers)
        for worker in workers:
            worker.kill()
        wait_until(lambda: metric(server, "rummy_solver_worker_restarts_total") == len(workers))
        assert calls() == 40


def test_the_log_is_json_and_holds_no_token_or_hand():
    with Server("--log-level", "debug", env={"RUMMY_SOLVER_TOKEN": "right-secret"}) as server:
        with Client(server.address, token="right-secret") as client:
            client.check_declaration(**WINNING)
            with pytest.raises(InvalidRequest, match="secret"):
                client.arrange_hand(tiles="99X#secret", wild="9")
        with Client(server.address, token="wrong-secret") as client:
            assert status_of(client.get_rules) == "UNAUTHENTICATED"

        assert [(call["method"], call["code"], call["reason"]) for call in server.events("call")] == [
            ("CheckDeclaration", "OK", None),
            ("ArrangeHand", "INVALID_ARGUMENT", "UNKNOWN_TILE"),
            ("GetRules", "UNAUTHENTICATED", None),
        ]
        assert all({"time", "level", "event"} <= json.loads(line).keys() for line in server.log.splitlines())
        assert "secret" not in server.log
        assert "11C" not in server.log
        assert not any("secret" in word for process in server.family() for word in process.cmdline())


def test_a_crash_is_logged_but_its_text_reaches_no_one(caplog, monkeypatch):
    def crash(method, request, stop, is_json):
        raise BaseException(request.decode())

    monkeypatch.setattr("rummy_solver._native.call", crash)
    with pytest.raises(Failure) as failure, caplog.at_level(logging.ERROR):
        Dispatcher(settings()).answer(METHODS["GetRules"], b"7H#secret", None)
    line = JsonFormatter().format(*caplog.records)
    assert failure.value.code == "INTERNAL"
    assert json.loads(line)["stack"][-1].startswith(__file__)
    assert "secret" not in line + failure.value.message
