import subprocess
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from rummy_solver import Client
from rummy_solver.v1.solver_pb2_grpc import SolverServiceStub
from tests.support.serving import PATIENCE, ROOT, Server, environment, free_port, wait_until, with_timeouts
from tests.support.traffic import CHECK, Load, metric, plain_channel, status_of

pytestmark = pytest.mark.toolchains


@pytest.fixture
def site(tmp_path, request):
    """Two replicas behind HAProxy, with the configuration as it is shipped. Their connections age quickly."""
    address, log = f"127.0.0.1:{free_port()}", tmp_path / "haproxy.log"
    with ExitStack() as stack:
        flags = ["--metrics-port", 0, "--drain-delay", 3, "--workers", 2, "--log-level", "debug"]
        command = with_timeouts(connection_age=getattr(request, "param", 0.5))
        replicas = [stack.enter_context(Server(*flags, command=command)) for _ in range(2)]
        proxy = subprocess.Popen(
            ["haproxy", "-db", "-f", ROOT / "deploy/haproxy.cfg"],
            env=environment(LISTEN=address, REPLICA_1=replicas[0].address, REPLICA_2=replicas[1].address),
            stderr=stack.enter_context(log.open("w")),
        )
        stack.callback(proxy.wait)
        stack.callback(proxy.terminate)
        stub = SolverServiceStub(stack.enter_context(plain_channel(address)))
        stub.CheckDeclaration(CHECK, wait_for_ready=True, timeout=PATIENCE)
        yield SimpleNamespace(address=address, replicas=replicas, stub=stub, log=log.read_text)


def test_one_connection_reaches_both_replicas_and_killing_one_loses_no_call(site):
    with Load([Client(site.address)] * 4) as load:
        wait_until(lambda: all(metric(replica, "rummy_solver_calls_total") > 10 for replica in site.replicas))
        for process in site.replicas[0].family():
            process.kill()
        wait_until(lambda: "replica1 is DOWN" in site.log())
        load.run_on()


@pytest.mark.parametrize("site", [3600], indirect=True, ids=["connections never grow old"])
def test_one_connection_reaches_every_worker(site):
    for _ in range(1000):
        assert site.stub.CheckDeclaration(CHECK).valid
    for replica in site.replicas:
        workers = [call["pid"] for call in replica.events("call")]
        assert set(workers) == {worker.pid for worker in replica.workers()}


def test_a_draining_replica_leaves_the_rotation_and_loses_no_call_even_without_retries(site):
    site.replicas[0].process.terminate()
    statuses = set()
    while site.replicas[0].process.poll() is None:
        statuses.add(status_of(site.stub.CheckDeclaration, CHECK))
    assert statuses == {"OK"}
    assert "replica1 is DOWN, reason: Layer7" in site.log()
    assert "replica2 is DOWN" not in site.log()
