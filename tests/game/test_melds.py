"""What a group is, with 9s wild."""

from itertools import permutations

import pytest

from tests.support.hands import faults, group, grouped, kind, kinds, refused

HEARTS = " ".join(f"{number}H" for number in range(1, 14))
TRIPLES = {"decks": 3, "triples": True}


@pytest.mark.parametrize(
    ("tiles", "rules", "expected"),
    [
        ("3H 4H 5H", {}, "PURE_SEQUENCE"),
        (HEARTS, {}, "PURE_SEQUENCE"),
        ("8H 9H 10H", {}, "PURE_SEQUENCE"),
        ("9H 10H 11H", {}, "PURE_SEQUENCE"),
        ("8H 9H 10H", {"wild_keeps_pure": False}, "IMPURE_SEQUENCE"),
        ("8H 9S 10H", {}, "IMPURE_SEQUENCE"),
        ("8H 9H 9H 10H", {}, "IMPURE_SEQUENCE"),
        ("3H 4H 9H", {}, "IMPURE_SEQUENCE"),
        ("3H 4H 5H JK", {}, "IMPURE_SEQUENCE"),
        ("1H JK JK 9C 5H", {}, "IMPURE_SEQUENCE"),
        ("7H JK JK", {}, "IMPURE_SEQUENCE"),
        ("JK JK 9C", {}, "IMPURE_SEQUENCE"),
        ("9S 9H 9D", {}, "IMPURE_SEQUENCE"),
        ("7S 7H 7D", {}, "SET"),
        ("7S 7H 7D 7C", {}, "SET"),
        ("7S 7H JK", {}, "SET"),
        ("7S 7H JK 9S", {}, "SET"),
        ("7S 7H JK JK 9S", {"long_sets": True}, "SET"),
        ("12S 13S 1S", {"ace_high": True}, "PURE_SEQUENCE"),
        ("1S 2S 3S", {"ace_high": True}, "PURE_SEQUENCE"),
        ("12S JK 1S", {"ace_high": True}, "IMPURE_SEQUENCE"),
        (HEARTS, {"ace_high": True}, "PURE_SEQUENCE"),
        ("7H JK 9C", {"joker_melds": False}, "IMPURE_SEQUENCE"),
        ("7S 7H JK", {"max_meld_jokers": 1}, "SET"),
        ("8H 9H 10H", {"max_meld_jokers": 1}, "PURE_SEQUENCE"),
        ("7H 7H 7H", TRIPLES, "PURE_SEQUENCE"),
        ("9H 9H 9H", TRIPLES, "PURE_SEQUENCE"),
        ("9H 9H 9H", TRIPLES | {"wild_keeps_pure": False}, "IMPURE_SEQUENCE"),
    ],
)
def test_a_meld_gets_its_best_reading(tiles, rules, expected):
    meld = group(tiles, wild="9", **rules)
    assert (kind(meld), faults(meld)) == (expected, set())


def test_a_wild_ace_is_in_its_own_place_at_either_end():
    assert kinds(grouped("AS 2S 3S / QH KH AH", wild="A", preset="cards13")) == ["PURE_SEQUENCE"] * 2
    assert kinds(grouped("AS 2S 3S / QH KH AH", wild="A")) == ["PURE_SEQUENCE", "IMPURE_SEQUENCE"]


@pytest.mark.parametrize(
    ("tiles", "rules", "fault"),
    [
        ("3H", {}, "TOO_SHORT"),
        ("3H 4H", {}, "TOO_SHORT"),
        ("JK 9C", {}, "TOO_SHORT"),
        ("7S 7H 7D 7C JK", {}, "TOO_LONG"),
        ("7S 7H JK JK 9S", {}, "TOO_LONG"),
        (f"{HEARTS} JK", {}, "TOO_LONG"),
        (f"{HEARTS} JK", {"ace_high": True}, "TOO_LONG"),
        ("7S 7S 7H", {}, "REPEATED_SUIT"),
        ("7S 7S 7H JK", {"long_sets": True}, "REPEATED_SUIT"),
        ("3H 4H 6H", {}, "GAP"),
        ("4H JK 7H", {}, "GAP"),
        ("3H 4H 4H 5H", {}, "REPEATED_NUMBER"),
        ("12S 13S 1S", {}, "WRAPS_AROUND"),
        ("13S 1S 2S", {}, "WRAPS_AROUND"),
        ("13S 1S 2S", {"ace_high": True}, "WRAPS_AROUND"),
        ("13S JK 2S", {"ace_high": True}, "WRAPS_AROUND"),
        ("3H 4D 5H", {}, "MIXED_TILES"),
        ("3H JK 5S", {}, "MIXED_TILES"),
        ("JK JK 9C", {"joker_melds": False}, "JOKERS_ALONE"),
        ("9S 9H 9D", {"joker_melds": False}, "JOKERS_ALONE"),
        ("JK JK JK", TRIPLES | {"joker_melds": False, "printed_jokers": 3}, "JOKERS_ALONE"),
        ("7H JK JK", {"max_meld_jokers": 1}, "TOO_MANY_JOKERS"),
        ("8S 9S JK", {"max_meld_jokers": 1}, "TOO_MANY_JOKERS"),
        ("7S 7H JK 9C", {"max_meld_jokers": 1}, "TOO_MANY_JOKERS"),
        ("9S 9H 9D", {"max_meld_jokers": 2}, "TOO_MANY_JOKERS"),
        ("7H 7H JK", TRIPLES, "JOKER_IN_TRIPLE"),
        ("7H 7H 7H 9C", TRIPLES, "JOKER_IN_TRIPLE"),
    ],
)
def test_a_group_that_is_no_meld_says_why(tiles, rules, fault):
    checked = group(tiles, wild="9", **rules)
    assert (kind(checked), faults(checked)) == ("INVALID", {fault})
    assert (checked.tiles, checked.stands_for) == (tiles.split(), [])
    assert checked.faults[0].message
    assert set(checked.faults[0].tiles) <= set(tiles.split())


