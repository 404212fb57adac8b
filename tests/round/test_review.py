"""The weights may change, so these tests ask only for what any sound advice would say."""

import signal
from itertools import product

import pytest

from rummy_solver import Round
from rummy_solver.v1 import advice_pb2
from rummy_solver.v1.round_pb2 import GRADE_BEST, GRADE_BLUNDER, GRADE_GOOD
from tests.support.hands import SOLVER, WINNING_HAND, refused
from tests.support.rounds import advice, idle_turn, kind_of, played_out

OBJECTIVES = ["net_points", "fewest_points", "win"]
FAR_OFF = "3H 4H 7S 8S JK 11C 11D 1H 2C 5D 6D 13S 12C 10H"
HOPELESS = "AS 4S 7S 10S 2H 5H 8H JH 3D 6D 9D QD QC"


def review(moves, tiles=FAR_OFF, **fields):
    """Seat 0 plays first, with `9C` open. Moves read as `"0 draw_closed 7H, 0 discard 7H"`."""
    steps = (dict(zip(("seat", "kind", "tile"), move.split(), strict=False)) for move in moves.split(",") if move)
    record = {"tiles": tiles, "wild": "none", "open_tile": "9C", "players": 2, "dealer": 1}
    return SOLVER.review_round(**record | fields, moves=[step | {"seat": int(step["seat"])} for step in steps])


def codes(reasons):
    return [advice_pb2.ReasonCode.Name(reason.code).removeprefix("REASON_CODE_") for reason in reasons]


@pytest.mark.parametrize("objective", OBJECTIVES)
@pytest.mark.parametrize(("rules", "players"), [("tiles", 2), ("cards13", 3)])
def test_the_reviewer_finds_no_fault_with_its_own_play(rules, players, objective):
    options = {"objective": objective, "level": "expert"}
    round = played_out(Round(rules=rules, players=players, seed=1), **options)
    for seat in range(players):
        record = round.record(seat)
        reply = SOLVER.review_round(**record, options=options)
        own = [(index, move) for index, move in enumerate(record["moves"]) if move.seat == seat]
        assert [(each.move_index, each.played) for each in reply.decisions] == own
        assert all(each.grade == GRADE_BEST and each.best == each.played for each in reply.decisions)
        assert (reply.total_loss, reply.truncated) == (0, False)


@pytest.mark.parametrize(
    ("rules", "players", "objective"),
    [("tiles", 2, "net_points"), ("tiles", 4, "fewest_points"), ("cards13", 6, "win")],
)
def test_accuracy_puts_the_levels_in_order(rules, players, objective):
    def reviewed(level, seed):
        round = Round(rules=rules, players=players, seed=seed)
        while round.turn is not None:
            round.follow(advice(round, level="club" if round.turn else level, objective=objective))
        return SOLVER.review_round(**round.record(0), options={"objective": objective})

    def accuracy(level):
        reviews = [reviewed(level, seed) for seed in range(20)]
        return sum(each.accuracy * each.graded_moves for each in reviews) / sum(each.graded_moves for each in reviews)

    beginner, casual, club = map(accuracy, ["beginner", "casual", "club"])
    assert 40 < beginner < casual - 5 < club - 10 < 90


@pytest.mark.parametrize("moves", ["", "0 drop", "0 draw_closed 7C, 0 declare 7C"])
def test_without_a_real_choice_there_is_no_accuracy(moves):
    reply = review(moves, WINNING_HAND, rules={"first_drop_points": 20})
    assert (reply.HasField("accuracy"), reply.graded_moves) == (False, 0)


def test_passing_up_a_show_scores_nothing():
    reply = review("0 draw_closed 13D, 0 discard 13D", WINNING_HAND)
    assert (reply.HasField("accuracy"), reply.accuracy, reply.graded_moves) == (True, 0, 1)


def test_a_drop_that_is_declined_turn_after_turn_is_one_mistake():
    turn = "0 draw_closed {0}, 0 discard {0}, 1 draw_closed, 1 discard {1},"
    moves = "".join(turn.format(*tiles) for tiles in [("KC", "KH"), ("KD", "KS"), ("KH", "QH")])
    rules = {"preset": "cards13", "first_drop_points": 1, "middle_drop_points": 2}
    reply = review(moves, HOPELESS, rules=rules)
    (declined,) = (each for each in reply.decisions if kind_of(each.best) == "DROP")
    assert (declined.grade, reply.summary[:11]) == (GRADE_BLUNDER, "Drop a hand")
    assert 10 < reply.drop_loss <= declined.loss
    assert reply.total_loss == pytest.approx(sum(each.loss for each in reply.decisions), abs=1e-4)

    playing_on = review(moves, HOPELESS, rules=rules, options={"drop_margin": 1000})
    assert (playing_on.drop_loss, playing_on.accuracy, playing_on.graded_moves) == (0, reply.accuracy, 6)
    assert playing_on.total_loss == pytest.approx(reply.total_loss - reply.drop_loss, abs=1e-4)


