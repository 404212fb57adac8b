import subprocess

import pytest

from tests.serving import ROOT

pytestmark = pytest.mark.toolchains

HAND = "3H 4H 5H 7S 8S JK 11C 11D 11H 2C 2D 6D 13S 12C 9H"


def run(folder, *command):
    return subprocess.run(command, cwd=ROOT / "examples" / folder, stdout=subprocess.PIPE, text=True, check=True).stdout


@pytest.fixture
def answers(solver):
    return f"valid: true\ndiscard: {solver.suggest_discard(tiles=HAND, wild='9D').discard}\nrefused: "


def test_node(server_address, answers):
    run("node", "npm", "install", "--no-audit", "--no-fund", "--no-update-notifier")
    assert run("node", "node", "client.js", server_address).startswith(answers)


def test_java(server_address, answers):
    output = run("java", "mvn", "--batch-mode", "--quiet", "compile", "exec:java", f"-Dexec.args={server_address}")
    assert answers + "WRONG_TILE_COUNT in tiles" in output
