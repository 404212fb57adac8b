"""What SuggestDiscard and SuggestDraw promise whatever their estimates are."""

import pytest

from rummy_solver.v1.advice_pb2 import Action, ReasonCode
from tests.support.hands import SCATTERED_HAND, SOLVER, WINNING_HAND, arranged, tiles_of

LEVELS = ["beginner", "casual", "club", "expert", "master"]
MIDDLING = "3H 4H 5H 7S 8S JK 11C 11D 11H 2C 2D 6D 13S 12C"
# Only 5C or a joker finishes it: 8C would make five melds of three, with no tile to spare.
WAITING = "3H 4H 5H 7S 8S 9S 11C 11D 11H 2C 3C 4C 6C 7C"
DROPS = {"first_drop_points": 20, "middle_drop_points": 40}


def discard(tiles, *, wild="none", table=None, picked="", rules=None, **options):
    options = {"level": "club"} | options
    return SOLVER.suggest_discard(tiles=tiles, wild=wild, table=table, just_picked=picked, rules=rules, options=options)


def draw(tiles, *, wild="none", table=None, rules=None, **options):
    return SOLVER.suggest_draw(tiles=tiles, wild=wild, table=table, rules=rules, options={"level": "club"} | options)


def candidates(reply):
    return {candidate.tile: candidate for candidate in reply.candidates}


def choices(reply):
    return {Action.Name(choice.action).removeprefix("ACTION_"): choice for choice in reply.choices}


def outs(candidate):
    return {out.tile: out.live for out in candidate.outs}


def reasons(move):
    return {ReasonCode.Name(reason.code).removeprefix("REASON_CODE_") for reason in move.reasons}


def values(moves):
    return [move.outlook.value for move in moves]


@pytest.mark.parametrize("level", ["club", "expert", "master"])
def test_a_sound_level_plays_the_first_of_its_ranked_discards(level):
    reply = discard(f"{MIDDLING} 9H", level=level)
    assert (reply.discard, reply.declare, reply.truncated) == (reply.candidates[0].tile, False, False)
    assert values(reply.candidates) == sorted(values(reply.candidates), reverse=True)
    assert sorted(candidates(reply)) == sorted(f"{MIDDLING} 9H".split())


def test_of_twins_the_candidate_is_the_one_sent_last():
    reply = discard("6D#a JK#a 3H 4H 5H 7S 8S joker 11C 11D 11H 2C d6#b 13S 12C")
    assert len(reply.candidates) == 13
    assert {"d6#b", "joker"} <= set(candidates(reply))


@pytest.mark.parametrize("level", ["club", "expert"])
def test_top_only_shortens_the_list(level):
    every = discard(f"{MIDDLING} 9H", level=level).candidates
    assert discard(f"{MIDDLING} 9H", level=level, top=3).candidates == every[:3]
    assert discard(f"{MIDDLING} 9H", level=level, top=99).candidates == every


@pytest.mark.parametrize("level", ["beginner", "club"])
def test_the_arrangement_is_the_kept_hand_at_its_best(level):
    for seed in range(10):
        reply = discard(f"{MIDDLING} 9H", level=level, seed=seed)
        kept = [tile for tile in f"{MIDDLING} 9H".split() if tile != reply.discard]
        assert tiles_of(reply.arrangement) == sorted(kept)
        assert reply.arrangement.points == arranged(kept).arrangement.points


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("objective", ["net_points", "fewest_points", "win"])
def test_every_level_declares_when_it_can(level, objective):
    reply = discard(f"9d#x {WINNING_HAND}", level=level, objective=objective)
    finish = reply.candidates[0]
    assert (reply.declare, reply.discard, finish.tile, reply.arrangement.complete) == (True, "9d#x", "9d#x", True)
    assert (finish.distance, finish.points, finish.outs) == (0, 0, [])
    assert (finish.outlook.win_probability, finish.outlook.expected_penalty) == (1, 0)
    assert "DECLARES" in reasons(finish)


@pytest.mark.parametrize(
    ("table", "live"),
    [
        (None, 2),
        ({"open_pile": "5C 1D"}, 1),
        ({"opponents": [{}, {"holding": "5C"}]}, 1),
        ({"open_pile": "5C", "opponents": [{"holding": "5C"}]}, 0),
        ({"open_pile": "5C", "opponents": [{"discarded": "5C 5C 5C", "passed": "5C 5C"}]}, 1),
    ],
)
def test_an_out_is_live_until_it_is_seen(table, live):
    assert outs(candidates(discard(f"{WAITING} 13D", table=table))["13D"]) == {"5C": live, "JK": 2}


@pytest.mark.parametrize(("wild", "open_pile", "live"), [("10", "", 2), ("10D", "", 1), ("10D", "10D 10D", 0)])
def test_the_indicator_is_seen(wild, open_pile, live):
    waits = outs(candidates(discard(f"{WAITING} 13D", wild=wild, table={"open_pile": open_pile}))["13D"])
    assert (waits["10D"], waits["10H"]) == (live, 2)


