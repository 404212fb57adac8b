"""The web port shares the gRPC port's protection, workers, metrics, logs and drain."""

import json
import re
import signal
import ssl
from http.client import HTTPException

import pytest

from rummy_solver import Client
from rummy_solver._methods import METHODS
from rummy_solver.server.settings import SHARES_PORTS
from rummy_solver.server.web.flags import read_origin
from tests.support.certificates import issue
from tests.support.serving import PATIENCE, Server, after, frozen, is_alive, refusal_to_serve, wait_until, with_timeouts
from tests.support.traffic import WINNING, metric
from tests.web.calling import JSON, assert_serves_the_page, begin, call, connection, fetch, grpc_web, reply_on

TOKEN = {"authorization": "Bearer right-secret"}
DEADLINE = {"connect-timeout-ms": f"{PATIENCE}000"}
GAME, OTHER_GAME = "https://game.example", "http://localhost:5173"


@pytest.fixture(scope="module")
def guarded():
    variables = {"RUMMY_SOLVER_TOKEN": "right-secret", "RUMMY_SOLVER_WEB_ORIGIN": f"{GAME}/ {OTHER_GAME}"}
    with Server("--web-port", 0, "--metrics-port", 0, "--log-level", "debug", env=variables) as server:
        yield server


def preflight(port, origin):
    asked = {"access-control-request-method": "POST", "access-control-request-headers": "authorization, x-grpc-web"}
    return fetch(port, METHODS["GetRules"].path, "OPTIONS", headers=asked | {"origin": origin})


def test_the_address_of_the_page_is_printed():
    with Server(env={"RUMMY_SOLVER_WEB_PORT": "0"}) as server:
        port = server.web_port
        server.process.terminate()
        assert f"open the page at http://127.0.0.1:{port}/\n" in server.process.stdout.read()


def test_there_is_no_web_port_unless_it_is_asked_for():
    with Server() as server:
        sockets = [each for process in server.family() for each in process.net_connections()]
        assert {each.laddr.port for each in sockets if each.status == "LISTEN"} == {server.port}


def test_the_page_needs_no_token_and_may_load_nothing_from_elsewhere(guarded):
    page = fetch(guarded.web_port, "/")
    assert (page.status, page.headers.get_content_type()) == (200, "text/html")
    assert page.headers["content-security-policy"].startswith("default-src 'none';")
    assert set(re.findall(r" ([^ ;]+)(?:;|$)", page.headers["content-security-policy"])) <= {
        "'none'",
        "'self'",
        "'script'",
    }
    assert fetch(guarded.web_port, "/main.js").headers.get_content_type() == "text/javascript"
    assert_serves_the_page(guarded.web_port)


@pytest.mark.parametrize("headers", [{}, {"authorization": "Bearer wrong-secret"}, {"authorization": b"Bearer \xff"}])
def test_every_method_refuses_a_missing_or_wrong_token(guarded, headers):
    for name, method in METHODS.items():
        assert call(guarded.web_port, name, {}, headers).code == "unauthenticated"
        assert grpc_web(guarded.web_port, name, b"", headers)[1]["grpc-status"] == "16"
        got = fetch(guarded.web_port, f"{method.path}?encoding=json&message=%7B%7D", headers=headers)
        assert got.status == (401 if method.allows_get else 405)


def test_the_token_is_checked_before_the_request_is_read(guarded):
    opened = connection(guarded.web_port)
    opened.request("POST", METHODS["GetRules"].path, headers=JSON | {"content-length": "100"})
    assert reply_on(opened).code == "unauthenticated"


def test_calls_are_counted_and_logged_with_those_of_grpc_and_leave_no_secret(guarded):
    with Client(guarded.address, token="right-secret") as client:
        client.arrange_hand(**WINNING)
    assert call(guarded.web_port, "ArrangeHand", WINNING, TOKEN).code == "ok"
    query = "?encoding=json&message=%7B%22tiles%22:%5B%2299X-secret%22%5D%7D"
    assert fetch(guarded.web_port, METHODS["ArrangeHand"].path + query, headers=TOKEN).code == "invalid_argument"

    wait_until(lambda: metric(guarded, "rummy_solver_calls_total", method="ArrangeHand", code="OK") == 2)
    wait_until(lambda: [line["code"] for line in guarded.events("call")[-3:]] == ["OK", "OK", "INVALID_ARGUMENT"])
    assert all("event" in json.loads(line) for line in guarded.log.splitlines())
    assert "secret" not in guarded.log
    assert "11C" not in guarded.log


def test_only_the_named_origins_may_call(guarded, server):
    for origin in (GAME, OTHER_GAME):
        assert preflight(guarded.web_port, origin).status == 200
        refused = call(guarded.web_port, "GetRules", {}, {"origin": origin})
        assert refused.headers["access-control-allow-origin"] == origin
        assert "rummy-solver-reason" in refused.headers["access-control-expose-headers"]
    for port, origin in ((guarded.web_port, f"{GAME}.example"), (guarded.web_port, "null"), (server.web_port, GAME)):
        assert "access-control-allow-origin" not in preflight(port, origin).headers
        assert "access-control-allow-origin" not in call(port, "GetRules", {}, TOKEN | {"origin": origin}).headers


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("HTTPS://Game.Example:443/", GAME),
        ("http://localhost:443", "http://localhost:443"),
        ("http://[::1]:8000", "http://[::1]:8000"),
        ("capacitor://localhost", "capacitor://localhost"),
        ("*", "*"),
    ],
)
def test_an_origin_is_respelled_as_browsers_send_it(typed, sent):
    assert read_origin(typed) == sent


