"""Surroundings that differ from a developer's machine."""

import platform
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

import rummy_solver
from rummy_solver import Client
from rummy_solver._resources import usable_cores
from tests.support.certificates import issue
from tests.support.serving import ROOT, Server, after, refusal_to_serve, wait_until
from tests.support.traffic import WINNING
from tests.web.calling import fetch

KUBELET = {
    "RUMMY_SOLVER_PORT": "tcp://10.96.0.7:50051",
    "RUMMY_SOLVER_PORT_50051_TCP_PORT": "50051",
    "RUMMY_SOLVER_SERVICE_HOST": "10.96.0.7",
    "RUMMY_SOLVER_WEB_PORT": "tcp://10.96.0.8:8051",
    "RUMMY_SOLVER_METRICS_PORT": "tcp://10.96.0.9:9464",
}


def test_the_variables_that_kubernetes_sets_for_a_service_are_ignored():
    with Server("--port", 0, env=KUBELET) as server:
        assert (server.web_port, server.metrics_port) == (None, None)
    assert "RUMMY_SOLVER_PORT" in refusal_to_serve(env={"RUMMY_SOLVER_PORT": "tcp"})


def test_the_manifest_starts_a_server_whose_probes_work_under_tls(tmp_path):
    deployment, _ = yaml.safe_load_all((ROOT / "deploy/kubernetes.yaml").read_text())
    pod = deployment["spec"]["template"]["spec"]
    (container,) = pod["containers"]
    files, (mount,) = issue(tmp_path), container["volumeMounts"]
    for name, file in {"tls.crt": files.cert, "tls.key": files.key}.items():
        shutil.copy(file, tmp_path / name)
    (tmp_path / "tokens").write_text("secret")
    _, *flags = (argument.replace(mount["mountPath"], str(tmp_path)) for argument in container["args"])
    ports = {port["name"]: port["containerPort"] for port in container["ports"]}
    probes = [container[f"{kind}Probe"]["httpGet"] for kind in ("startup", "readiness", "liveness")]
    assert {f"--metrics-port={ports[probe['port']]}" for probe in probes} <= set(flags)

    def statuses(method="GET", suffix=""):
        return [fetch(server.metrics_port, probe["path"] + suffix, method).status for probe in probes]

    with Server(*flags, "--metrics-port=0", "--drain-delay=3600") as server:
        family = server.family()
        try:
            assert statuses() == statuses("HEAD") == statuses(suffix="?x=1") == [200, 200, 200]
            assert statuses(suffix="z") == [200, 200, 404]
            server.process.terminate()
            wait_until(lambda: statuses() == [503, 503, 200])
            assert statuses("HEAD") == statuses(suffix="?x=1") == [503, 503, 200]
            assert statuses(suffix="z") == [503, 503, 404]
            with Client(server.address, tls_ca=files.ca, token="secret") as client:
                assert client.check_declaration(**WINNING).valid
        finally:
            for process in family:
                process.kill()


def test_a_package_beside_ours_cannot_replace_the_standard_library(tmp_path):
    shutil.copytree(Path(rummy_solver.__file__).parent, tmp_path / "rummy_solver")
    (tmp_path / "dataclasses.py").write_text("raise SystemExit('this is the backport')")
    # As in a real install, the folder comes after the standard library.
    setup = f"import sys; sys.path.remove({str(ROOT / 'python')!r}); sys.path.append({str(tmp_path)!r})"
    with Server(command=after(setup)) as server, Client(server.address) as client:
        assert client.check_declaration(**WINNING).valid


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="this machine has no IPv6")
def test_an_ipv6_web_port_takes_ipv4_callers_too():
    # This is 127.0.0.1 as an IPv6 address. Like `::`, it gets IPv4 callers only if the socket allows them.
    with Server("--host", "::ffff:127.0.0.1", "--web-port", 0) as server:
        assert fetch(server.web_port, "/health").status == 200


@pytest.mark.parametrize("level", [".", "system.slice", "system.slice/solver.service"])
@pytest.mark.parametrize(("quota", "most"), [("50000 100000", 1), ("100000 100000", 1), ("max 100000", 4096)])
def test_a_quota_on_the_process_or_any_group_above_it_bounds_the_cores(tmp_path, level, quota, most):
    for path, text in {
        "proc/self/cgroup": "0::/system.slice/solver.service\n",
        f"sys/fs/cgroup/{level}/cpu.max": quota,
    }.items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(text)
    assert usable_cores(tmp_path) == min(most, usable_cores(tmp_path / "absent"))


def test_escape_codes_in_a_path_do_not_reach_the_terminal():
    assert "\\x1b[2J" in (message := refusal_to_serve("--token-file", "\x1b[2J"))
    assert "\x1b" not in message


@pytest.mark.toolchains
@pytest.mark.skipif(platform.machine() != "x86_64", reason="only x86-64 has levels")
def test_an_old_processor_gets_a_message():
    command = ["qemu-x86_64", "-cpu", "qemu64", sys.executable, "-c", "import rummy_solver._native"]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 1
    assert "ImportError: this build of rummy-solver needs an x86-64-v2 processor" in result.stderr
