"""The sort button's arrangement. The Rust tests prove it against the reference solver."""

from tests.support.hands import arranged, kinds


def sort(tiles, **fields):
    return arranged(tiles, goal="nearest_win", **fields).arrangement


def test_finished_melds_stay_whole():
    assert sort("3H 4H 5H 6S 7S 8S 11H 11D 11C 2C 2D 9H 6D 12C", wild="9D").points == 18


def test_no_finished_meld_is_hidden_in_a_group_that_is_not_a_meld():
    sorted_ = sort("11S 11D 11C 10S 10H 7D 6S 7S 8S 10S 4D 7S 5H 6C", wild="7D")
    assert (sorted_.points, "INVALID" in kinds(sorted_)) == (15, False)


def test_an_unfinished_meld_stays_together():
    groups = sort("3H 4H 5H 7S 8S 9S 11C 11D 11H 11S 2C 3C 13D 7D").groups
    assert ["2C", "3C"] in [group.tiles for group in groups]
