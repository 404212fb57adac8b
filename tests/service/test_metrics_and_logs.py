import asyncio
import json
import logging
import os
import re
import socket
import struct

import pytest

from rummy_solver import Client, InvalidRequest
from rummy_solver._methods import METHODS
from rummy_solver.server.dispatch import Dispatcher
from rummy_solver.server.failure import Failure
from rummy_solver.server.logs import JsonFormatter
from tests.support.serving import PATIENCE, Server, free_port, settings, wait_until
from tests.support.traffic import WINNING, metric, status_of
from tests.web.calling import fetch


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

        wait_until(lambda: len(server.events("call")) == 3)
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
    def crash(method, request, stop, permits, is_json):
        raise BaseException(request.decode())

    monkeypatch.setattr("rummy_solver._native.call", crash)
    with pytest.raises(Failure) as failure, caplog.at_level(logging.ERROR):
        asyncio.run(Dispatcher(settings(), lambda: None).answer(METHODS["GetRules"], b"7H#secret", None))
    line = JsonFormatter().format(*caplog.records)
    assert failure.value.code == "INTERNAL"
    assert json.loads(line)["stack"][-1].startswith(__file__)
    assert "secret" not in line + failure.value.message


def test_a_log_that_nobody_reads_loses_lines_but_no_call_and_no_signal():
    unread, pipe = os.pipe()
    metrics_port = free_port()
    with Server("--log-level", "debug", "--metrics-port", metrics_port, stderr=pipe) as server:
        with Client(server.address) as client:
            for _ in range(3000):
                assert client.check_declaration(**WINNING).valid
        wait_until(lambda: re.search(rb"\nrummy_solver_log_lines_dropped_total [1-9]", fetch(metrics_port, "/").body))
        server.process.terminate()
        assert server.process.wait(PATIENCE) == 0
    os.close(unread)
    os.close(pipe)


def test_a_repeated_warning_is_logged_only_a_few_times():
    with Server("--web-port", 0, "--metrics-port", 0) as server:
        for _ in range(100):
            with socket.create_connection(("127.0.0.1", server.web_port), PATIENCE) as connection:
                connection.sendall(b"not HTTP\r\n\r\n")
                assert connection.recv(100).startswith(b"HTTP/1.1 400")

        def logged():
            return server.log.count('"level": "warning"')

        wait_until(lambda: logged() + metric(server, "rummy_solver_log_lines_dropped_total") == 100)
        assert 0 < logged() < 50


def test_the_metrics_port_filters_by_name_and_ignores_a_reset():
    with Server("--metrics-port", 0) as server:
        for _ in range(10):
            with socket.create_connection(("127.0.0.1", server.metrics_port), PATIENCE) as connection:
                connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
                connection.sendall(b"GET /metr")
        lines = fetch(server.metrics_port, "/metrics?name[]=rummy_solver_workers").body.decode().splitlines()
        assert [line for line in lines if not line.startswith("#")] == ["rummy_solver_workers 1.0"]
        assert "Traceback" not in server.log