def test_a_drop_is_graded_on_its_merits_whatever_the_margin():
    fields = {"rules": {"preset": "cards13", "first_drop_points": 1}, "options": {"drop_margin": 1000}}
    (decision,) = review("0 drop", HOPELESS, **fields).decisions
    assert (decision.grade, decision.reasons[0].stance) == (GRADE_BEST, advice_pb2.STANCE_FOR)


def test_breaking_the_only_pure_sequence_is_never_good():
    hand, grades = "2S 2D 3S 3D 3D 6D 7D 8D 9S 9C 10S JH JK", set()
    for objective, tile in product(OBJECTIVES, ["6D", "7D", "8D"]):
        options = {"objective": objective, "level": "club"}
        reply = review(f"0 draw_closed QH, 0 discard {tile}", hand, wild="8S", rules="cards13", options=options)
        grades.add(reply.decisions[1].grade)
    assert min(grades) > GRADE_GOOD


@pytest.mark.parametrize("objective", OBJECTIVES)
def test_a_thrown_joker_is_a_blunder_and_the_worst_discard(objective):
    def thrown(tile):
        return review(f"0 draw_closed 1S, 0 discard {tile}", options={"objective": objective}).decisions[1]

    joker = thrown("JK")
    assert (joker.grade, codes(joker.reasons)[0]) == (GRADE_BLUNDER, "THROWS_JOKER")
    assert joker.best.tile != "JK"
    assert joker.best_reasons
    assert all(thrown(tile).loss < joker.loss for tile in FAR_OFF.split() if tile != "JK")


def test_the_loss_is_the_difference_in_the_advice():
    reply = review("0 draw_open, 0 discard 4H")
    table = {"opponents": [{}], "turns_taken": 0, "closed_count": 76}
    hint = SOLVER.suggest_discard(tiles=FAR_OFF + " 9C", wild="none", table=table, just_picked="9C")
    values = {candidate.tile: candidate.outlook.value for candidate in hint.candidates}
    draw, discard = reply.decisions
    assert (discard.best.tile, discard.loss) == (hint.discard, pytest.approx(values[hint.discard] - values["4H"]))
    assert (draw.played.tile, draw.tiles, discard.tiles) == ("9C", FAR_OFF.split(), [*FAR_OFF.split(), "9C"])
    assert reply.total_loss == pytest.approx(draw.loss + discard.loss)


def test_a_draw_is_judged_without_hindsight():
    lucky, unlucky = (review(f"0 draw_closed {tile}", open_tile="JK").decisions[0] for tile in ("5H", "13D"))
    assert lucky.loss == unlucky.loss
    assert (lucky.grade, kind_of(lucky.best), lucky.best.tile) == (GRADE_BLUNDER, "DRAW_OPEN", "JK")


def test_grades_follow_the_rules_and_not_the_presets_name():
    renamed = SOLVER.get_rules(rules="cards13").rules
    renamed.preset = "tiles"
    grades = set()
    for seed in range(60):
        record = played_out(Round(rules="cards13", seed=seed), level="beginner").record(0)
        reply = SOLVER.review_round(**record, options={"level": "club"})
        assert SOLVER.review_round(**record | {"rules": renamed}, options={"level": "club"}) == reply
        grades |= {decision.grade for decision in reply.decisions}
    assert len(grades) > 3


def test_any_valid_finish_is_best():
    for tile in ("2C", "7C"):
        decision = review(f"0 draw_closed 7C, 0 declare {tile}", WINNING_HAND).decisions[1]
        assert (decision.grade, decision.best.tile) == (GRADE_BEST, tile)


@pytest.mark.parametrize("tile", ["13D", "4H"])
def test_passing_up_a_show_loses(tile):
    decision = review(f"0 draw_closed 13D, 0 discard {tile}", WINNING_HAND).decisions[1]
    assert (kind_of(decision.best), decision.best.tile, codes(decision.reasons)[0]) == ("DECLARE", "13D", "MISSES_SHOW")
    assert decision.grade == GRADE_BLUNDER


