"""Analyse follows a real table, in Chromium. Its advice is compared with what Python gets for the same moves."""

import pytest

from tests.page.player import in_box, on_rack, tiles_of
from tests.page.racks import CARDS, WAITING, WINNING

pytestmark = pytest.mark.toolchains


def advised(player):
    """Each row of a hint, as its expected points."""
    player.click("Hint")
    player.open_details()
    return [float(text.replace("\u2212", "-")) for text in player.texts("summary > :nth-child(3)")]


def values(moves):
    return pytest.approx([move.outlook.value for move in moves], abs=0.051)


def discard(player, tile):
    player.drag(on_rack(tile), "#open")


def enter(player, pile, tile):
    """Tap a pile, and answer the question about a tile."""
    player.click(pile)
    player.choose(in_box(tile))


def test_advice_comes_from_the_history_of_the_round(player, solver):
    player.open(hand=WAITING, wild="9D")
    player.type(open="1S")
    player.select(players="3", turn="2")
    assert player.text("#prompt") == "What did Player 3 do?"
    enter(player, "Closed pile", "10D")

    player.click("Closed pile")
    assert (player.text("#sheet-title"), len(player.hand)) == ("Which tile did you draw?", 14)
    player.choose(in_box("7D"))
    assert player.rack == f"{WAITING} / 7D"
    discard(player, "13S")
    enter(player, "Open pile", "1D")
    player.click("Missed the turn")
    player.click("Open pile")
    player.reload()

    moves = [(2, "draw_closed", ""), (2, "discard", "10D"), (0, "draw_closed", "7D"), (0, "discard", "13S")]
    moves += [(1, "draw_open", "13S"), (1, "discard", "1D"), (2, "skip", ""), (0, "draw_open", "1D")]
    history = {"open_tile": "1S", "players": 3, "dealer": 1}
    history["moves"] = [{"seat": seat, "kind": kind, "tile": tile} for seat, kind, tile in moves]
    assert advised(player) == values(solver.suggest_discard(tiles=player.hand, wild="9D", history=history).candidates)
    assert player.tiles("#log .chip") == ["1D", "13S", "1D", "7D", "13S", "10D"]

    player.click("Review")
    review = solver.review_round(tiles=tiles_of(WAITING), wild="9D", **history)
    assert player.text("#stepper p") == f"Move 1 of {len(review.decisions)}"
    assert player.hand == sorted(tiles_of(WAITING))


def test_a_round_can_be_joined_in_the_middle(player, solver):
    player.open(hand=f"{WAITING} 7D", wild="9D", open="1S 4C 10D", turns=2)
    discard(player, "13S")
    enter(player, "Open pile", "2H")
    opponent = {"holding": "13S", "discarded": "2H"}
    table = {"open_pile": "1S 4C 10D 2H", "turns_taken": 3, "opponents": [opponent]}
    assert advised(player) == values(solver.suggest_draw(tiles=player.hand, wild="9D", table=table).choices)


def test_undo_takes_back_one_entry_at_a_time(online):
    online.open(hand=WAITING, wild="9D", open="1S", starter=1)
    enter(online, "Closed pile", "7D")
    discard(online, "13S")
    enter(online, "Closed pile", "2H")
    online.click("Undo")
    assert (online.text("#prompt"), online.tiles("#open .tile")) == ("What did Player 2 do?", ["1S", "13S"])
    online.click("Undo")
    online.click("Undo")
    assert (online.hand, online.tiles("#open .tile")) == (sorted(tiles_of(WAITING)), ["1S"])


def test_a_corrected_tile_keeps_the_moves_and_another_hand_starts_afresh(online):
    online.open(hand=f"{WAITING} 7D", wild="9D", open="1S", starter=1, moves="0.closed.7D")
    online.type(hand=f"{WAITING} 7C")
    assert (online.error, online.link["moves"]) == ("", "0.closed.7C")
    online.click("Undo")
    assert online.rack == WAITING
    enter(online, "Closed pile", "7D")
    online.type(hand=WINNING)
    assert (online.error, "moves" in online.link, online.text("#prompt")) == ("", False, "Your turn: draw from a pile")


def test_a_turn_is_one_draw_and_one_discard(online):
    online.open(hand=WAITING, wild="9D")
    online.click("Open pile")
    assert online.error == "The open pile is empty."
    discard(online, "3H")
    assert online.error == "Draw a tile first."
    enter(online, "Closed pile", "1S")
    online.click("Closed pile")
    assert ("You have drawn" in online.error, len(online.hand)) == (True, 15)
    discard(online, "3H")
    discard(online, "4H")
    assert (online.error, online.tiles("#open .tile")) == ("It is Player 2's turn.", ["3H"])


def test_a_joker_that_starts_a_typed_pile_is_advised(player):
    player.open(rules="cards13", hand=CARDS, wild="9C", open="4D 5D")
    player.type(open="JK")
    player.click("Hint")
    assert player.text("#panel > .action") == "Take the open tile"

    player.page.uncheck("[name=starter]")
    player.settle()
    player.click("Hint")
    player.open_details()
    assert "is a discarded joker" in player.text(".unavailable")
    assert "Open" not in player.texts("summary > :first-child")


def test_nobody_may_take_a_tile_that_the_rules_forbid(player):
    player.open(rules="cards13", hand=CARDS, wild="9C", open="4D 9S")
    for seat in ("0", "1"):
        player.select(turn=seat)
        player.click("Open pile")
        assert player.error == "These rules do not let a player take a discarded joker."
        assert (len(player.hand), player.tiles("#open .tile"), player.count("dialog[open]")) == (13, ["4D", "9S"], 0)


def test_a_tile_just_taken_is_not_discarded_if_the_rules_forbid_it(online):
    online.open(hand=WAITING, wild="9D", open="1S", **{"rule.discard_just_picked": "false"})
    online.click("Open pile")
    discard(online, "1S")
    assert ("just taken" in online.error, len(online.hand)) == (True, 15)


@pytest.mark.parametrize("starter", ["1", ""])
def test_a_drop_in_the_second_turn_is_a_middle_drop(player, starter):
    player.open(rules="cards13", hand=CARDS, wild="9C", open="4D", starter=starter)
    player.click("Hint")
    assert "costs 20 points" in player.page.text_content("#panel")
    player.click("Open pile")
    discard(player, "JD")
    enter(player, "Open pile", "KC")
    player.click("Hint")
    assert "costs 40 points" in player.page.text_content("#panel")


def test_the_turns_so_far_can_be_typed(online):
    online.open(rules="cards13", hand=CARDS, wild="9C", open="4D KC")
    online.type(turns="1")
    online.click("Hint")
    assert "costs 40 points" in online.page.text_content("#panel")


def test_an_opponent_cannot_discard_a_copy_too_many(online):
    online.open(hand=WAITING, wild="9D", open="3H", starter=1, first=1)
    enter(online, "Closed pile", "3H")
    assert "too many copies" in online.error
    online.choose(in_box("4H"))
    assert (online.error, online.tiles("#open .tile")) == ("", ["3H", "4H"])


def test_the_round_ends_when_every_opponent_has_left(online):
    online.open(rules="cards13", hand=CARDS, wild="9C", open="4D", starter=1, players=3, first=1)
    online.click("Dropped")
    online.click("Left the round")
    assert (online.texts("#seats .left > span"), online.error) == (["Dropped", "Left the round"], "")
    assert online.text("#prompt") == "The round is over for you"
