"""CheckDeclaration."""

import pytest

from tests.support.hands import (
    SCATTERED_HAND,
    SOLVER,
    WINNING_HAND,
    WINNING_SHOW,
    faults,
    kinds,
    layout,
    refused,
    tiles_of,
)


def declare(show=None, ungrouped="", *, tiles="", finish="", wild="none", **rules):
    shown = None if show is None else layout(show, ungrouped)
    return SOLVER.check_declaration(layout=shown, tiles=tiles, finish_tile=finish, wild=wild, rules=rules)


def test_a_valid_show():
    reply = declare(WINNING_SHOW)
    assert (reply.valid, reply.penalty, reply.could_declare, reply.finish_tile) == (True, 0, True, "")
    assert (reply.arrangement.complete, reply.arrangement.points, faults(reply.arrangement)) == (True, 0, set())
    assert kinds(reply.arrangement) == ["PURE_SEQUENCE", "IMPURE_SEQUENCE", "SET", "PURE_SEQUENCE"]


@pytest.mark.parametrize(
    ("show", "ungrouped", "expected", "could_declare"),
    [
        ("3H 4H JK / 7S 8S JK / 11C 11D 11H 11S / 1C 1D 1H 1S", "", {"NO_PURE_SEQUENCE"}, False),
        ("1H 2H 3H 4H 5H 6H / 9S 9H 9D 9C / 11S 11H 11D 11C", "", {"NO_SECOND_SEQUENCE"}, True),
        ("3H 4H 5H / 7S 8S JK / 11C 11D 11H / 2C 3C 4C 5C", "6C", {"UNGROUPED_TILES"}, True),
        ("3H 4H 5H / 7S 8S JK / 11C 11D 11H / 2C 3C 4C 5C 7C", "", {"INVALID_GROUP"}, False),
        (
            "1S 1H 1D 1C / 5S 5H 5D 5C / 9S 9H 9D / 12C 13C",
            "7D",
            {"NO_PURE_SEQUENCE", "NO_SECOND_SEQUENCE", "INVALID_GROUP", "UNGROUPED_TILES"},
            False,
        ),
    ],
)
def test_a_wrong_show_is_a_reply_with_every_fault(show, ungrouped, expected, could_declare):
    reply = declare(show, ungrouped)
    assert (reply.valid, reply.arrangement.complete, reply.penalty) == (False, False, 80)
    assert (faults(reply.arrangement), reply.could_declare) == (expected, could_declare)
    assert all(fault.message for fault in reply.arrangement.faults)


def test_a_fault_names_the_ungrouped_tiles():
    (fault,) = declare("3H 4H 5H / 7S 8S JK / 11C 11D 11H / 2C 3C 4C", "5c#a 6c").arrangement.faults
    assert fault.tiles == ["5c#a", "6c"]


@pytest.mark.parametrize("cost", [0, 40, 200])
def test_the_rules_price_a_wrong_show_whatever_the_cap(cost):
    assert declare(tiles=SCATTERED_HAND, wrong_show_points=cost, max_points=50).penalty == cost


def test_jokers_alone_serve_as_the_second_sequence():
    assert declare("3H 4H 5H / JK JK 9C / 11C 11D 11H 11S / 2C 2D 2H 2S", wild="9").valid


@pytest.mark.parametrize(("extra", "ungrouped"), [("/ JK 9S", ""), ("", "JK 9S"), ("/ JK", "9S")])
def test_jokers_outside_the_melds_spoil_a_show_unless_the_rules_allow_them(extra, ungrouped):
    show = f"3H 4H 5H / 2C 3C 4C 5C 6C / 11C 11D 11H 11S {extra}"
    assert not declare(show, ungrouped, wild="9").valid
    allowed = declare(show, ungrouped, wild="9", loose_jokers=True)
    assert (allowed.valid, faults(allowed.arrangement)) == (True, set())


def test_loose_jokers_excuse_no_plain_tile():
    assert not declare("3H 4H 5H / 2C 3C 4C 5C 6C / 11C 11D 11H 11S / JK 8D", loose_jokers=True).valid


def test_an_empty_group_spoils_nothing():
    assert declare(f"/ {WINNING_SHOW} /").valid


def test_without_a_layout_the_service_finds_a_show():
    reply = declare(tiles="1H 2H 3H 4H 5H 6H 9S 9H 9D 9C 11S 11H 11D 11C")
    assert (reply.valid, sorted(kinds(reply.arrangement))) == (True, ["PURE_SEQUENCE"] * 2 + ["SET"] * 2)


def test_without_a_layout_a_losing_hand_is_a_wrong_show():
    reply = declare(tiles=SCATTERED_HAND)
    assert (reply.valid, reply.could_declare, reply.penalty) == (False, False, 80)
    assert tiles_of(reply.arrangement) == sorted(SCATTERED_HAND.split())
    assert "NO_PURE_SEQUENCE" in faults(reply.arrangement)


