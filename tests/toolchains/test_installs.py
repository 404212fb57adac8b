"""Installed in a fresh environment outside the checkout, with the newest dependencies, it serves and answers."""

import json
import shlex
import shutil
import subprocess
import sys

import pytest

from tests.support.serving import ROOT, Server, environment
from tests.web.calling import assert_serves_the_page

pytestmark = [pytest.mark.toolchains, pytest.mark.timeout(1800)]

# One folder for all three builds, so that the dependencies are compiled once.
TARGET = ROOT / "target/installs"
# The wheel is built as it is shipped. The others need only build and answer, so our own crates are not optimized.
UNOPTIMIZED = " ".join(
    f"--config profile.release.package.rummy-{crate}.opt-level=0" for crate in ("core", "search", "api", "py")
)


def run(*command, cwd):
    env = environment(CARGO_TARGET_DIR=str(TARGET), MATURIN_PEP517_ARGS=UNOPTIMIZED)
    return subprocess.run(command, cwd=cwd, env=env, stdout=subprocess.PIPE, text=True, check=True).stdout


def package(kind, folder):
    if kind == "git":
        return f"git+{ROOT.as_uri()}"
    command = ["build", "--release", "--locked"] if kind == "wheel" else ["sdist"]
    run(sys.executable, "-m", "maturin", *command, "--out", folder, cwd=ROOT)
    (built,) = folder.iterdir()
    return f"{built}[web]"


@pytest.mark.parametrize("kind", ["wheel", "sdist", "git"])
def test_an_install_serves_and_answers_grpcurl(kind, tmp_path):
    # Cargo goes by file times, and would take this project's crates from the build before.
    for fingerprint in TARGET.glob("release/.fingerprint/rummy-*"):
        shutil.rmtree(fingerprint)
    run(sys.executable, "-m", "venv", "env", cwd=tmp_path)
    source = package(kind, tmp_path / "dist")
    run("env/bin/pip", "install", "--quiet", source, cwd=tmp_path)
    (installed,) = tmp_path.glob("env/lib/*/site-packages/rummy_solver")
    assert {file.name for file in installed.glob("v1/*.proto")} == {file.name for file in ROOT.glob("protos/*/*/*")}
    assert (installed / "py.typed").exists()

    flags = ["--web-port", 0] if source.endswith("[web]") else []
    with Server(*flags, command=[tmp_path / "env/bin/rummy-solver"], cwd=tmp_path) as server:
        if flags:
            assert_serves_the_page(server.web_port)
        assert "rummy_solver.v1.SolverService" in run("grpcurl", "-plaintext", server.address, "list", cwd=tmp_path)
        health = run("grpcurl", "-plaintext", server.address, "grpc.health.v1.Health/Check", cwd=tmp_path)
        assert json.loads(health) == {"status": "SERVING"}

        call_to_paste = "".join(server.process.stdout.readline() for _ in range(3)).replace("\\\n", "")
        hint = json.loads(run(*shlex.split(call_to_paste), cwd=tmp_path))
        assert hint["discard"] == hint["candidates"][0]["tile"]
