"""Positions with one plainly right move, which every sound level must find."""

import pytest

from rummy_solver import Round, Solver
from rummy_solver.v1.advice_pb2 import ACTION_DRAW_CLOSED, ACTION_DRAW_OPEN, ACTION_DROP

MELDS = "3H 4H 5H 7S 8S 9S 11C 11D 11H"
CARD_MELDS = "3H 4H 5H 7S 8S 9S JC JD JH"

sound_levels = pytest.mark.parametrize("level", ["club", "expert", "master"])

DISCARDS = {
    "a live wait beats a dead one": (
        dict(tiles=f"{MELDS} 11S 6H 5C 6C 5D 6D", table={"open_pile": "4C 4C 7C 7C"}),
        {"5C", "6C"},
    ),
    "and the other way round": (
        dict(tiles=f"{MELDS} 11S 6H 5C 6C 5D 6D", table={"open_pile": "4D 4D 7D 7D"}),
        {"5D", "6D"},
    ),
    "tiles that an opponent holds are dead too": (
        # It is not the next player, who would be likely to take a diamond.
        dict(
            tiles=f"{MELDS} 11S 6H 5C 6C 5D 6D", table={"open_pile": "4D 7D", "opponents": [{}, {"holding": "4D 7D"}]}
        ),
        {"5D", "6D"},
    ),
    "an open end beats a gap": (dict(tiles=f"{MELDS} 11S 6H 3C 5C 3D 4D"), {"3C", "5C"}),
    "a lone tile goes before a useful one": (dict(tiles=f"{MELDS} 2C 3C 4C 6C 7C 13D", wild="10"), {"13D"}),
    "late in a round, the dearer of two lone tiles goes": (
        dict(tiles="3H 4H 5H 7S 8S 9S 5C 5D 5S 2D 3D 13C 1C 8H 9H", table={"turns_taken": 5}),
        {"13C"},
    ),
    "a joker stays, dear as it is": (dict(tiles="JK 1S 4S 7S 10S 13S 2H 5H 8H 11H 3D 6D 9D 12D 1C"), None),
    "the only start on a pure sequence stays": (
        dict(tiles="9H 10H JK JK 2S 2D 2C 5S 5D 5C KS KD AC 8C", rules="cards13"),
        {"KS", "KD", "AC", "8C"},
    ),
    **{
        f"a player who took {holding} is not fed": (
            dict(
                tiles="3H 4H 5H 2S 3S 4S 6C 6D 6H 2C 3C 4C QS JD",
                rules="cards13",
                wild="8",
                table={"turns_taken": 3, "opponents": [{"holding": holding, "discarded": "7H 5D 9C"}]},
            ),
            {safe},
        )
        for holding, safe in [("10S JS", "JD"), ("9D 10D", "QS")]
    },
}

DRAWS = {
    "a joker is taken": (dict(tiles=f"{MELDS} 2C 6D 13S 9C 1D", table={"open_pile": "JK"}), ACTION_DRAW_OPEN),
    "a tile that makes the pure sequence is taken": (
        dict(tiles="9H 10H JK 2S 2D 2C 5S 5D KS KD AC 8C 4H", rules="cards13", table={"open_pile": "JH"}),
        ACTION_DRAW_OPEN,
    ),
    "a dear stranger is left": (
        dict(tiles="3H 4H 5H 7S 8S 2C 2D 6D 5D 1S 9C 8C 4S 6H", table={"open_pile": "13D"}),
        ACTION_DRAW_CLOSED,
    ),
    "a hopeless hand is dropped at a full table": (
        dict(tiles="AS 5S 9S KS 2H 6H 10H 3D 7D JD 4C 8C QC", rules="cards13", table={"opponents": [{}] * 5}),
        ACTION_DROP,
    ),
    "a good hand is played": (
        dict(tiles=f"{CARD_MELDS} JK 2C 6D 9C", rules="cards13", table={"open_pile": "KD"}),
        ACTION_DRAW_CLOSED,
    ),
}


@sound_levels
@pytest.mark.parametrize(("position", "right"), DISCARDS.values(), ids=DISCARDS)
def test_the_plainly_right_discard(position, right, level):
    discard = Solver().suggest_discard(**{"wild": "none"} | position, options={"level": level}).discard
    assert discard in (right or set(position["tiles"].split()) - {"JK"})


@sound_levels
@pytest.mark.parametrize(("position", "right"), DRAWS.values(), ids=DRAWS)
def test_the_plainly_right_draw(position, right, level):
    assert Solver().suggest_draw(**position, wild="none", options={"level": level}).action == right


def test_what_an_opponent_took_and_threw_moves_the_feed_risk():
    def risk(opponent):
        table = {"turns_taken": 3, "opponents": [opponent]}
        reply = Solver().suggest_discard(tiles=f"{MELDS} 2C 3C 6D 1S 13C 9D", wild="4", table=table)
        return next(candidate.feed_risk for candidate in reply.candidates if candidate.tile == "9D")

    assert risk({"holding": "7D 8D", "discarded": "13H 12H 1C"}) > 2 * risk({"discarded": "13H 12H 9D"})


def test_weak_levels_err_more_often_the_weaker_they_are():
    def mistakes(level):
        count = 0
        for seed in range(200):
            round = Round(seed=seed)
            round.draw_closed()
            reply = Solver().suggest_discard(**round.view(), options={"level": level, "seed": seed})
            count += reply.discard != reply.candidates[0].tile
        return count

    assert mistakes("beginner") > mistakes("casual") > mistakes("club") == 0


@pytest.mark.parametrize("level", ["beginner", "club", "master"])
@pytest.mark.parametrize("open_pile", ["", "KD"])
def test_a_hand_dealt_complete_wins_with_either_draw(level, open_pile):
    position = dict(tiles=f"{CARD_MELDS} 2C 3C 4C 5C", wild="none", rules="cards13", table={"open_pile": open_pile})
    reply = Solver().suggest_draw(**position, options={"level": level})
    assert reply.action != ACTION_DROP
    assert {choice.outlook.win_probability for choice in reply.choices if choice.action != ACTION_DROP} == {1}


def test_a_weak_level_never_throws_back_the_tile_it_took():
    position = dict(tiles=f"{MELDS} 2C 3C 6D 1S 12S 12C", wild="none", rules={"discard_just_picked": True})

    def discards(**picked):
        return {Solver().suggest_discard(**position, **picked, options=each).discard for each in options}

    options = [{"level": "beginner", "seed": seed} for seed in range(50)]
    assert "6D" in discards()
    assert "6D" not in discards(just_picked="6D")
