"""Skipped turns, forfeits, and a wrong show that ends the round."""

from rummy_solver import Round
from tests.support.hands import SOLVER, refused
from tests.support.rounds import advice, idle_turn, outcomes, played_out, wrong_show


def test_a_skipped_turn_passes_and_a_drop_after_it_is_still_a_first_drop():
    round = Round(rules="cards13")
    first = round.turn
    round.skip()
    idle_turn(round)
    round.drop()
    assert round.points[first] == 20


def test_a_round_of_skips_is_void():
    round = Round()
    for _ in range(300):
        round.skip()
    assert (round.turn, round.points) == (None, [0, 0])


def test_a_forfeit_out_of_turn_does_not_disturb_the_turn():
    round = Round(rules={"preset": "cards13", "forfeit_points": 55}, players=3)
    turn, leaver = round.turn, (round.turn + 1) % 3
    drawn = round.draw_closed().tile
    round.forfeit(leaver)
    assert (round.turn, round.has_drawn) == (turn, True)
    round.discard(drawn)
    assert round.turn == (leaver + 1) % 3
    with refused("ILLEGAL_MOVE", quoting=["already left"]):
        round.forfeit(leaver)
    assert played_out(round).points[leaver] == 55
    assert SOLVER.review_round(**round.record(turn), options={"level": "club"}).decisions


def test_the_last_player_in_wins_even_in_the_middle_of_a_turn():
    round = Round()
    turn = round.turn
    round.draw_closed()
    round.forfeit(1 - turn)
    assert (round.turn, outcomes(round)[turn], round.points[1 - turn]) == (None, "WON", 80)


def test_the_tiles_that_a_leaver_took_are_not_live():
    round = Round(players=3)
    taken = round.draw_open().tile
    round.forfeit()
    assert [player.holding for player in round.view()["table"].left] == [[taken]]
    assert len(advice(round).choices) == 1

    hand = {"wild": "none", "tiles": "3H 4H 5H 7S 8S 9S 11C 11D 11H 11S 2C 3C 13D 13S 13H"}
    best = SOLVER.suggest_discard(**hand, table={"left": [{"holding": "4C 4C"}]}).candidates
    assert {out.live for candidate in best for out in candidate.outs if out.tile == "4C"} == {0}
    with refused("TOO_MANY_COPIES", "table.left[0].holding"):
        SOLVER.suggest_discard(**hand, table={"left": [{"holding": "3H 3H"}]})
    with refused("BAD_RULE", "table.left"):
        SOLVER.suggest_discard(**hand, table={"left": [{}] * 3})


def test_a_round_is_void_once_forfeits_leave_nothing_to_draw():
    round = Round(rules={"preset": "cards13", "decks": 1, "printed_jokers": 3}, players=4)
    round.draw_closed()
    left = round.forfeit().seat
    assert (round.turn, round.points) == (None, [80 * (seat == left) for seat in range(4)])


def test_a_wrong_show_may_end_the_round_and_the_scores_agree():
    rules = {"preset": "cards13", "wrong_show_ends_round": True}
    round = Round(rules=rules, players=4)
    round.drop()
    wrong_show(round)
    assert (round.turn, sorted(round.points)) == (None, [0, 0, 20, 80])
    seats = [{"outcome": outcome} for outcome in round.outcomes]
    scores = SOLVER.score_round(rules=rules, wild="none", seats=seats, scoring="chips").seats
    assert [(seat.total, seat.gain) for seat in scores] == [(-points, 0) for points in round.points]
    with refused("ILLEGAL_MOVE", "seats", quoting=["no winner"]):
        SOLVER.score_round(rules=rules, wild="none", seats=[{"outcome": "won"}, {"outcome": "wrong_show"}])


def test_a_pool_does_not_count_chips():
    with refused("BAD_OPTION", "pool_limit"):
        SOLVER.score_round(
            wild="none", seats=[{"outcome": "won"}, {"outcome": "forfeit"}], scoring="chips", pool_limit=101
        )
