import random

import pytest

from rummy_solver import Round
from rummy_solver.v1.round_pb2 import ScoreItemCode
from tests.support.hands import SCATTERED_HAND, SOLVER, WINNING_HAND, WINNING_SHOW, layout, refused
from tests.support.rounds import advice, outcomes, wrong_show

WON = {"outcome": "won"}
# 13 cards each. At best the first pays for KD, and the second has no meld.
ONE_SHORT = "3H 4H 5H / 7S 8S 9S / JC JD JH / 2C 3C 4C / KD"
NO_MELD = "AS 4S 7S 10S KS 3H 5H 8H JH 3D 6D 9D QD"
COMPLETE = "3H 4H 5H 7S 8S 9S JC JD JH 2C 3C 4C 5C"


def score(*seats, pool_limit=0, wild="none", **rules):
    return SOLVER.score_round(seats=seats, wild=wild, pool_limit=pool_limit, rules=rules).seats


def lost(tiles, **fields):
    return {"outcome": "lost", "tiles": tiles.replace("/", ""), **fields}


def items(seat):
    assert seat.points == sum(item.points for item in seat.items)
    assert all(item.message for item in seat.items)
    return {ScoreItemCode.Name(item.code).removeprefix("SCORE_ITEM_CODE_"): item.points for item in seat.items}


@pytest.mark.parametrize(
    ("seat", "rules", "expected"),
    [
        (lost(ONE_SHORT), {}, {"TILES": 10}),
        (lost(NO_MELD), {}, {"TILES": 95, "CAP": -15}),
        (lost(NO_MELD), {"max_points": 0}, {"TILES": 95}),
        (lost(NO_MELD), {"no_pure_points": 60}, {"NO_PURE_SEQUENCE": 60}),
        (lost(NO_MELD), {"no_pure_points": 100}, {"NO_PURE_SEQUENCE": 100, "CAP": -20}),
        (lost(COMPLETE), {}, {"COMPLETE_HAND": 2}),
        (lost(NO_MELD, had_no_turn=True), {}, {"TILES": 95, "CAP": -15, "DEAL_SHOW": -40}),
        (lost(NO_MELD, had_no_turn=True), {"max_points": 0}, {"TILES": 95, "DEAL_SHOW": -48}),
        (lost(NO_MELD, had_no_turn=True), {"deal_show_half": False}, {"TILES": 95, "CAP": -15}),
        (lost(ONE_SHORT.replace("KD", "3D"), had_no_turn=True), {}, {"TILES": 3, "DEAL_SHOW": -1}),
        (lost(COMPLETE, had_no_turn=True), {}, {"COMPLETE_HAND": 2}),
        ({"outcome": "wrong_show"}, {}, {"WRONG_SHOW": 80}),
        ({"outcome": "wrong_show", "tiles": NO_MELD + " 9C"}, {"wrong_show_points": 100}, {"WRONG_SHOW": 100}),
        ({"outcome": "first_drop", "had_no_turn": True}, {}, {"FIRST_DROP": 20}),
        ({"outcome": "middle_drop"}, {}, {"MIDDLE_DROP": 40}),
        ({"outcome": "middle_drop"}, {"middle_drop_points": 50}, {"MIDDLE_DROP": 50}),
    ],
)
def test_each_item(seat, rules, expected):
    winner, loser = score(WON, seat, preset="cards13", **rules)
    assert (items(winner), items(loser)) == ({}, expected)


def test_tile_rummy_has_no_cap_and_charges_for_a_loose_joker():
    # 92 at face value, with 25 in place of the wild 13.
    _, loser = score(WON, lost(SCATTERED_HAND, layout=[]), wild="13")
    assert items(loser) == {"TILES": 92 - 13 + 25}


def test_a_layout_is_scored_as_grouped_and_tiles_alone_at_best():
    badly = layout("3H 4H 5H / 7S 8S 9S JC / JD JH / 2C 3C 4C", "KD")
    seats = lost(ONE_SHORT), {"outcome": "lost", "layout": badly}
    _, at_best, as_grouped = score(WON, *seats, preset="cards13")
    assert (at_best.points, at_best.arrangement.ungrouped) == (10, ["KD"])
    assert (as_grouped.points, as_grouped.arrangement.groups[2].tiles) == (64, ["JD", "JH"])


def test_a_total_that_reaches_the_limit_is_eliminated():
    shows = [{"outcome": "wrong_show", "total": total} for total in (20, 21, -100)]
    seats = score(WON | {"total": 100}, *shows, pool_limit=101)
    assert [(seat.total, seat.eliminated) for seat in seats] == [(100, False), (100, False), (101, True), (-20, False)]
    assert not any(seat.eliminated for seat in score(WON, *shows))


