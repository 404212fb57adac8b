"""Every screen on small phones: in English from the service, and in Hindi from the site with no network."""

import re

import pytest

from tests.page.player import PHONE, Player, in_box
from tests.page.racks import CARDS

pytestmark = pytest.mark.toolchains

# Two letters or more, which is never a tile apart from JK.
ENGLISH = re.compile(r"[A-Za-z]{2,}")
NOT_TRANSLATED = {"JK", "English", "Shift", "Enter", "QS"}
ALL_WORDS = """() => [
  document.body.innerText,
  ...[...document.querySelectorAll("[aria-label], [title]")].filter((each) => each.checkVisibility())
    .map((each) => `${each.ariaLabel ?? ""} ${each.title}`),
].join(" ")"""
WIDEST = """Math.max(...[document.documentElement, ...document.querySelectorAll("dialog form > *")]
  .map((each) => each.scrollWidth))"""
# With seed 5, the player moves first.
POOL = {"rules": {"preset": "cards13", "decks": 3}, "players": 6, "match": {"poolLimit": 101, "rejoinLimit": 79}}


def tour(player):
    """Stops at each screen and dialog."""
    player.visit()
    yield "setup"
    player.choose("#setup .choice .quiet")
    yield "house rules"
    player.press("Escape")
    player.resume(5, **POOL)
    yield "play"
    player.choose("#hint")
    player.choose(".on-request > summary")
    yield "a hint for the draw"
    player.choose("#closed")
    player.choose("#hint")
    player.choose(".on-request > summary")
    yield "a hint for the discard"
    player.choose("#rack .tile >> nth=0")
    player.choose("#places [data-drop=finish]")
    player.choose("#actions > :last-child")
    yield "a wrong show"
    player.choose("dialog .buttons > :last-child")
    yield "standings"
    player.choose("#review")
    player.choose("#stepper .quiet")
    yield "review"
    player.open(rules="cards13", hand=CARDS, wild="9C", open="2S 4D", first=1)
    yield "an opponent's turn"
    player.choose("#open")
    yield "the choice of a tile"
    player.choose(in_box("KC"))
    yield "the question about turns"
    player.choose(".move >> nth=0")
    player.choose("dialog .choices >> nth=1 >> button >> nth=6")
    yield "a correction"
    player.choose("dialog .main")
    assert player.is_in_sight("#misfit")
    yield "a move that does not fit"
    player.choose("#turn .buttons > :last-child")
    player.page.fill("[name=open]", "2S 4")
    player.press("Enter")
    yield "the editor"


@pytest.mark.parametrize(("locale", "home"), [("en-IN", "service"), ("hi-IN", "site")])
def test_every_screen_fits_a_small_phone_and_speaks_the_browsers_language(request, browser, locale, home):
    with Player(browser, request.getfixturevalue(home), PHONE, locale=locale) as player:
        if home == "site":
            player.go_offline()
        for stop in tour(player):
            assert (stop, player.page.evaluate(WIDEST), player.error) == (stop, PHONE["viewport"]["width"], "")
            text = player.page.evaluate(ALL_WORDS)
            english = set(ENGLISH.findall(text)) - NOT_TRANSLATED
            assert not english & {"undefined", "null", "NaN", "object", "false"}, stop
            assert (bool(english), "{" in text) == (locale == "en-IN", False), (stop, english)


def test_the_rack_and_its_buttons_are_in_sight_on_small_screens(on_phone):
    for width, height in ((320, 568), (375, 629), (844, 340)):
        on_phone.page.set_viewport_size({"width": width, "height": height})
        on_phone.resume(5, **POOL)
        assert (width, on_phone.is_in_sight("#rack"), on_phone.is_in_sight("#actions")) == (width, True, True)
        on_phone.click("New game")
        level, deal = (on_phone.page.locator(part).last.bounding_box() for part in (".choice", "#deal"))
        assert level["y"] + level["height"] <= deal["y"], width
    on_phone.page.set_viewport_size({"width": 375, "height": 629})
    on_phone.open(rules="cards13", hand=CARDS, wild="9C", open="4D", starter=1)
    assert on_phone.is_in_sight("#turn")
    on_phone.click("House rules")
    assert on_phone.page.get_by_label("Tile values").bounding_box()["width"] > 160
