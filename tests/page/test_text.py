"""Positions as text in Chromium: typed into the fields, and in links."""

from urllib.parse import parse_qsl

import pytest

from tests.page.player import Player, in_box, on_rack
from tests.page.racks import MARKUP, MISGROUPED, WAITING, WINNING

pytestmark = pytest.mark.toolchains


def test_typed_tiles_may_have_any_spelling(player):
    player.open(hand=WAITING, wild="9D")
    player.type(hand="h8, T♥#mine Red-A-9 / 🃏\tks", wild="k", open="Black-A-1 *")
    assert player.error == ""
    assert player.rack == "8H 9H 10H / JK 13S"
    assert player.tiles("#rack .wild") == ["13S"]
    assert player.tiles("#open .tile") == ["1C", "JK"]
    assert player.text("#score") == "50 points 5 of 14 tiles"
    player.click("Hint")
    assert player.error == "The hand needs 9 more tiles."


def test_typed_tiles_may_be_words_or_pasted_lists(online):
    online.open(hand=WAITING, wild="9D")
    hand = '5 of Clubs six of clubs PJ | ["7H","8H"] | 2♠-3♠ / 🃁🃂'
    online.type(hand=hand, wild="Queen of Spades", open="[king of hearts, ४D]")
    assert (online.rack, online.error) == ("5C 6C JK / 7H 8H / 2S 3S / 1D 2D", "")
    assert (online.tiles("#open .tile"), online.tiles("#indicator .tile")) == (["13H", "4D"], ["12S"])
    assert online.text("#wild-name") == "Wild: 12"


def test_a_tag_may_hold_a_bar_and_a_slash_still_ends_it(online):
    online.open(hand="3H#a|b 4H#c/7S|8S", wild="9")
    assert (online.rack, online.error) == ("3H 4H / 7S / 8S", "")


def test_a_hand_of_the_other_presets_size_names_that_preset(online):
    online.open(rules="cards13", hand=f"{WAITING} 2H", wild="9D")
    assert "under the preset tiles" in online.error


@pytest.mark.parametrize(
    ("field", "text", "words"),
    [
        ("hand", "3H 14X", '"14X" is not a tile'),
        ("hand", "Red-9", "9H"),
        ("hand", "7H 7H 7H", "one copy too many"),
        ("hand", f"{WAITING} 1S 1H", "16"),
        ("open", "1S 0H", '"0H" is not a tile'),
        ("wild", "14", '"14" is not a valid wild'),
        ("finish", "1S 2S", 'Enter one tile, not "1S 2S"'),
    ],
)
def test_a_bad_tile_is_named_and_changes_nothing(online, field, text, words):
    online.open(hand=WAITING, wild="9D")
    address = online.page.url
    online.type(**{field: text})
    assert words in online.error
    assert online.page.get_attribute("[aria-invalid=true]", "name") == field
    assert (online.rack, online.page.url, online.page.input_value(f"[name={field}]")) == (WAITING, address, text)


def test_an_empty_wild_is_explained_in_the_players_words(player):
    player.open(hand=WAITING, wild="9D")
    player.type(wild=" ")
    assert player.error == "Enter the wild: a tile such as 9D, a number, or none."
    assert player.page.get_attribute("[aria-invalid=true]", "name") == "wild"
    player.click("Wild")
    player.choose(in_box("4C"))
    assert (player.error, player.value("wild")) == ("", "4C")


def test_a_copy_too_many_on_the_pile_is_refused_at_once(player):
    player.open(hand="3H 4H 5H", wild="9D")
    player.type(open="3H 3H")
    assert (player.error, player.count("#open .tile")) == ("3H is one copy too many: the full set has 2.", 0)
    player.type(open="3H")
    player.click("Tap tiles in")
    player.click("Open pile")
    player.choose(in_box("3H"))
    assert ("one copy too many" in player.error, player.tiles("#open .tile")) == (True, ["3H"])


def test_a_typed_hand_is_used_by_whatever_is_pressed_next(player):
    player.open(hand=WAITING, wild="9D")
    player.fill(hand=WINNING)
    player.click("Wild")
    player.choose(in_box("10C"))
    player.click("Done")
    assert (player.rack, player.value("hand"), player.value("wild")) == (WINNING, WINNING, "10C")

    player.fill(hand=f"{WINNING} / 13C")
    player.click("Hint")
    assert player.text("#panel > .action") == "Declare, finishing with 13"
    assert player.tiles("#panel > .action .chip") == ["13C"]

    player.fill(hand="3H 4X")
    player.click("Sort")
    assert ('"4X"' in player.error, player.value("hand"), len(player.hand)) == (True, "3H 4X", 15)


def test_retyping_the_groups_keeps_the_finish_tile(player):
    player.open(hand=MISGROUPED, finish="13C", wild="9D")
    player.type(hand=WINNING)
    assert (player.rack, player.tiles("#finish .tile")) == (WINNING, ["13C"])
    player.type(hand=f"{WINNING} / 13C")
    assert (len(player.hand), player.count("#finish .tile"), player.error) == (15, 0, "")


@pytest.mark.parametrize("field", ["hand", "wild", "open", "finish", "picked", "rules", "moves", "players"])
def test_markup_in_the_address_stays_text(online, field):
    online.open(**{"hand": WAITING, "wild": "9D", field: MARKUP})
    assert "<img" in online.error
    assert online.count("#error b, img[src=x]") == 0
    # The text is left to be mended.
    assert online.page.input_value("[name=hand]") == (MARKUP if field == "hand" else WAITING)


def test_markup_that_is_typed_stays_text_even_in_a_tag_that_the_server_accepts(online):
    online.open(hand=WAITING, wild="9D")
    online.type(hand="<b>3H")
    assert '"<b>3H"' in online.error
    assert online.count("#error b") == 0
    online.type(hand="3H#<i>", wild="9D#<i>")
    assert (online.rack, online.error, online.count("#board i")) == ("3H", "", 0)


@pytest.mark.parametrize(
    "link",
    [
        "rules=tiles&wild=9D&hand=3H+4H+5H/7S+8S+JK/11C+11D+11H/2C+2D/6D+13S+12C&open=1S&starter=1",
        "rules=cards13&wild=9H&hand=AS+2S+3S/KH+KD+KC/4D+5D+9C/7H+8H+JK/6D&finish=2C&open=QS+3C&picked=6D",
    ],
)
def test_a_link_from_the_release_keeps_every_key(player, link):
    player.visit(link)
    assert player.error == ""
    # Changing the wild makes the page write the whole link again, from what it read.
    player.type(wild="10")
    assert player.link.items() >= (dict(parse_qsl(link)) | {"wild": "10"}).items()


def test_the_address_holds_the_position_and_back_undoes_a_move(player, browser):
    player.open(rules="cards13", hand="AS 2S 3S / KH KD KC / 4D 5D 9C / 7H 8H JK 2C", wild="9H", open="QS 6D")
    before = player.rack
    player.click("Open pile")
    player.drag(on_rack("2C"), "#finish")

    with Player(browser, player.home) as friend:
        friend.page.goto(player.page.url)
        friend.settle()
        assert friend.text("#board") == player.text("#board")
        assert friend.rack == "AS 2S 3S / KH KD KC / 4D 5D 9C / 7H 8H JK / 6D"
        assert (friend.tiles("#finish .tile"), friend.tiles("#open .tile")) == (["2C"], ["QS"])

    player.page.go_back()
    player.page.go_back()
    player.page.wait_for_selector("#open [data-tile='6D']")
    assert player.rack == before