@pytest.mark.parametrize("typed", ["", "game.example", f"{GAME}/play", "https://*.example", f"{GAME},{GAME}", "null"])
def test_an_origin_that_could_never_match_is_refused(typed):
    with pytest.raises(ValueError, match="is not a valid origin"):
        read_origin(typed)


def test_a_server_does_not_start_with_web_flags_that_cannot_work(server):
    assert "needs --web-port" in refusal_to_serve("--web-origin", GAME)
    assert "'game.example' is not a valid origin" in refusal_to_serve("--web-port", 0, "--web-origin", "game.example")
    assert "use two different ports" in refusal_to_serve("--port", server.port, "--web-port", server.port)
    assert f":{server.web_port}: another server is using that port" in refusal_to_serve("--web-port", server.web_port)


def test_without_the_extra_only_the_web_port_is_refused():
    hide = "import sys; sys.modules.update(connectrpc=None, starlette=None, uvicorn=None)"
    command = after(hide)
    assert "install the web extra" in refusal_to_serve("--web-port", 0, command=command)
    with Server(command=command) as server, Client(server.address) as client:
        assert client.check_declaration(**WINNING).valid


@pytest.mark.parametrize("is_mutual", [False, True])
def test_tls_and_mutual_tls(tmp_path_factory, is_mutual):
    def is_answered(trusted, identity=None):
        context = trusted and ssl.create_default_context(cafile=trusted.ca)
        if identity:
            context.load_cert_chain(identity.cert, identity.key)
        try:
            return call(server.web_port, "CheckDeclaration", WINNING, DEADLINE, context).json["valid"]
        except (OSError, HTTPException):
            return False

    servers, callers = (issue(tmp_path_factory.mktemp("tls")) for _ in range(2))
    flags = ["--tls-cert", servers.cert, "--tls-key", servers.key, *["--client-ca", callers.ca] * is_mutual]
    with Server("--web-port", 0, *flags) as server:
        assert is_answered(servers, callers)
        assert is_answered(servers) == is_answered(servers, servers) == (not is_mutual)
        assert not is_answered(callers, callers)
        assert not is_answered(None)


def test_the_port_is_served_again_when_every_worker_has_been_replaced():
    with Server("--web-port", 0, "--workers", 2) as server:
        workers = server.workers()
        for worker in workers:
            worker.kill()
        wait_until(lambda: not any(map(is_alive, workers)) and server.workers())
        assert call(server.web_port, "CheckDeclaration", WINNING).json["valid"]


@pytest.mark.skipif(not SHARES_PORTS, reason="only Linux can reload")
def test_a_connection_that_a_worker_has_yet_to_accept_is_not_lost_with_it():
    with Server("--web-port", 0) as server:
        (old,) = server.workers()
        with frozen([old]):
            calls = [begin(server.web_port, "CheckDeclaration", WINNING) for _ in range(20)]
            old.kill()
        assert all(reply_on(opened).json["valid"] for opened in calls)


@pytest.mark.skipif(not SHARES_PORTS, reason="only Linux can reload")
def test_a_replaced_worker_asks_a_busy_connection_to_close_instead_of_resetting_it():
    def is_asked_to_close(opened):
        opened.request("GET", "/health")
        with opened.getresponse() as response:
            assert json.loads(response.read()) == {"status": "SERVING"}
            return response.will_close

    with Server("--web-port", 0, command=with_timeouts(to_hand_over=3)) as server:
        opened = connection(server.web_port)
        assert not is_asked_to_close(opened)
        server.process.send_signal(signal.SIGHUP)
        wait_until(lambda: is_asked_to_close(opened))
        assert call(server.web_port, "CheckDeclaration", WINNING).json["valid"]


def test_calls_are_served_through_the_drain_delay_while_health_says_to_leave():
    with Server("--web-port", 0, "--drain-delay", 3600) as server:
        family = server.family()
        try:
            assert fetch(server.web_port, "/health").json == {"status": "SERVING"}
            server.process.terminate()
            wait_until(lambda: fetch(server.web_port, "/health").status == 503)
            assert call(server.web_port, "CheckDeclaration", WINNING).json["valid"]
        finally:
            for process in family:
                process.kill()


@pytest.mark.parametrize("has_tls", [False, True])
def test_a_drain_waits_for_a_call_in_flight_but_not_for_an_idle_connection(tmp_path, has_tls):
    def is_closed():
        try:
            return not fetch(server.web_port, "/health", tls=tls)
        except OSError:
            return True

    files, body = issue(tmp_path), json.dumps(WINNING).encode()
    tls = ssl.create_default_context(cafile=files.ca) if has_tls else None
    flags = ["--tls-cert", files.cert, "--tls-key", files.key] * has_tls
    with Server("--web-port", 0, "--grace", 25, *flags) as server:
        idle, busy = connection(server.web_port, tls), connection(server.web_port, tls)
        idle.connect()
        busy.request("POST", METHODS["CheckDeclaration"].path, headers=JSON | {"content-length": str(len(body))})
        fetch(server.web_port, "/health", tls=tls)  # Taken up after the call, which is now in flight.

        server.process.terminate()
        wait_until(is_closed)
        busy.send(body)
        assert reply_on(busy).json["valid"]
        assert server.process.wait(PATIENCE) == 0
        assert '"level": "error"' not in server.log  # As it would be, had the grace run out.
        idle.close()
