"""Callers that connect and then wait hold up nobody else, and are not kept for ever."""

import resource
import socket
import threading
import time
from collections import Counter
from contextlib import ExitStack, closing, suppress
from functools import partial

import grpc
import pytest
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse
from grpc_health.v1.health_pb2_grpc import HealthStub
from grpc_reflection.v1alpha.reflection_pb2 import ServerReflectionRequest
from grpc_reflection.v1alpha.reflection_pb2_grpc import ServerReflectionStub

from rummy_solver import Client
from rummy_solver._methods import METHODS
from rummy_solver.server.grpc.listener import REFLECTION_STREAMS
from rummy_solver.v1.solver_pb2_grpc import SolverServiceStub
from tests.support.serving import PATIENCE, Server, with_timeouts
from tests.support.traffic import CHECK, WINNING, plain_channel, stalled_calls, status_of
from tests.web.calling import JSON, call, connection, reply_on

PORTS = ("--web-port", 0, "--metrics-port", 0)
PATHS = [METHODS["CheckDeclaration"].path, "/grpc.health.v1.Health/Check"]


@pytest.fixture(scope="module")
def impatient():
    with Server(*PORTS, command=with_timeouts(to_send=0.5)) as server:
        yield server


@pytest.fixture(scope="module")
def patient():
    with Server(*PORTS, command=with_timeouts(to_send=3600)) as server:
        yield server


@pytest.fixture
def silence():
    """Makes request streams that send `messages` and then stay open."""
    done = threading.Event()

    def stream(*messages):
        yield from messages
        done.wait()

    yield stream
    done.set()


def limit_descriptors(soft, hard):
    return partial(resource.setrlimit, resource.RLIMIT_NOFILE, (soft, hard))


def silent_connection(port):
    return socket.create_connection(("127.0.0.1", port), PATIENCE)


@pytest.mark.parametrize("path", PATHS)
def test_calls_that_never_send_their_request_hold_up_no_check(patient, path):
    with stalled_calls(patient, 2000, path), Client(patient.address) as client:
        assert client.check_declaration(**WINNING).valid
        assert call(patient.web_port, "CheckDeclaration", WINNING).json["valid"]


def test_idle_health_watchers_hold_up_no_check(patient):
    with plain_channel(patient.address) as channel:
        watches = [HealthStub(channel).Watch(HealthCheckRequest(), timeout=PATIENCE) for _ in range(500)]
        assert {next(watch).status for watch in watches} == {HealthCheckResponse.SERVING}
        assert SolverServiceStub(channel).CheckDeclaration(CHECK, timeout=PATIENCE).valid
        assert not any(watch.done() for watch in watches)


def test_idle_reflection_streams_are_limited(patient, silence):
    with plain_channel(patient.address) as channel:
        reflect = ServerReflectionStub(channel).ServerReflectionInfo
        streams = [reflect(silence(ServerReflectionRequest(list_services="")), timeout=PATIENCE) for _ in range(120)]
        statuses = Counter(status_of(next, stream) for stream in streams)
        assert statuses == {"OK": REFLECTION_STREAMS, "RESOURCE_EXHAUSTED": 120 - REFLECTION_STREAMS}
        assert SolverServiceStub(channel).CheckDeclaration(CHECK, timeout=PATIENCE).valid


def test_a_burst_of_checks_is_all_answered(patient):
    with plain_channel(patient.address) as channel:
        check = SolverServiceStub(channel).CheckDeclaration
        calls = [check.future(CHECK) for _ in range(4000)]
        assert {call.code().name for call in calls} == {"OK"}


@pytest.mark.parametrize("path", PATHS)
def test_a_call_that_never_sends_its_request_is_cancelled(impatient, silence, path):
    with plain_channel(impatient.address) as channel:
        stalled = channel.stream_unary(path).future(silence(), timeout=PATIENCE)
        assert (stalled.code(), stalled.details()) == (grpc.StatusCode.CANCELLED, "the request took too long to arrive")


def test_a_web_call_that_never_sends_its_request_is_cancelled(impatient):
    silent = connection(impatient.web_port)
    silent.request("POST", METHODS["GetRules"].path, headers=JSON | {"content-length": "100"})
    assert reply_on(silent).code == "canceled"


@pytest.mark.parametrize("port", ["port", "web_port", "metrics_port"])
@pytest.mark.parametrize("greeting", [b"", b"P"])
def test_a_connection_that_goes_silent_is_closed(impatient, port, greeting):
    with silent_connection(getattr(impatient, port)) as silent:
        silent.sendall(greeting)
        with suppress(ConnectionResetError):
            assert b"rummy" not in silent.makefile("rb").read()


def test_a_web_connection_may_idle_for_longer_than_a_proxy_keeps_it_but_not_stall_in_a_request(impatient):
    with closing(connection(impatient.web_port)) as opened:
        for pause in (6, 0):  # uvicorn's own limit is 5 seconds.
            opened.request("GET", "/health")
            assert opened.getresponse().read()
            time.sleep(pause)
        opened.sock.sendall(b"GET /hea")
        assert opened.sock.recv(1) == b""


def test_an_idle_web_connection_is_closed_in_the_end():
    with Server(*PORTS, command=with_timeouts(idle=1)) as server, closing(connection(server.web_port)) as opened:
        opened.request("GET", "/health")
        assert opened.getresponse().read()
        assert opened.sock.recv(1) == b""


def test_batches_that_never_send_their_request_keep_no_other_batch_out(patient):
    with stalled_calls(patient, 200, METHODS["BatchArrangeHands"].path), Client(patient.address) as client:
        assert len(client.batch_arrange_hands(requests=[WINNING]).results) == 1


def test_the_soft_limit_on_descriptors_is_raised():
    with Server(preexec_fn=limit_descriptors(100, 1000)) as server:
        assert {process.rlimit(resource.RLIMIT_NOFILE) for process in server.family()} == {(1000, 1000)}


@pytest.mark.parametrize("port", ["port", "web_port"])
def test_a_server_that_ran_out_of_descriptors_logs_little_and_recovers(port):
    limit = limit_descriptors(100, 100)
    with Server(*PORTS, command=with_timeouts(to_send=0.5), preexec_fn=limit) as server, ExitStack() as held:
        for silent in [held.enter_context(silent_connection(getattr(server, port))) for _ in range(150)]:
            with suppress(ConnectionResetError):
                silent.makefile("rb").read()
        with Client(server.address) as client:
            assert client.check_declaration(**WINNING).valid
        assert call(server.web_port, "CheckDeclaration", WINNING).json["valid"]
        assert len(server.log.splitlines()) < 50
