"""What a hand costs as grouped, with 9s wild."""

import pytest

from tests.support.hands import grouped


def points(show, ungrouped="", **rules):
    return grouped(show, ungrouped, wild="9", **rules).points


def test_tiles_outside_melds_cost_their_number():
    assert points("3H 4H 5H / 7S 7H 7D / 12C 13C", "1D 10S") == 36


def test_court_cards_and_aces_cost_ten():
    assert points("", "AS JS QH KD 10C 2C", tile_values="tens") == 52


def test_a_joker_costs_nothing_in_a_meld_and_25_outside():
    assert points("3H JK 5H / 7S 7H 9D") == 0
    assert points("JK 2C", "9D") == 52
    assert points("JK 2C", "9D", joker_points=0) == 2


def test_there_is_no_cap_unless_the_rules_set_one():
    courts = "13S 13H 13D 13C 12S 12H 12D 12C"
    assert points("", courts) == 100
    assert points("", courts, max_points=80) == 80
    assert points("", "2C", max_points=80) == 2


@pytest.mark.parametrize(
    ("show", "any_meld", "pure_first", "two_sequences"),
    [
        ("7S 7H 7D", 2, 23, 23),
        ("3S JK 5S / 7S 7H 7D", 2, 56, 56),
        ("3S JK 5S / 3D 9S 5D", 2, 68, 68),
        ("3H 4H 5H / 7S 7H 7D", 2, 23, 35),
        ("8H 9H 10H / 7S 7H JK", 2, 41, 84),
        ("3H 4H 5H / 3S JK 5S / 7S 7H 7D", 2, 2, 2),
        ("3H 4H 5H / JK JK 9C / 7S 7H 7D", 2, 2, 2),
    ],
)
def test_exemption_decides_which_melds_are_free(show, any_meld, pure_first, two_sequences):
    costs = [points(show, "2C", exemption=rule) for rule in ("any_meld", "pure_first", "two_sequences")]
    assert costs == [any_meld, pure_first, two_sequences]


def test_a_group_shows_what_it_costs_now():
    def costs(show):
        return [group.points for group in grouped(show, preset="cards13").groups]

    assert costs("3H 4H 5H / 7S 7H 7D / KC QC") == [0, 21, 20]
    assert costs("3H 4H 5H / 7S 7H 7D / KC QC JK") == [0, 0, 0]


def test_a_hand_with_no_pure_sequence_may_have_a_flat_score():
    assert points("3S JK 5S", "2C", no_pure_points=70) == 70
    assert points("", "13S 13H 13D", no_pure_points=5) == 5
    assert points("3S JK 5S", "2C", no_pure_points=70, max_points=60) == 60
    assert points("3S 4S 5S", "2C", no_pure_points=70) == 2
