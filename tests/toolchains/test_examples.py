import subprocess

import pytest

from tests.support.files import served
from tests.support.serving import ROOT, Server

pytestmark = pytest.mark.toolchains

HAND = "3H 4H 5H 7S 8S JK 11C 11D 11H 2C 2D 6D 13S 12C 9H"
NPM_INSTALL = ("npm", "install", "--no-audit", "--no-fund", "--no-update-notifier")


def run(folder, *command):
    return subprocess.run(command, cwd=ROOT / "examples" / folder, stdout=subprocess.PIPE, text=True, check=True).stdout


@pytest.fixture
def answers(solver):
    return f"valid: true\ndiscard: {solver.suggest_discard(tiles=HAND, wild='9D').discard}\nrefused: "


def test_node(server_address, answers):
    run("node", *NPM_INSTALL)
    assert run("node", "node", "client.js", server_address).startswith(answers)


def test_java(server_address, answers):
    output = run("java", "mvn", "--batch-mode", "--quiet", "compile", "exec:java", f"-Dexec.args={server_address}")
    assert answers + "WRONG_TILE_COUNT in tiles" in output


@pytest.fixture
def web_example():
    """The origin of the example's page, built and served."""
    run("web", *NPM_INSTALL)
    run("web", "npm", "run", "--no-update-notifier", "build")
    with served(ROOT / "examples/web") as origin:
        yield origin


def test_connect_web_calls_over_grpc_web_only_if_its_origin_is_named(browser, web_example, server, answers):
    def output(solver):
        page.goto(f"{web_example}/?server=http://127.0.0.1:{solver.web_port}")
        return page.text_content("#output:text-matches('refused|failed')")

    page, kinds = browser.new_page(), []
    page.on("request", lambda request: request.method == "POST" and kinds.append(request.headers["content-type"]))
    with Server("--web-port", 0, "--web-origin", web_example) as welcoming:
        assert output(welcoming) == answers + "WRONG_TILE_COUNT in tiles\n"
    assert kinds == ["application/grpc-web+proto"] * 3
    assert output(server).startswith("failed: ")
