import os
import signal
from concurrent.futures import ThreadPoolExecutor

import grpc
import pytest
import typer
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse
from grpc_health.v1.health_pb2_grpc import HealthStub

from rummy_solver import Client
from rummy_solver.cli.app import app
from rummy_solver.server.process.ports import reserve
from rummy_solver.server.settings import SHARES_PORTS, StartError
from rummy_solver.v1.solver_pb2_grpc import SolverServiceStub
from tests.support.serving import PATIENCE, ROOT, Server, frozen, is_alive, refusal_to_serve, wait_until, with_timeouts
from tests.support.traffic import CHECK, WINNING, Load, long_review, metric, plain_channel, status_of

TWO = 2 if SHARES_PORTS else 1
FLAGS = typer.main.get_command(app).commands["serve"].params


@pytest.mark.parametrize("signal_number", [signal.SIGKILL, signal.SIGTERM])
def test_ending_each_worker_under_load_loses_no_call(signal_number):
    with Server("--workers", TWO, "--metrics-port", 0) as server:
        with Load([Client(server.address) for _ in range(4)]) as load:
            for worker in server.workers():
                load.run_on()
                worker.send_signal(signal_number)
                wait_until(lambda dead=worker: not is_alive(dead) and len(server.workers()) == TWO)
            load.run_on()
        assert len(server.events("worker died")) == metric(server, "rummy_solver_worker_restarts_total") == TWO


@pytest.mark.parametrize("signal_number", [signal.SIGTERM, signal.SIGINT])
def test_a_drain_finishes_the_calls_in_flight(signal_number):
    # So long a grace would outlast this test, if the watcher could hold up the drain.
    with (
        Server("--workers", TWO, "--grace", 3600, start_new_session=True) as server,
        plain_channel(server.address) as channel,
    ):
        family, stub = server.family(), SolverServiceStub(channel)
        watch = HealthStub(channel).Watch(HealthCheckRequest())
        assert next(watch).status == HealthCheckResponse.SERVING
        searches = [stub.ReviewRound.future(long_review()) for _ in range(3)]
        stub.CheckDeclaration(CHECK)  # Calls are taken up in order, so the searches are now in flight.

        # As a terminal does with Ctrl-C, and systemd with SIGTERM.
        os.killpg(server.process.pid, signal_number)

        assert [update.status for update in watch] == [HealthCheckResponse.NOT_SERVING]
        reviews = [search.result(PATIENCE) for search in searches]
        assert all(review.decisions and not review.truncated for review in reviews)
        assert server.process.wait(PATIENCE) == 0
        assert not any(map(is_alive, family))
        assert "Traceback" not in server.log


def test_a_drain_cancels_no_call_of_a_busy_caller_that_never_retries():
    def first_failure(channel):
        check = SolverServiceStub(channel).CheckDeclaration
        while (status := status_of(check, CHECK)) == "OK":
            answered.add(channel)
        return status

    answered = set()
    with Server() as server, ThreadPoolExecutor(4) as threads:
        failures = threads.map(first_failure, [plain_channel(server.address) for _ in range(4)])
        wait_until(lambda: len(answered) == 4)
        server.process.terminate()
        assert set(failures) == {"UNAVAILABLE"}


def test_calls_are_served_through_the_drain_delay():
    with Server("--drain-delay", 3600) as server, plain_channel(server.address) as channel:
        family, health = server.family(), HealthStub(channel)
        try:
            server.process.terminate()
            wait_until(lambda: health.Check(HealthCheckRequest()).status == HealthCheckResponse.NOT_SERVING)
            assert SolverServiceStub(channel).CheckDeclaration(CHECK).valid
            # A client that watches health would ask again at once if the stream ended.
            watch = health.Watch(HealthCheckRequest(), timeout=1)
            assert next(watch).status == HealthCheckResponse.NOT_SERVING
            assert status_of(next, watch) == "DEADLINE_EXCEEDED"
        finally:
            for process in family:
                process.kill()


def test_a_hung_worker_is_replaced():
    with Server(command=with_timeouts(to_report=3)) as server, Client(server.address) as client:
        (worker,) = server.workers()
        with frozen([worker]):
            assert client.check_declaration(**WINNING).valid
            assert not is_alive(worker)
        assert wait_until(lambda: server.events("worker hung"))[0]["worker"] == worker.pid


def test_no_worker_outlives_a_killed_parent():
    with Server("--workers", TWO) as server:
        family = server.family()
        assert len(family) == 1 + TWO
        server.process.kill()
        wait_until(lambda: not any(map(is_alive, family)))


def test_a_port_can_be_served_again_at_once():
    with Server() as first:
        client = Client(first.address)
        assert client.check_declaration(**WINNING).valid
    with Server("--port", first.port), client:
        assert client.check_declaration(**WINNING).valid


@pytest.mark.parametrize("flag", ["--port", "--metrics-port"])
def test_a_port_that_a_solver_holds_is_refused(server, flag):
    assert f"cannot listen on {server.address}: another server is using that port" in refusal_to_serve(
        flag, server.port
    )


def test_a_port_that_another_grpc_server_would_share_is_refused():
    other = grpc.server(ThreadPoolExecutor(1))
    port = other.add_insecure_port("127.0.0.1:0")
    other.start()
    try:
        assert "another server is using that port" in refusal_to_serve("--port", port)
    finally:
        other.stop(None).wait()


def test_a_port_is_held_where_it_is_shared_even_with_no_worker_up():
    holder, port = reserve("127.0.0.1", 0)
    with holder:
        try:
            reserve("127.0.0.1", port)[0].close()
            held = False
        except StartError:
            held = True
    assert held == SHARES_PORTS


def test_it_listens_on_loopback_alone(server):
    listening = {
        connection.laddr.ip.removeprefix("::ffff:")
        for process in server.family()
        for connection in process.net_connections()
        if connection.status == "LISTEN"
    }
    assert listening == {"127.0.0.1"}


def test_every_flag_has_an_environment_variable():
    assert len(FLAGS) > 10
    for flag in FLAGS:
        assert flag.envvar == "RUMMY_SOLVER_" + flag.name.upper()


def test_the_manual_lists_every_flag():
    manual = (ROOT / "docs/deploy.md").read_text(encoding="utf-8")
    assert [flag.opts for flag in FLAGS if f"`{flag.opts[0]}`" not in manual] == []
