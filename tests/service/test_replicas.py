"""One `Client` and several replicas behind one name, with no proxy."""

import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest

from rummy_solver import Client
from rummy_solver.client import _DIRECT, _OPTIONS
from tests.support.names import NameServer
from tests.support.serving import PATIENCE, Server, environment, frozen, wait_until, with_timeouts
from tests.support.traffic import WINNING, Load, metric, status_of

FIRST, SECOND = "127.0.0.1", "127.0.0.2"
two_addresses = pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")


@pytest.fixture
def start():
    """Starts a replica on each address, at the same port."""
    with ExitStack() as stack:

        def start(**timeouts):
            flags, command = ["--metrics-port", 0, "--grace", 0], with_timeouts(**timeouts)
            first = stack.enter_context(Server(*flags, command=command))
            return first, stack.enter_context(Server(*flags, "--host", SECOND, "--port", first.port, command=command))

        yield start


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    monkeypatch.setenv("no_grpc_proxy", "solver.test.")


def is_called(replica):
    return metric(replica, "rummy_solver_calls_total") > 0


@two_addresses
def test_a_frozen_replica_loses_its_share_of_the_calls(start, monkeypatch):
    # The client's own pings, four times as fast.
    pings = {"grpc.keepalive_time_ms", "grpc.keepalive_timeout_ms", "grpc.http2.ping_timeout_ms"}
    faster = [(name, value // 4 if name in pings else value) for name, value in _OPTIONS]
    monkeypatch.setattr("rummy_solver.client._OPTIONS", faster)
    first, second = start(connection_age=3600)
    with NameServer(FIRST, SECOND) as names, Client(names.target(first.port), timeout=PATIENCE) as client:
        wait_until(lambda: client.check_declaration(**WINNING) and is_called(first) and is_called(second))
        with frozen(second.family()):
            assert {status_of(client.check_declaration, **WINNING) for _ in range(100)} == {"OK"}


@two_addresses
def test_a_replica_that_is_added_to_the_name_gets_calls(start):
    first, second = start(connection_age=1)
    with NameServer(FIRST) as names, Load([Client(names.target(first.port))]) as load:
        load.run_on()
        names.addresses = FIRST, SECOND
        wait_until(lambda: is_called(second))


@two_addresses
def test_a_name_that_moves_loses_no_call(start):
    first, second = start()
    with NameServer(FIRST) as names, Load([Client(names.target(first.port))]) as load:
        load.run_on()
        names.addresses = (SECOND,)
        first.process.terminate()
        wait_until(lambda: is_called(second))


@pytest.mark.parametrize("target", ["127.0.0.1:{0}", "dns:///localhost:{0}", "ipv4:127.0.0.1:{0},127.0.0.1:{0}"])
def test_a_call_to_loopback_or_to_a_list_of_addresses_ignores_the_proxy(server, target):
    with socket.create_server(("127.0.0.1", 0)) as silent_proxy:
        proxy = {"http_proxy": f"http://127.0.0.1:{silent_proxy.getsockname()[1]}", "no_proxy": "", "no_grpc_proxy": ""}
        client = f"Client({target.format(server.port)!r})"
        program = f"from rummy_solver import Client; print({client}.get_rules().presets[0])"
        options = {"env": environment(**proxy, grpc_proxy=proxy["http_proxy"]), "timeout": PATIENCE}
        assert subprocess.check_output([sys.executable, "-c", program], **options).strip() == b"tiles"


def test_only_a_target_that_a_proxy_could_reach_goes_through_it():
    direct = ["LOCALHOST", "a.localhost.:1", "0.0.0.0:1", "[::]:1", "ipv6:[::1]:1", "[::ffff:127.0.0.1]:1"]
    direct += ["ipv4:10.0.0.1:1,10.0.0.2:1", "ipv6:[fd00::1]:1,[fd00::2]:1", "unix-abstract:solver"]
    proxied = ["solver:1", "dns:///solver.example:1", "ipv4:10.0.0.1:1", "localhost.example:1", "127.0.0.1.example"]
    assert [target for target in direct + proxied if _DIRECT.fullmatch(target)] == direct
