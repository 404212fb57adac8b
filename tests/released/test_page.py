"""Links that were shared, and what a released page left in the browser, still show the same."""

import pytest

from tests.page.player import Player
from tests.released.snapshot import released

pytestmark = pytest.mark.toolchains


@pytest.fixture
def player(browser, server):
    with Player(browser, f"http://127.0.0.1:{server.web_port}/") as player:
        yield player


def come_back(player, *names):
    for name in names:
        player.store(f"rummy-solver.{name}", released("browser")[f"rummy-solver.{name}"])
    player.visit()


def assert_shows(player, rack, open_tile, wild):
    assert (player.rack, player.error) == (rack, "")
    assert player.page.get_by_role("button", name=f"Open pile: {open_tile}").is_visible()
    assert player.text("#indicator").endswith(f"Wild: {wild}")


def middle_drop(player):
    player.click("House rules")
    return player.page.get_by_role("spinbutton", name="Middle drop").input_value()


def test_the_manuals_link_opens_its_position(player):
    player.visit("wild=9D&hand=3H+4H+5H/7S+8S+JK/11C+11D+11H/2C+2D+9H/6D+13S+12C&open=1S+5D")
    assert_shows(player, "3H 4H 5H / 7S 8S JK / 11C 11D 11H / 2C 2D 9H / 6D 13S 12C", "5 of diamonds", "9")


def test_a_link_keeps_its_rules_and_replays_its_moves(player):
    player.visit(
        "rules=cards13&rule.middle_drop_points=35&wild=9H&hand=AS+2S+3S|KH+KD+KC/4D+5D+9C/7H+8H+JK+7D"
        "&open=QS&starter=1&players=3&first=2&turns=1"
        "&moves=2.closed+2.discard.6C+0.closed.7D+0.discard.10S+1.open.10S+1.discard.2H+2.skip"
    )
    assert_shows(player, "AS 2S 3S / KH KD KC / 4D 5D 9C / 7H 8H JK 7D", "2 of hearts", "9")
    assert player.page.get_by_role("img", name="took 10 of spades · discarded 2 of hearts").is_visible()
    assert middle_drop(player) == "35"
    player.click("Cancel")
    player.click("Edit the start")
    assert player.page.get_by_label("When").input_value() == "1"


def test_a_stored_round_resumes_with_the_rack_as_it_was(player):
    come_back(player, "round")
    assert_shows(player, "8D 9D KH / 2S 3S JK / 4H 4C KD / QH 5D / 10H / 10S / 6D", "10 of clubs", "K")
    assert player.page.get_by_role("img", name="took A of diamonds · discarded 10 of clubs").is_visible()
    assert "Beginner" in player.text("main")


def test_stored_choices_are_offered_again(player):
    come_back(player, "choices")
    for choice in ("13 cards", "2", "Beginner"):
        assert player.page.get_by_role("button", name=choice, exact=True, pressed=True).is_visible()
    assert middle_drop(player) == "35"


def test_a_stored_language_is_spoken(player):
    come_back(player, "language")
    assert player.page.get_attribute("html", "lang") == "hi"