def test_a_winner_may_show_with_the_finish_tile():
    winner, _ = score(WON | {"tiles": WINNING_HAND + " 13D", "layout": layout(WINNING_SHOW)}, lost(SCATTERED_HAND))
    assert winner.arrangement.complete


def test_the_last_player_in_needs_no_valid_hand():
    winner, _ = score(WON | {"tiles": SCATTERED_HAND}, {"outcome": "wrong_show"})
    assert (winner.points, winner.arrangement.complete) == (0, False)


@pytest.mark.parametrize(
    ("seats", "reason", "field", "words"),
    [
        ([WON, WON], "ILLEGAL_MOVE", "seats", "has 2"),
        ([lost(WINNING_HAND), lost(SCATTERED_HAND)], "ILLEGAL_MOVE", "seats", "has 0"),
        ([WON], "BAD_RULE", "seats", "1"),
        ([WON] + [{"outcome": "wrong_show"}] * 4, "BAD_RULE", "seats", "5"),
        ([WON | {"tiles": SCATTERED_HAND}, lost(WINNING_HAND)], "ILLEGAL_MOVE", "seats[0].outcome", "not a valid show"),
        ([WON, {"outcome": "first_drop"}], "ILLEGAL_MOVE", "seats[1].outcome", "first_drop_points"),
        ([WON, {"outcome": "middle_drop"}], "ILLEGAL_MOVE", "seats[1].outcome", "middle_drop_points"),
        ([WON, *[lost(SCATTERED_HAND)] * 3], "TOO_MANY_COPIES", "seats[3].tiles", "1S"),
        ([WON, {}], "BAD_OPTION", "seats[1].outcome", "required"),
        ([WON, {"outcome": 99}], "BAD_OPTION", "seats[1].outcome", "99"),
        ([WON, {"outcome": "lost"}], "WRONG_TILE_COUNT", "seats[1].tiles", "0"),
        ([WON, lost(SCATTERED_HAND + " 5C")], "WRONG_TILE_COUNT", "seats[1].tiles", "15"),
        ([WON, lost("7X")], "UNKNOWN_TILE", "seats[1].tiles", "7X"),
        ([WON, lost(SCATTERED_HAND, layout=["JK"])], "TILES_DIFFER", "seats[1].layout", "JK"),
        ([WON, {"outcome": "wrong_show", "had_no_turn": True}], "ILLEGAL_MOVE", "seats[1].had_no_turn", "turn"),
        ([WON, {"outcome": "wrong_show", "total": 2**31 - 1}], "BAD_OPTION", "seats[1].total", "2147483647"),
    ],
)
def test_an_impossible_round(seats, reason, field, words):
    with refused(reason, field, quoting=[words]):
        score(*seats)


def play_erratically(round, chance, may_drop):
    while round.turn is not None:
        if not round.has_drawn and chance.random() < 0.02:
            round.drop() if may_drop and chance.random() < 0.5 else wrong_show(round)
        else:
            round.follow(advice(round))


@pytest.mark.parametrize(
    ("rules", "most_players"),
    [
        ({"preset": "tiles"}, 4),
        ({"preset": "cards13"}, 6),
        ({"preset": "cards13", "exemption": "two_sequences", "no_pure_points": 90, "printed_jokers": 4}, 6),
    ],
)
def test_it_agrees_with_a_hundred_played_rounds(rules, most_players):
    chance, seen = random.Random(0), set()
    for seed in range(100):
        round = Round(rules=rules, players=chance.randint(2, most_players), seed=seed)
        play_erratically(round, chance, may_drop=rules["preset"] == "cards13")
        views = [round.view(seat) for seat in range(len(round.points))]
        seats = [
            {"outcome": outcome, "tiles": view["tiles"], "had_no_turn": view["table"].turns_taken == 0}
            for outcome, view in zip(round.outcomes, views, strict=True)
        ]
        assert [seat.points for seat in score(*seats, wild=views[0]["wild"], **rules)] == round.points
        seen.update(outcomes(round))
    assert len(seen) == (5 if rules["preset"] == "cards13" else 3)


def test_it_agrees_with_a_round_won_before_the_loser_had_a_turn():
    rounds = (Round(rules="cards13", seed=seed) for seed in range(5000))
    round = next(each for each in rounds if each.draw_closed() and SOLVER.check_declaration(**hand(each)).valid)
    winner = round.declare().seat
    loser = hand(round, 1 - winner)
    _, settled = score(WON, lost(" ".join(loser["tiles"]), had_no_turn=True), wild=loser["wild"], preset="cards13")
    assert settled.points == round.points[1 - winner] == SOLVER.arrange_hand(**loser).arrangement.points // 2


def hand(round, seat=None):
    return {name: value for name, value in round.view(seat).items() if name != "table"}
