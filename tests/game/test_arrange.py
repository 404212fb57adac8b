"""ArrangeHand."""

import pytest

from tests.support.hands import SCATTERED_HAND, WINNING_HAND, arranged, kind, kinds, refused, tiles_of

GOALS = ["fewest_points", "nearest_win"]


def groups(reply):
    return {" ".join(sorted(group.tiles)): kind(group) for group in reply.arrangement.groups}


def test_the_default_goal_is_the_fewest_points():
    hand = "11H 12H 13H 13S 13D 1C 2C 4D 5S 7C 8D 10S 3S 6H"
    reply = arranged(hand)
    assert reply == arranged(hand, goal="fewest_points")
    assert (groups(reply), reply.arrangement.points) == ({"13D 13H 13S": "SET"}, 69)


def test_the_exemption_changes_which_meld_is_best():
    reply = arranged("11H 12H 13H 13S 13D 1C 2C 4D 5S 7C 8D 10S 3S 6H", exemption="pure_first")
    assert (groups(reply)["11H 12H 13H"], reply.arrangement.points) == ("PURE_SEQUENCE", 72)


def test_a_tie_goes_to_the_complete_hand():
    # Three sets and one sequence cost nothing too.
    reply = arranged("3S 4S 5S 3H 4H 5H 3D 4D 5D 9C 10C 11C 12C 13C")
    assert (reply.arrangement.points, reply.arrangement.complete, reply.distance) == (0, True, 0)


def test_a_tie_at_the_cap_goes_to_the_lower_uncapped_points():
    hand = "11H 12H 13H 13S 13D 1C 2C 4D 5S 7C 8D 10S 3S 6H"
    capped = arranged(hand, max_points=10)
    assert (capped.arrangement.points, groups(capped)) == (10, groups(arranged(hand)))


def test_a_cheap_flat_score_is_worth_breaking_the_pure_sequence_for():
    assert arranged("3H 4H 5H 13S 13D 1C 2C 4D 6S 7C 8D 10S 11H 12C", no_pure_points=5).arrangement.points == 5


def test_a_long_run_is_shown_whole_when_a_second_sequence_is_there():
    reply = arranged("1H 2H 3H 4H 5H 6H 7H 8H 3S 4S 5S 11C 11D 11S")
    assert sorted(len(group.tiles) for group in reply.arrangement.groups) == [3, 3, 8]


def test_a_long_run_is_split_to_make_the_second_sequence():
    reply = arranged("1H 2H 3H 4H 5H 6H 7H 8H 5S 5C 5D 11C 11D 11S")
    assert (reply.arrangement.complete, kinds(reply.arrangement).count("PURE_SEQUENCE")) == (True, 2)


def test_the_nearest_win_keeps_unfinished_melds_together():
    reply = arranged("3H 4H 5H 7S 8S 9S 10S 11C 11D 11H 11S 1C 2C 6D", goal="nearest_win")
    assert (reply.distance, groups(reply)["1C 2C"], reply.arrangement.ungrouped) == (1, "INVALID", ["6D"])


@pytest.mark.parametrize("goal", GOALS)
@pytest.mark.parametrize(
    ("hand", "distance"),
    [
        (WINNING_HAND, 0),
        (WINNING_HAND.replace("4H", "9D"), 1),
        (WINNING_HAND.replace("4H", "9D").replace("11D", "13S"), 2),
        ("1S 1H 1D 1C 5S 5H 5D 5C 9S 9H 9D 13S 13H 13D", 4),
    ],
)
def test_distance_counts_the_draws_to_a_show(hand, distance, goal):
    reply = arranged(hand, goal=goal)
    assert (reply.distance, reply.arrangement.complete, reply.finish_tile) == (distance, distance == 0, "")


@pytest.mark.parametrize("goal", GOALS)
def test_a_drawn_hand_that_can_be_declared_is_the_show_and_its_finish_tile(goal):
    reply = arranged(f"9d#x {WINNING_HAND}", goal=goal)
    assert (reply.finish_tile, reply.distance, reply.arrangement.complete) == ("9d#x", 0, True)
    assert tiles_of(reply.arrangement) == sorted(WINNING_HAND.split())


@pytest.mark.parametrize("goal", GOALS)
def test_any_other_drawn_hand_is_arranged_whole(goal):
    hand = f"{SCATTERED_HAND} 13C"
    reply = arranged(hand, goal=goal)
    assert (reply.finish_tile, reply.arrangement.complete) == ("", False)
    assert tiles_of(reply.arrangement) == sorted(hand.split())


def test_five_melds_of_three_cannot_be_declared():
    reply = arranged("1H 2H 3H 5S 6S 7S 9C 9D 9H 11C 11D 11S 13C 13D 13H")
    assert (reply.arrangement.points, reply.distance, reply.finish_tile) == (0, 2, "")


@pytest.mark.parametrize("hand", ["", WINNING_HAND.removesuffix("6C"), f"{WINNING_HAND} 7C 8C"])
def test_any_other_count_is_refused(hand):
    with refused("WRONG_TILE_COUNT", "tiles", quoting=["14", "15", str(len(hand.split()))]):
        arranged(hand)
