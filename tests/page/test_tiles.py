"""Moving tiles in Chromium, with a mouse, a finger and the keyboard."""

import pytest

from tests.page.player import in_box, on_rack, tiles_of
from tests.page.racks import MISGROUPED, WAITING, WINNING

pytestmark = pytest.mark.toolchains


def test_a_drag_changes_the_labels_and_the_points(player):
    player.open(hand=MISGROUPED, wild="9D")
    assert player.labels == ["Needs 2 5 7", "Impure sequence", "Set", "Set", "Needs 4 7 11"]
    assert player.tiles(".label .chip") == ["2H", "5H", "4H", "7H"]
    assert player.text("#score").startswith("18 points")

    player.drag(on_rack("5H"), on_rack("3H"))
    assert player.rack == "3H 4H 5H / 7S 8S JK / 11C 11D 11H / 2C 2D 2S 2H / 6H"
    assert player.labels == ["Pure sequence", "Impure sequence", "Set", "Set", "6"]
    assert player.text("#score").startswith("6 points")

    player.drag(on_rack("JK"), ".new-group")
    assert player.labels == ["Pure sequence", "Needs 6 9 15", "Set", "Set", "6", "25"]


def test_a_tile_that_is_let_go_over_nothing_stays_where_it_was(online):
    online.open(hand=WINNING, wild="9D")
    online.drag(on_rack("5H"), "h1")
    assert online.rack == WINNING
    assert online.count(".flying, .tile[aria-pressed=true]") == 0


def test_tiles_can_be_dragged_from_the_open_pile_and_the_finish_slot(player):
    player.open(hand=WAITING, wild="9D", open="1S 2H")
    player.drag("#open .tile", on_rack("2D"))
    assert (player.labels[3], player.tiles("#open .tile")) == ("Set", ["1S"])
    player.drag(on_rack("6D"), "#finish")
    player.drag("#finish .tile", ".new-group")
    assert (player.rack.endswith("13S 12C / 6D"), player.count("#finish .tile")) == (True, 0)
    player.drag(on_rack("6D"), "#finish")
    player.drag("#finish .tile", "#open")
    assert (len(player.hand), player.tiles("#open .tile")) == (14, ["1S", "6D"])


def test_the_keyboard_alone_regroups_finishes_and_declares(online):
    online.open(hand=f"13C {MISGROUPED}", wild="9D")
    online.page.focus("#closed")
    online.press(*["Tab"] * 4)
    assert online.tiles(":focus") == ["13C"]
    online.press("Enter", "Shift+Tab", "Shift+Tab", "Enter")
    assert online.tiles("#finish .tile") == ["13C"]

    online.press("End", *["Shift+ArrowLeft"] * 4)
    online.press("End", *["Shift+ArrowLeft"] * 4)
    assert (online.rack, online.tiles(":focus")) == (WINNING, ["5H"])
    online.press(*["Tab"] * 4, "Enter")
    assert online.text("#panel h2") == "Valid show"


def test_keys_start_a_group_remove_a_tile_and_let_one_go(online):
    online.open(hand="3H / 4H 5H", wild="9D")
    online.page.focus(on_rack("3H"))
    online.press("Shift+ArrowRight", "Shift+ArrowRight")
    assert (online.rack, online.tiles(":focus")) == ("4H 5H / 3H", ["3H"])
    online.press("ArrowLeft", "Delete")
    assert (online.rack, online.tiles(":focus")) == ("4H / 3H", ["4H"])
    online.press("Space")
    assert online.tiles(".tile[aria-pressed=true]") == ["4H"]
    online.press("Escape")
    assert online.tiles(".tile[aria-pressed=true]") == []


def test_a_finger_drags_a_tile_from_the_rack_and_from_a_pile(on_phone):
    on_phone.open(hand=MISGROUPED, wild="9D", open="7H")
    on_phone.swipe(on_rack("5H"), on_rack("3H"))
    assert on_phone.labels[0] == "Pure sequence"
    on_phone.swipe("#open .tile", on_rack("6H"))
    assert sorted(tiles_of(on_phone.rack.split("/")[-1])) == ["6H", "7H"]


def test_taps_move_and_remove_a_tile(on_phone):
    on_phone.open(hand="7S 5S 13H 1D", wild="13C")
    for tile, place in (("1D", "[data-drop=box]"), ("7S", ".new-group"), ("7S", on_rack("5S"))):
        on_phone.tap(on_rack(tile))
        on_phone.tap(place)
    assert (on_phone.rack, on_phone.labels) == ("5S 13H 7S", ["Impure sequence"])


def test_tapping_tiles_in_shows_them_and_their_count_beside_the_box(on_phone):
    on_phone.open(hand=WAITING, wild="9D")
    on_phone.click("Tap tiles in")
    on_phone.click("Clear")
    for count, tile in enumerate(["3S", "4S", "5S", "6S", "13C"], 1):
        on_phone.tap(in_box(tile))
        assert (on_phone.tiles("#tray .tile")[-1], on_phone.text("#tray [role=status]")) == (
            tile,
            f"{count} of 14 tiles",
        )
        assert on_phone.is_in_sight("#tray")
    assert on_phone.rack == "3S 4S 5S 6S / 13C"

    on_phone.tap("#tray [data-tile='6S']")
    for target, tile in (("Wild", "1H"), ("Open pile", "2C")):
        on_phone.click(target)
        on_phone.tap(in_box(tile))
        assert on_phone.tiles("#tray .tile") == [tile]
    on_phone.click("Done")
    assert (on_phone.rack, on_phone.tiles(".pile [data-tile]")) == ("3S 4S 5S / 13C", ["2C", "1H"])


def test_a_draw_that_is_tapped_in_spoils_no_meld(player):
    player.open(hand=WINNING, wild="9D")
    player.click("Tap tiles in")
    player.choose(in_box("13C"))
    assert player.rack == f"{WINNING} / 13C"
    player.choose(in_box("12C"))
    assert (player.error, len(player.hand)) == ("The hand is full.", 15)
