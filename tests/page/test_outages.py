"""The service's page in Chromium, while its server stops, hangs or wants a token."""

import pytest

from tests.page.player import Player, on_rack
from tests.page.racks import WAITING
from tests.support.serving import Server, free_port, frozen

pytestmark = pytest.mark.toolchains

UNREACHABLE = "The server cannot be reached. Try again"


@pytest.fixture
def port():
    return free_port()


@pytest.fixture
def visitor(browser, port):
    with Player(browser, f"http://127.0.0.1:{port}/") as player:
        yield player


def serving(port, token=None):
    return Server("--web-port", port, env={"RUMMY_SOLVER_TOKEN": token} if token else {})


def give_token(player, token):
    player.page.fill("#token[open] input", token)
    player.page.keyboard.press("Enter")


def test_a_new_token_in_mid_use_is_asked_for_once(visitor, port):
    with serving(port, "first-secret"):
        visitor.page.goto(f"{visitor.home}#hand={WAITING}&wild=9D")
        give_token(visitor, "wrong-secret")
        visitor.page.wait_for_selector("#token-refused")
        give_token(visitor, "first-secret")
        visitor.settle()
        assert (visitor.rack, "secret" in visitor.page.url) == (WAITING, False)

    with serving(port, "second-secret"):
        # A move makes two calls at once.
        visitor.choose(on_rack("6D"))
        visitor.page.click(".new-group")
        visitor.page.wait_for_selector("#token[open]")
        visitor.press("Escape")
        assert visitor.error.startswith("This server needs a token.")
        visitor.button("Try again").click()
        give_token(visitor, "second-secret")
        visitor.settle()
        assert (visitor.rack.endswith("/ 6D"), visitor.error, visitor.count("dialog[open]")) == (True, "", 0)


def test_nothing_changes_while_the_server_is_down(visitor, port):
    with serving(port):
        visitor.open(hand=WAITING, wild="9D")
        visitor.drag(on_rack("6D"), ".new-group")
    before = visitor.page.url, visitor.text("main")

    for control in ("13 cards", "हिन्दी"):
        visitor.click(control)
        assert (visitor.error, visitor.page.url, visitor.text("main")) == (UNREACHABLE, *before)
    assert visitor.text("#toolbar [aria-pressed=true]") == "14 tiles"
    visitor.select(players="3")
    assert visitor.value("players") == "2"

    visitor.choose("#error p")
    visitor.page.evaluate("history.back()")
    visitor.page.wait_for_selector("#error p")
    visitor.page.wait_for_function("address => location.href === address", arg=before[0])
    assert (visitor.error, visitor.text("main")) == (UNREACHABLE, before[1])

    with serving(port):
        visitor.page.go_back()
        visitor.page.wait_for_selector(".group:nth-child(6)", state="detached")
        assert visitor.rack == WAITING


def test_the_bots_go_on_when_the_server_is_back(visitor, port):
    with serving(port):
        visitor.resume(7)
        visitor.click("Closed pile")
        visitor.page.clock.install()
        visitor.page.clock.pause_at(visitor.page.evaluate("Date.now()") / 1000 + 3600)
        # With the page's clock stopped, the bot waits to make its move.
        visitor.page.click("#rack .tile >> nth=0")
        visitor.page.click("#places .main")
        visitor.page.wait_for_selector("#turn[data-whose=other]")
    visitor.page.clock.resume()
    visitor.settle()
    assert visitor.error == UNREACHABLE
    with serving(port):
        visitor.button("Try again").click()
        visitor.page.wait_for_selector("#turn[data-whose=you]")
        assert visitor.texts("#log li > b") == ["Bot 1", "You"]


def test_a_hung_call_shows_a_sign_and_presses_made_meanwhile_are_dropped(visitor, port):
    with serving(port) as server:
        visitor.open(hand=WAITING, wild="9D")
        with frozen(server.family()):
            visitor.button("Hint").click()
            visitor.button("Deal").click()
            visitor.page.wait_for_selector("#waiting p")
            visitor.button("Deal").click()
        visitor.settle()
        assert (visitor.rack, visitor.count(".moves"), visitor.text("#waiting")) == (WAITING, 1, "")

        with frozen(server.family()):
            visitor.button("Deal").click()
            visitor.click("Cancel")
            assert visitor.error.startswith("Cancelled. Nothing has changed.")
        visitor.click("Hint")
        assert (visitor.rack, visitor.error) == (WAITING, "")
