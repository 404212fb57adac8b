"""The checkout works with the lowest versions that pyproject.toml allows, and with the newest."""

import json
import signal
import subprocess
import sys

import pytest
import tomllib

from tests.support.serving import ROOT, Server, environment, is_alive, wait_until
from tests.support.traffic import DRAWN, WINNING, metric
from tests.web.calling import call, fetch

pytestmark = pytest.mark.toolchains

ON_A_CLUSTER = """
from distributed import LocalCluster
from rummy_solver.arena.runner import open_runner
import rummy_solver.arena.training

local = dict(host="127.0.0.1", protocol="tcp", dashboard_address=None, worker_dashboard_address="127.0.0.1:0")
quiet = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
with LocalCluster(n_workers=1, processes=False, scheduler_kwargs=quiet, **local) as cluster:
    with open_runner(scheduler=cluster.scheduler_address) as runner:
        print(*runner.map(abs, [-1, -2]))
"""


def requirements(versions):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    for group in (project["dependencies"], *project["optional-dependencies"].values()):
        for requirement in group:
            yield requirement.replace(">=", "==", 1) if versions == "lowest" else requirement


@pytest.mark.parametrize("versions", ["lowest", "newest"])
def test_every_dependency_does_its_job(versions, tmp_path):
    def run(*command):
        return subprocess.check_output(command, env=environment(), text=True)

    python = tmp_path / "bin/python"
    solver = [python, "-m", "rummy_solver"]
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path)
    run(sys.executable, "-m", "pip", "--python", python, "install", "--quiet", "--no-compile", *requirements(versions))
    (packages,) = tmp_path.glob("lib/*/site-packages")
    (packages / "checkout.pth").write_text(str(ROOT / "python"))

    assert "--wild" in run(*solver, "hint", "--help")
    assert run(python, "-c", ON_A_CLUSTER) == "1 2\n"
    with Server("--web-port", 0, "--metrics-port", 0, command=solver) as server:
        (old,) = server.workers()
        server.process.send_signal(signal.SIGHUP)
        wait_until(lambda: not is_alive(old))

        assert "Valid" in run(*solver, "check", *WINNING["tiles"], "-w", "9", "--server", server.address)
        assert "rummy_solver.v1.SolverService" in run("grpcurl", "-plaintext", server.address, "list")
        assert "SERVING" in run("grpcurl", "-plaintext", server.address, "grpc.health.v1.Health/Check")
        assert call(server.web_port, "SuggestDiscard", DRAWN, {"connect-timeout-ms": "60000"}).json["discard"]
        assert call(server.web_port, "ArrangeHand", {}).json["details"][0]["type"] == "google.rpc.ErrorInfo"
        assert fetch(server.web_port, "/").status == 200
        wait_until(lambda: metric(server, "rummy_solver_calls_total", code="OK") >= 2)
        assert {json.loads(line)["level"] for line in server.log.splitlines()} == {"info"}
