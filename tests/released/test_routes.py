"""The released addresses of the web and metrics ports still answer."""

import re

import pytest

from tests.released.snapshot import METHODS
from tests.support.serving import Server, wait_until
from tests.web.calling import JSON, call, fetch

PATHS = [f"/rummy_solver.v1.SolverService/{method.name}" for method in METHODS]
EMPTY_FRAME = bytes(5)


def test_the_page_and_health(server: Server) -> None:
    page, health = fetch(server.web_port, "/"), fetch(server.web_port, "/health")
    assert (page.status, page.headers.get_content_type()) == (200, "text/html")
    assert health.status == 200


def test_the_metrics_keep_their_names_and_labels() -> None:
    samples = [
        r'calls_total{(?=.*method="GetRules")(?=.*code="OK")',
        r'call_seconds_bucket{.*method="GetRules"',
        r'in_flight{.*lane="search"',
        "workers ",
        "worker_restarts_total ",
        "log_lines_dropped_total ",
    ]
    with Server("--web-port", 0, "--metrics-port", 0) as server:
        assert fetch(server.metrics_port, "/health").status == 200
        call(server.web_port, "GetRules", {})
        page = wait_until(lambda: "GetRules" in (text := fetch(server.metrics_port, "/metrics").body.decode()) and text)
    assert [sample for sample in samples if not re.search(f"(?m)^rummy_solver_{sample}", page)] == []


@pytest.mark.parametrize("path", PATHS)
def test_a_method_answers_in_every_released_protocol(server: Server, path: str) -> None:
    port = server.web_port
    for reply in (
        fetch(port, path, "POST", b"{}", JSON),
        fetch(port, path, "POST", b"", {"content-type": "application/proto"}),
        fetch(port, f"{path}?encoding=json&message=%7B%7D"),
    ):
        # Most methods refuse an empty request. The two headers show that the solver itself refused it.
        assert reply.status == 200 or {"rummy-solver-reason", "rummy-solver-field"} <= set(reply.headers)
    reply = fetch(port, path, "POST", EMPTY_FRAME, {"content-type": "application/grpc-web+proto"})
    assert b"grpc-status: 0\r\n" in reply.body or "rummy-solver-reason" in reply.headers