@pytest.mark.parametrize("objective", OBJECTIVES)
@pytest.mark.parametrize("tile", ["1H", "7H", "13H"])
def test_passing_up_a_show_is_a_blunder_even_if_every_discard_would_finish(objective, tile):
    hand = "1H 2H 3H 4H 5H 6H 7H 8H 9H 10H 11H 12H 13H JK"
    decision = review(f"0 draw_closed JK, 0 discard {tile}", hand, options={"objective": objective}).decisions[1]
    assert (decision.grade, kind_of(decision.best), codes(decision.reasons)) == (
        GRADE_BLUNDER,
        "DECLARE",
        ["MISSES_SHOW"],
    )
    assert decision.loss > 0 or objective == "fewest_points"


def test_passing_up_the_open_tile_that_wins_is_a_blunder():
    (decision,) = review("0 draw_closed 1S", "3H 4H 5H 7S 8S JK 11C 11D 11H 5C 6C 7C 8C 13D").decisions
    assert (decision.grade, kind_of(decision.best)) == (GRADE_BLUNDER, "DRAW_OPEN")


def test_a_servers_log_may_name_every_closed_draw():
    moves = "0 draw_closed 1S, 0 discard 1S, 1 draw_closed{}, 1 discard 2S, 0 draw_closed 5H, 0 discard 13S"
    assert review(moves.format(" 5H")) == review(moves.format(""))


def test_skips_and_forfeits_are_followed_but_not_graded():
    # Seat 2 leaves with the only open tile, so the pile is empty when seat 0 draws.
    moves = "0 skip, 3 forfeit, 1 skip, 2 draw_open, 2 forfeit, 0 draw_closed 5H, 0 discard 13S, 0 forfeit"
    assert [decision.move_index for decision in review(moves, players=4, dealer=3).decisions] == [5, 6]
    with refused("ILLEGAL_MOVE", "moves[5]", quoting=["empty"]):
        review(moves.replace("draw_closed 5H", "draw_open"), players=4, dealer=3)
    with refused("ILLEGAL_MOVE", "moves[1]", quoting=["already left"]):
        review("2 forfeit, 2 forfeit", players=3, dealer=2)


@pytest.mark.parametrize("objective", OBJECTIVES)
def test_a_wrong_show_is_a_blunder(objective):
    decision = review("0 draw_closed 13D, 0 wrong_show 13D", WINNING_HAND, options={"objective": objective}).decisions[
        1
    ]
    assert (decision.grade, codes(decision.reasons)) == (GRADE_BLUNDER, ["WRONG_SHOW"])
    assert decision.loss == 1 if objective == "win" else decision.loss >= 80


def test_dropping_a_complete_hand_is_a_blunder():
    (decision,) = review("0 drop", WINNING_HAND, rules={"first_drop_points": 20}).decisions
    assert (decision.grade, codes(decision.reasons)[0]) == (GRADE_BLUNDER, "DROP_PRICE")


def test_the_best_move_is_compared_with_the_one_played():
    hand = "5H 6H 9S 9D 9C 2S 2D 2C 12S 12D 12H 6C 6S"
    decision = review("0 draw_closed KC, 0 discard 5H", hand, rules="cards13").decisions[1]
    keeps = decision.best_reasons[codes(decision.best_reasons).index("KEEPS_PURE_DRAW")]
    assert (keeps.tiles, keeps.versus) == (["5H", "6H"], "5H")


def test_a_bad_grade_leads_with_what_was_wrong_and_names_the_better_move():
    reply = review("0 draw_closed KC, 0 discard 9S", "5H 6H 7H 9S 9D 9C 2S 2D 2C 3D 4D 5D 6S", rules="cards13")
    wrong, better = reply.decisions[1].summary.split(". ")
    assert wrong.endswith("mistake: it breaks up the meld 9S 9D 9C")
    assert better.startswith("Discarding KC was better")
    assert reply.summary == "Keep finished melds together: in turn 1, discarding KC was better than discarding 9S."


def test_tiles_keep_their_spellings():
    reply = review("0 draw_closed h3#b, 0 discard joker#a", FAR_OFF.replace("JK", "joker#a").replace("13S", "K♠"))
    assert reply.decisions[1].played.tile == "joker#a"
    assert {"K♠", "h3#b", "joker#a"} < set(reply.decisions[1].tiles)
    assert reply.decisions[1].best.tile in reply.decisions[1].tiles