def test_an_empty_layout_is_still_judged_as_grouped():
    reply = declare("", tiles=WINNING_HAND)
    assert (reply.valid, reply.could_declare) == (False, True)
    assert reply.arrangement.ungrouped == WINNING_HAND.split()


def test_a_held_tile_that_is_not_shown_is_ungrouped():
    reply = declare(WINNING_SHOW.removesuffix("6C"), tiles=WINNING_HAND)
    assert (reply.valid, reply.arrangement.ungrouped, reply.arrangement.points) == (False, ["6C"], 6)


@pytest.mark.parametrize("cheat", ["6H", "4H", "JK"])
def test_a_shown_tile_must_be_held_as_often_as_it_is_shown(cheat):
    with refused("TILES_DIFFER", quoting=[cheat]):
        declare(WINNING_SHOW.replace("3H", cheat), tiles=WINNING_HAND)


@pytest.mark.parametrize("show", [None, WINNING_SHOW])
@pytest.mark.parametrize(("extra", "finish"), [("9D", "9D"), ("9D", ""), ("", "9D")])
def test_the_finish_tile_is_named_or_held_or_both(show, extra, finish):
    reply = declare(show, tiles=f"{extra} {WINNING_HAND}", finish=finish)
    assert (reply.valid, reply.finish_tile) == (True, "9D")
    assert tiles_of(reply.arrangement) == sorted(WINNING_HAND.split())


def test_the_finish_tile_may_be_the_twin_of_a_shown_tile():
    assert declare(WINNING_SHOW, finish="3H").valid
    assert declare(WINNING_SHOW, tiles=WINNING_HAND, finish="3H").valid
    assert declare(WINNING_SHOW, tiles=f"{WINNING_HAND} 3H", finish="3H").valid


def test_the_finish_tile_is_picked_from_those_not_shown():
    reply = declare(WINNING_SHOW.removesuffix("6C"), tiles=f"{WINNING_HAND} 9D")
    assert sorted([reply.finish_tile, *reply.arrangement.ungrouped]) == ["6C", "9D"]
    assert (reply.valid, reply.could_declare) == (False, True)


@pytest.mark.parametrize("tiles", ["9D JK", "JK 9D"])
def test_the_picked_finish_tile_leaves_a_valid_show_if_one_can(tiles):
    show = "3H 4H 5H / 7S 8S 9S / 11C 11D 11H / 2C 3C 4C 5C"
    reply = declare(show, tiles=f"{tiles} {show.replace('/', '')}", loose_jokers=True)
    assert (reply.valid, reply.finish_tile) == (True, "9D")


def test_a_losing_hand_gets_a_finish_tile_too():
    reply = declare(tiles=f"{SCATTERED_HAND} 13C")
    assert sorted([reply.finish_tile, *tiles_of(reply.arrangement)]) == sorted([*SCATTERED_HAND.split(), "13C"])
    assert (reply.valid, len(tiles_of(reply.arrangement))) == (False, 14)


def test_could_declare_tries_the_finish_tile_in_the_show():
    by_layout = declare(WINNING_SHOW.replace("4H", "9D"), finish="4H")
    by_tiles = declare(tiles=WINNING_HAND.replace("4H", "9D"), finish="4H")
    assert [(reply.valid, reply.could_declare) for reply in (by_layout, by_tiles)] == [(False, True)] * 2


def test_the_finish_tile_of_a_full_hand_must_be_in_it():
    with refused("TILES_DIFFER", "finish_tile", quoting=["10D"]):
        declare(tiles=f"{WINNING_HAND} 9D", finish="10D")


def test_one_tile_cannot_be_both_shown_and_the_finish():
    with refused("TILES_DIFFER"):
        declare(WINNING_SHOW, tiles=f"{WINNING_HAND} 9D", finish="3H")


def test_the_finish_tile_counts_as_a_copy():
    with refused("TOO_MANY_COPIES"):
        declare(WINNING_SHOW, finish="3H", decks=1)


@pytest.mark.parametrize(
    ("show", "tiles"),
    [
        (None, ""),
        ("", ""),
        (None, WINNING_HAND.removesuffix("6C")),
        (None, f"{WINNING_HAND} 7C 8C"),
        (WINNING_SHOW.removesuffix("6C"), ""),
        (f"{WINNING_SHOW} 7C", ""),
        (f"{WINNING_SHOW} 7C", f"{WINNING_HAND} 7C"),
    ],
)
def test_any_other_count_is_refused(show, tiles):
    with refused("WRONG_TILE_COUNT"):
        declare(show, tiles=tiles)


def test_cards_are_shown_thirteen_at_a_time():
    assert declare("QH KH AH / 7S 8S JK / JC JD JH / 2C 3C 4C 5C", preset="cards13").valid
    with refused("WRONG_TILE_COUNT", quoting=["13", "14"]):
        declare(WINNING_SHOW, preset="cards13")
