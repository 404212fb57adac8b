"""Every screen in Chromium, in each language and on a small phone."""

import re

import pytest

from tests.page.player import PHONE, Player, in_box
from tests.page.racks import CARDS, MISGROUPED

pytestmark = pytest.mark.toolchains

# Two letters or more, which is never a tile apart from JK.
ENGLISH = re.compile(r"[A-Za-z]{2,}")
NOT_TRANSLATED = {"JK", "English", "Shift", "Enter"}
ALL_WORDS = """() => [
  document.body.innerText,
  ...[...document.querySelectorAll("[aria-label], [title]")].filter((each) => each.checkVisibility())
    .map((each) => `${each.ariaLabel ?? ""} ${each.title}`),
].join(" ")"""


def tour(player):
    """Stops at each screen and dialog."""
    player.visit()
    yield "setup"
    player.choose("#setup .choice .quiet")
    yield "house rules"
    player.resume(4, rules={"preset": "cards13", "decks": 3, "maxPlayers": 10}, players=10)
    yield "play"
    player.choose("#actions .main")
    yield "a hint for the draw"
    player.open_details()
    yield "the ranked draws"
    player.choose("#closed")
    player.choose("#actions .main")
    player.open_details()
    yield "a hint for the discard"
    player.choose("#rack .tile >> nth=0")
    player.choose("#places [data-drop=finish]")
    player.choose("#actions > :last-child")
    yield "a wrong show"
    player.choose("#sheet .buttons > :last-child")
    yield "scores"
    player.choose("#scores .main")
    player.choose("#stepper .quiet")
    yield "review"
    player.open(rules="cards13", hand=CARDS, wild="9C", open="4D", starter=1, first=1)
    yield "an opponent's turn"
    player.choose("#open")
    yield "the choice of a tile"
    player.choose(in_box("KC"))
    player.choose("#tap-in")
    yield "tapping tiles in"


@pytest.mark.parametrize("locale", ["en-IN", "hi-IN"])
def test_every_screen_fits_a_small_phone_and_speaks_the_browsers_language(browser, service, locale):
    with Player(browser, service, PHONE, locale=locale) as player:
        for stop in tour(player):
            widths = "[document.documentElement, ...document.querySelectorAll('dialog[open] > *')]"
            widest = player.page.evaluate(f"Math.max(...{widths}.map((each) => each.scrollWidth))")
            assert (stop, widest, player.error) == (stop, PHONE["viewport"]["width"], "")
            english = set(ENGLISH.findall(player.page.evaluate(ALL_WORDS))) - NOT_TRANSLATED
            assert not english & {"undefined", "null", "NaN", "object"}, stop
            assert bool(english) == (locale == "en-IN"), (stop, english)


def test_a_change_of_language_reaches_the_solvers_words_and_outlasts_a_reload(player, solver):
    player.open(hand=MISGROUPED, wild="9D")
    player.fill(open="1S")
    player.click("हिन्दी")
    fault = solver.check_groups(layout=MISGROUPED.split("/"), wild="9D", language="hi").arrangement.faults[0]
    assert fault.message in player.text("#panel")
    assert (player.rack, player.value("open")) == (MISGROUPED, "1S")
    player.reload()
    assert (player.page.get_attribute("html", "lang"), player.labels[2]) == ("hi", "सेट")
    player.click("English")
    assert player.labels[2] == "Set"