def test_a_record_without_moves_has_no_decisions():
    reply = review("")
    assert (reply.decisions, reply.summary) == ([], "You made no move to review.")


def test_out_of_time_it_returns_the_moves_that_it_has_graded():
    record = played_out(Round(seed=2)).record(0)
    whole = SOLVER.review_round(**record)
    for timeout in (0, 0.002, 0.01):
        hurried = SOLVER.review_round(**record, timeout=timeout)
        assert hurried.decisions == whole.decisions[: len(hurried.decisions)]
        assert hurried.truncated == (hurried != whole)
    assert SOLVER.review_round(**record, timeout=0).summary == "Time ran out before every move was reviewed."


def test_ctrl_c_stops_a_review():
    """The handler raises only when it runs for the second time, which it can do only while the review goes on."""
    runs = []

    def interrupt(*_):
        runs.append(1)
        if len(runs) == 2:
            raise KeyboardInterrupt
        signal.setitimer(signal.ITIMER_VIRTUAL, 0.05)

    round = Round(seed=2)
    for _ in range(200):
        idle_turn(round)
    record, before = round.record(0), signal.signal(signal.SIGVTALRM, interrupt)
    try:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0.05)
        with pytest.raises(KeyboardInterrupt):
            SOLVER.review_round(**record, options={"level": "master"})
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)


@pytest.mark.parametrize(
    ("moves", "reason", "field", "words"),
    [
        ("1 draw_open", "ILLEGAL_MOVE", "moves[0]", "seat 0's turn"),
        ("0 discard 3H", "ILLEGAL_MOVE", "moves[0]", "draw first"),
        ("0 drop", "ILLEGAL_MOVE", "moves[0]", "no drop"),
        ("0 draw_closed", "ILLEGAL_MOVE", "moves[0]", "must name its tile"),
        ("0 draw_open 9D", "ILLEGAL_MOVE", "moves[0]", "that pile is 9C"),
        ("0 draw_open, 0 draw_closed 1S", "ILLEGAL_MOVE", "moves[1]", "already drawn"),
        ("0 draw_open, 0 discard 1S", "ILLEGAL_MOVE", "moves[1]", "does not hold 1S"),
        ("0 draw_open, 0 declare 9C", "ILLEGAL_MOVE", "moves[1]", "no valid show"),
        ("0 draw_open, 0 discard 7X", "UNKNOWN_TILE", "moves[1].tile", "7X"),
        ("0 draw_open, 0 discard", "WRONG_TILE_COUNT", "moves[1].tile", "required"),
        ("0 draw_open, 0 skip", "ILLEGAL_MOVE", "moves[1]", "already drawn"),
        ("0 skip 3H", "ILLEGAL_MOVE", "moves[0]", "no tile"),
        ("2 forfeit", "BAD_OPTION", "moves[0].seat", "0 to 1"),
        ("1 forfeit, 0 draw_open", "ILLEGAL_MOVE", "moves[1]", "over"),
        ("0 draw_open, 0 wrong_show 3H, 1 draw_closed", "ILLEGAL_MOVE", "moves[2]", "over"),
        ("0 draw_closed 9C, 0 discard 3H, 1 draw_closed, 1 discard 9C", "TOO_MANY_COPIES", "moves[3]", "9C"),
        ("0", "BAD_OPTION", "moves[0].kind", "required"),
    ],
)
def test_an_illegal_record_names_the_move_at_fault(moves, reason, field, words):
    with refused(reason, field, quoting=[words]):
        review(moves)


@pytest.mark.parametrize(
    ("fields", "reason", "field"),
    [
        ({"players": 0}, "BAD_RULE", "players"),
        ({"seat": 2}, "BAD_OPTION", "seat"),
        ({"dealer": 2}, "BAD_OPTION", "dealer"),
        ({"wild": ""}, "MISSING_WILD", "wild"),
        ({"open_tile": ""}, "WRONG_TILE_COUNT", "open_tile"),
        ({"tiles": "3H"}, "WRONG_TILE_COUNT", "tiles"),
        ({"options": {"objective": 9}}, "BAD_OPTION", "options.objective"),
    ],
)
def test_an_impossible_deal(fields, reason, field):
    with refused(reason, field):
        review("", **fields)
