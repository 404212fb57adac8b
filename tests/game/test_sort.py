"""The sort button's arrangement, and `needs`. The Rust tests prove their promises against the reference solver."""

import pytest

from tests.support.hands import SOLVER, arranged, group, grouped


def sort(tiles, **fields):
    return [" ".join(each.tiles) for each in arranged(tiles, goal="nearest_win", **fields).arrangement.groups]


def needs(checked):
    return {need.tile: need.live for need in checked.needs}


def test_a_joker_makes_the_second_sequence_before_a_set():
    assert sort("3H 4H 5H 2C 4C 13S 13D JK 1D 6S 7D 9H 10S 11C") == ["3H 4H 5H", "2C JK 4C", "13S 13D"]


def test_a_joker_leaves_the_only_start_on_a_pure_sequence():
    assert sort("6H 7H 2S 2D JK 1H 3C 5S 8D 9C 10S 11H 12D 13C") == ["2S 2D JK", "6H 7H"]


def test_two_jokers_finish_two_pairs():
    assert sort("3H 4H 5H 7S 8S 2C 2D JK JK 13S 10H 11D 6C 9C") == ["3H 4H 5H", "7S 8S JK", "2D 2C JK"]


def test_a_start_comes_before_pairs_for_sets():
    assert sort("5H 6H 5D 6S 1S 2H 3C 8D 9S 10H 11D 12S 13H 7C") == ["5H 6H"]


def test_a_long_run_is_cut_only_for_the_second_sequence():
    run = "3C 4C 5C 6C 7C 8C"
    assert sort(f"{run} 1S 2D 9H 10S 11D 12H 13S 5H") == ["3C 4C 5C", "6C 7C 8C"]
    assert sort(f"{run} 1S 2S 3S 9H 10S 11D 12H 13S") == [run, "1S 2S 3S"]


def test_a_spare_wild_tile_joins_two_runs():
    assert sort("2D 3D 4D 5D 6D 7D 8D 9D 1S 2S 3S 4S 5S 11C", wild="6", long_sequence=4)[0] == "2D 3D 4D 5D 6D 7D 8D 9D"


def test_a_spare_joker_waits_beside_a_tile_while_a_show_has_a_place_for_them():
    melds = "3H 4H 5H 7S 8S 9S 11S 11H 11D"
    assert sort(f"{melds} JK 1D 6C 13C 2S")[-1] == "6C JK"
    assert sort(f"{melds} 2H 6H 10S JK 13C") == ["2H 3H 4H 5H 6H", "7S 8S 9S 10S", "11S 11H 11D JK"]


def test_no_pair_waits_for_a_tile_that_cannot_come():
    hand = "3H 4H 5H 7S 9S 1D 2C 6C 10H 11D 12C 13S 13H 13D"
    assert "7S 9S" in sort(hand, wild="8", decks=1)
    assert "7S 9S" not in sort(hand, wild="8S", decks=1)


@pytest.mark.parametrize(
    ("tiles", "fields", "expected"),
    [
        ("6H 7H", {}, {"5H": 2, "8H": 2}),
        ("6H 7H", {"wild": "8H"}, {"5H": 2, "8H": 1}),
        ("6H 7H", {"wild": "8", "wild_keeps_pure": False}, {"5H": 2}),
        ("3H 4H 6H 7H", {}, {"5H": 2}),
        ("1S JK", {}, {"1H": 2, "1D": 2, "1C": 2, "2S": 2, "3S": 2}),
        ("KS AS", {"preset": "cards13"}, {"QS": 2}),
        ("7H 7H", {"decks": 3, "triples": True}, {"7H": 1}),
        ("7C 11C", {}, {}),
        ("6H 7H 8H", {}, {}),
    ],
)
def test_needs_are_the_tiles_that_would_make_a_meld(tiles, fields, expected):
    assert needs(group(tiles, **fields)) == expected


def test_needs_count_the_whole_hand():
    assert needs(grouped("6H 7H", "5H 8H 8H").groups[0]) == {"5H": 1}


def test_a_wrong_show_counts_its_finish_tile_as_seen():
    show = ["6H 7H", "1S 2S 3S 4S", "1D 2D 3D 4D", "1C 2C 3C 4C"]
    verdict = SOLVER.check_declaration(layout=show, finish_tile="5H", wild="none")
    assert needs(verdict.arrangement.groups[0]) == {"5H": 1, "8H": 2}


def test_a_group_of_every_held_tile_has_no_needs():
    assert needs(group("1H 2H 3H 4H 5H 6H 7H 8H 9H 10H 11H 12H 13H JK JK")) == {}