def test_the_thrown_tile_is_seen():
    assert outs(candidates(discard(f"{WAITING} 5C"))["5C"])["5C"] == 1


def test_a_tile_is_no_out_when_the_hand_holds_every_copy():
    hand = "3H 4H 5H 6H 7S 8S 9S 10S 1C 2C 3C 5D 5S 12C 13D"
    assert outs(candidates(discard(hand))["13D"])["5H"] == 1
    assert "5H" not in outs(candidates(discard(hand, rules={"decks": 1}))["13D"])
    assert "JK" not in outs(candidates(discard(hand, rules={"printed_jokers": 0}))["13D"])


def test_outs_follow_letter_ranks():
    reply = discard("3H 4H 5H 7S 8S 9S 2C 2D 2H 2S QD KD 9C 6D", rules="cards13")
    assert {"JD", "AD"} <= set(outs(candidates(reply)["9C"]))


@pytest.mark.parametrize("level", LEVELS)
def test_a_tile_just_picked_and_its_twin_may_be_barred_from_going_back(level):
    hand, barred = f"13S#new {MIDDLING}", {"discard_just_picked": False}
    assert "13S" in candidates(discard(hand, picked="13S#new"))
    reply = discard(hand, picked="13S#new", rules=barred, level=level)
    assert len(reply.candidates) == 13
    assert not [tile for tile in [reply.discard, *candidates(reply)] if tile.startswith("13S")]


def test_the_finish_slot_takes_even_a_tile_that_may_not_go_back():
    reply = discard(f"{WINNING_HAND} 9D", picked="9D", rules={"discard_just_picked": False})
    assert (reply.declare, reply.discard) == (True, "9D")


@pytest.mark.parametrize("level", ["club", "expert"])
def test_no_outlook_expects_to_pay_more_than_the_cap(level):
    rules = {"max_points": 10}
    moves = [
        *discard(f"{SCATTERED_HAND} 13C", rules=rules, level=level).candidates,
        *draw(SCATTERED_HAND, table={"open_pile": "13C"}, rules=rules, level=level).choices,
    ]
    assert max(move.outlook.expected_penalty for move in moves) <= 10


def test_each_objective_values_its_own_part_of_the_outlook():
    def outlooks(objective):
        moves = [
            *discard(f"{MIDDLING} 9H", objective=objective).candidates,
            *draw(MIDDLING, table={"open_pile": "9H"}, rules=DROPS, objective=objective).choices,
        ]
        return [move.outlook for move in moves]

    assert all(each.value == pytest.approx(each.win_probability) for each in outlooks("win"))
    assert all(each.value == pytest.approx(-each.expected_penalty) for each in outlooks("fewest_points"))
    assert all(each.value >= -each.expected_penalty - 1e-6 for each in outlooks("net_points"))


def test_the_defaults_are_expert_net_points_and_one_unknown_opponent(solver):
    explicit = discard(f"{MIDDLING} 9H", level="expert", objective="net_points", table={"opponents": [{}]})
    assert solver.suggest_discard(tiles=f"{MIDDLING} 9H", wild="none") == explicit


def test_the_seed_varies_a_weak_levels_move_but_not_its_outlooks():
    replies = [discard(f"{MIDDLING} 9H", level="beginner", seed=seed) for seed in range(40)]
    assert len({reply.discard for reply in replies}) > 1
    assert all(reply.candidates == replies[0].candidates for reply in replies)
    assert replies[7] == discard(f"{MIDDLING} 9H", level="beginner", seed=7)


@pytest.mark.parametrize("level", ["club", "expert"])
def test_a_sound_level_ignores_the_seed(level):
    assert discard(f"{MIDDLING} 9H", level=level, seed=1) == discard(f"{MIDDLING} 9H", level=level, seed=2**64 - 1)


def test_a_search_with_no_time_still_ranks_every_discard(solver):
    reply = solver.suggest_discard(tiles=f"{MIDDLING} 9H", wild="none", options={"level": "master"}, timeout=0)
    assert (reply.truncated, len(reply.candidates), reply.discard) == (True, 15, reply.candidates[0].tile)


@pytest.mark.parametrize(
    ("tile", "reason"),
    [("JK", "THROWS_JOKER"), ("4H", "LOSES_PURE_SEQUENCE"), ("11H", "BREAKS_MELD"), ("2D", "SPARE_COPY")],
)
def test_a_discard_has_its_reason(tile, reason):
    assert reason in reasons(candidates(discard(f"{MIDDLING} 2D"))[tile])


@pytest.mark.parametrize("level", ["club", "expert"])
def test_breaking_the_only_pure_sequence_is_never_close(level):
    hand = "2S 2D 3S 3D 3D 6D 7D 8D 9S 9C 10S JH QH JK"
    found = candidates(discard(hand, wild="8S", rules="cards13", level=level))
    assert [found[tile].close for tile in ("6D", "7D", "8D")] == [False] * 3


