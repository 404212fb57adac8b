"""JavaScript and C that were written from a release's manual still run."""

import json
import re
import shutil
import subprocess
from importlib.metadata import version

import pytest

from tests.released.snapshot import DATA
from tests.support.serving import ROOT

pytestmark = pytest.mark.toolchains


def run(folder, *command):
    return subprocess.check_output(command, cwd=folder, text=True).splitlines()


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    folder = tmp_path_factory.mktemp("game")
    connect_web = json.loads((ROOT / "js/package.json").read_text())["devDependencies"]["@connectrpc/connect-web"]
    packages = ROOT / f"dist/rummy-solver-{version('rummy-solver')}.tgz", f"@connectrpc/connect-web@{connect_web}"
    (folder / "package.json").write_text("{}")
    run(folder, "npm", "install", "--no-audit", "--no-fund", "--no-update-notifier", *packages)
    return folder


@pytest.mark.parametrize("program", ["manual.mjs", "other-ways.mjs"])
def test_a_javascript_program_prints_what_its_comments_say(game, server, solver, program):
    promised = "\n".join(re.findall(r"console\.log.*// (.*)", (DATA / program).read_text()))
    # Advice may improve.
    discard = solver.suggest_discard(tiles="3H 4H 5H 7S 8S JK 11C 11D 11H 2C 2D 6D 13S 12C 9H", wild="9D").discard
    printed = run(game, "node", shutil.copy(DATA / program, game), f"http://127.0.0.1:{server.web_port}")
    assert printed == promised.replace("13S", discard).splitlines()


@pytest.mark.parametrize("header", [DATA, ROOT / "rust/ffi/include"], ids=["the released header", "today's header"])
def test_the_c_example_runs_on_todays_library(tmp_path, header):
    library, source = ROOT / "target/debug", shutil.copy(DATA / "example.c", tmp_path)
    run(tmp_path, "cc", source, f"-I{header}", f"-L{library}", "-lrummy_solver", f"-Wl,-rpath,{library}")
    verdict, hint, refusal = run(tmp_path, "./a.out")
    assert json.loads(verdict)["valid"]
    assert json.loads(hint)["discard"]
    assert refusal.startswith("WRONG_TILE_COUNT in tiles: ")