def test_the_ace_is_not_at_both_ends_of_one_sequence():
    assert kind(group(f"{HEARTS} 1H", ace_high=True)) == "INVALID"


@pytest.mark.parametrize(("tiles", "culprit"), [("7D 7S#a 7H 7s#b", "7s#b"), ("3H 4H#a 5H 4h#b", "4h#b")])
def test_a_fault_points_at_the_repeated_tile(tiles, culprit):
    (fault,) = group(tiles).faults
    assert culprit in fault.tiles
    assert tiles.split()[0] not in fault.tiles


@pytest.mark.parametrize(
    ("in_order", "rules", "stands_for"),
    [
        ("3H 4H 5H", {}, "3H 4H 5H"),
        ("8H 9H 10H", {}, "8H 9H 10H"),
        ("8H 9S 10H", {}, "8H 9H 10H"),
        ("3H 4H 9S", {}, "3H 4H 5H"),
        ("3H JK 5H JK", {}, "3H 4H 5H 6H"),
        ("7H JK JK", {}, "7H 8H 9H"),
        ("JK 12S 13S", {}, "11S 12S 13S"),
        ("JK 11S 12S JK", {}, "10S 11S 12S 13S"),
        ("12S 13S JK", {"ace_high": True}, "12S 13S 1S"),
        ("JK 12S 13S JK", {"ace_high": True}, "11S 12S 13S 1S"),
        ("12S 13S 1S", {"ace_high": True}, "12S 13S 1S"),
        ("JK 13S 1S", {"ace_high": True}, "12S 13S 1S"),
        ("1S JK JK", {"ace_high": True}, "1S 2S 3S"),
    ],
)
def test_a_sequence_comes_back_in_playing_order_however_it_is_sent(in_order, rules, stands_for):
    for tiles in permutations(in_order.split()):
        meld = group(" ".join(tiles), wild="9", **rules)
        assert (meld.tiles, meld.stands_for) == (in_order.split(), stands_for.split())


def test_a_wild_tile_keeps_its_own_place_beside_another_joker():
    assert group("JK 9H 8H 10H", wild="9").tiles == ["8H", "9H", "10H", "JK"]


@pytest.mark.parametrize(
    ("tiles", "stands_for"),
    [
        ("7C 7S 7H", ["7C", "7S", "7H"]),
        ("7D JK 7C", ["7D", "7S", "7C"]),
        ("JK 7S 9C 7D", ["7H", "7S", "7C", "7D"]),
        ("7S 7H 7D JK JK", ["7S", "7H", "7D", "7C", ""]),
        ("JK JK 9C", ["", "", ""]),
    ],
)
def test_other_melds_keep_their_order_and_jokers_fill_the_missing_suits(tiles, stands_for):
    meld = group(tiles, wild="9", long_sets=True)
    assert (meld.tiles, meld.stands_for) == (tiles.split(), stands_for)


def test_groups_come_back_in_the_order_sent_with_empty_ones_in_place():
    rack = grouped("7S 7H 7D / 2C / / 3H 4H 5H", "13D 1S")
    assert [checked.tiles for checked in rack.groups] == [["7S", "7H", "7D"], ["2C"], [], ["3H", "4H", "5H"]]
    assert rack.ungrouped == ["13D", "1S"]


def test_groups_hold_from_one_tile_to_a_hand_and_one_more():
    assert grouped("", "2C").points == 2
    assert grouped(HEARTS, "2C 3C").points == 5
    for show, ungrouped in [("", ""), (" / ", ""), (HEARTS, "2C 3C 4C")]:
        with refused("WRONG_TILE_COUNT", "layout"):
            grouped(show, ungrouped)


@pytest.mark.parametrize(
    ("last", "complete"), [("2C 3C 4C 5C", False), ("2C 3C 4C 5C 6C", True), ("2C 3C 4C 5C 6C 7C", False)]
)
def test_only_a_whole_hand_is_complete(last, complete):
    rack = grouped(f"3H 4H 5H / 7S 8S JK / 11C 11D 11H / {last}")
    assert (rack.complete, faults(rack)) == (complete, set() if complete else {"NOT_HAND_SIZE"})


@pytest.mark.parametrize(
    ("show", "expected"),
    [
        ("3H 4H 5H / 7S 8S JK / 11C 11D 11H 11S / 2C 2D 2H 2S", {"NO_LONG_SEQUENCE"}),
        ("3H 4H 5H 6H / 7S 8S JK / 11C 11D 11H / 2C 2D 2H 2S", set()),
        ("3H 4H 5H / 6S 7S 8S JK / 11C 11D 11H / 2C 2D 2H 2S", set()),
    ],
)
def test_a_house_may_want_one_sequence_of_four_pure_or_not(show, expected):
    rack = grouped(show, long_sequence=4)
    assert (rack.complete, faults(rack)) == (not expected, expected)