def test_a_good_discard_with_no_partner_is_called_isolated():
    reason = candidates(discard(f"{WAITING} 13S"))["13S"].reasons[0]
    assert (ReasonCode.Name(reason.code), reason.values["isolated"]) == ("REASON_CODE_HIGHEST_LOOSE", 1)


def test_a_hand_with_no_pure_sequence_is_told_what_breaking_its_start_costs():
    breaking = candidates(discard("5h#a 6h#b 9S 9D 9C 2S 2D 2C 12S 12D 12H 6C 6S 13C", rules="cards13"))["6h#b"]
    (cost,) = (reason for reason in breaking.reasons if reason.code == ReasonCode.Value("REASON_CODE_LOSES_PURE_DRAW"))
    assert cost.values["live"] < cost.values["versus_live"]


@pytest.mark.parametrize("level", ["club", "expert", "master"])
def test_a_sound_level_plays_the_first_of_its_ranked_draws(level):
    reply = draw(MIDDLING, table={"open_pile": "9H"}, rules=DROPS, level=level)
    assert set(choices(reply)) == {"DRAW_OPEN", "DRAW_CLOSED", "DROP"}
    assert (reply.action, reply.truncated) == (reply.choices[0].action, False)
    assert values(reply.choices) == sorted(values(reply.choices), reverse=True)
    assert all(choice.reasons for choice in reply.choices)


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_the_top_tile_when_it_wins(level):
    reply = draw(WAITING, table={"open_pile": "13D 5C"}, level=level)
    taking = choices(reply)["DRAW_OPEN"]
    assert (reply.action, taking.outlook.win_probability) == (taking.action, 1)
    assert "DECLARES" in reasons(taking)


def test_only_the_top_of_the_open_pile_is_on_offer():
    assert draw(WAITING, table={"open_pile": "5C 13D"}).action == Action.Value("ACTION_DRAW_CLOSED")


def test_an_empty_open_pile_is_no_choice():
    assert list(choices(draw(MIDDLING))) == ["DRAW_CLOSED"]


@pytest.mark.parametrize("joker", ["JK", "9D"])
@pytest.mark.parametrize(
    ("allowed", "starter", "legal"), [(True, False, True), (False, False, False), (False, True, True)]
)
def test_a_thrown_joker_may_be_out_of_reach(joker, allowed, starter, legal):
    table = {"open_pile": joker, "open_is_starter": starter}
    reply = draw(MIDDLING, wild="9", table=table, rules={"pick_discarded_joker": allowed})
    assert ("DRAW_OPEN" in choices(reply)) == legal


@pytest.mark.parametrize(
    ("table", "price"),
    [
        ({}, 20),
        ({"turns_taken": 0, "open_pile": "2S 3S 5S"}, 20),
        ({"turns_taken": 1, "open_pile": "2S"}, 40),
        ({"open_pile": "2S 3S"}, 20),
        ({"open_pile": "2S 3S 5S"}, 40),
        ({"open_pile": "2S 3S 5S", "opponents": [{}, {}]}, 20),
        ({"open_pile": "2S", "opponents": [{"holding": "9H 10H"}]}, 40),
        ({"open_pile": "2S", "opponents": [{}, {"discarded": "3S 2S"}]}, 40),
        ({"open_pile": "2S", "opponents": [{"passed": "3S 4S"}]}, 40),
        ({"open_pile": "2S", "closed_count": 75}, 20),
        ({"open_pile": "2S", "closed_count": 74}, 40),
    ],
)
def test_a_drop_costs_less_before_the_first_draw(table, price):
    outlook = choices(draw(SCATTERED_HAND, table=table, rules=DROPS))["DROP"].outlook
    assert (outlook.value, outlook.expected_penalty, outlook.win_probability) == (-price, price, 0)


@pytest.mark.parametrize(("rule", "turns_taken"), [("first_drop_points", 0), ("middle_drop_points", 3)])
def test_a_drop_priced_at_zero_is_forbidden(rule, turns_taken):
    assert "DROP" not in choices(draw(SCATTERED_HAND, table={"turns_taken": turns_taken}, rules=DROPS | {rule: 0}))


def test_a_hopeless_hand_takes_a_cheap_drop_and_a_good_one_does_not():
    rules = {"first_drop_points": 1}
    drop = Action.Value("ACTION_DROP")
    assert draw(SCATTERED_HAND, rules=rules).action == drop
    assert draw(WAITING, rules=rules).action != drop


def test_an_empty_closed_pile_is_refilled_from_the_open_one():
    def chance(open_pile):
        reply = draw(WAITING, table={"open_pile": open_pile, "closed_count": 0})
        return choices(reply)["DRAW_CLOSED"].outlook.win_probability

    assert chance("5C 5C 13D") > 0.95 > chance("1D 13S 13D")
