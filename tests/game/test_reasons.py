"""What hints say. The Rust tests check thousands more against the reference solver."""

import re

import pytest

from rummy_solver import Round
from rummy_solver.v1.advice_pb2 import STANCE_AGAINST, STANCE_FOR, Action, ReasonCode
from tests.support.hands import SCATTERED_HAND, SOLVER, WINNING_HAND
from tests.support.rounds import played_out

DEVANAGARI = re.compile("[\u0900-\u097f]")


def discards(tiles, wild, rules="cards13", **fields):
    reply = SOLVER.suggest_discard(tiles=tiles, wild=wild, rules=rules, **fields)
    return {candidate.tile: candidate for candidate in reply.candidates}


def draws(tiles, wild, **table):
    reply = SOLVER.suggest_draw(tiles=tiles, wild=wild, rules="cards13", table=table)
    return {Action.Name(choice.action).removeprefix("ACTION_"): choice for choice in reply.choices}


def by_code(move):
    return {ReasonCode.Name(reason.code).removeprefix("REASON_CODE_"): reason for reason in move.reasons}


@pytest.mark.parametrize(
    ("tiles", "open_tile", "said"),
    [
        ("JD QD KD 4S 5S 6S 9H 9C 2H 2C 7D 5C 10S", "AD", "Take AD: it extends JD QD KD."),
        (
            "4H 5H 6H JS JK 2D 2C 2S 8D KD 5C AH 10H",
            "QS",
            "Take QS: it makes your second sequence, JS QS JK.",
        ),
        ("6H 7H 2D 2C 2S 9D 9C 9S QD QC 4S KH 5D", "8H", "Take 8H: it makes your pure sequence, 6H 7H 8H."),
        (
            "4H 5H 6H 2D 3D 4D 9S 9C 9H 7C 7D 2S AH",
            "QC",
            "Draw from the closed pile: the open QC fits none of your groups.",
        ),
    ],
)
def test_the_open_tile_is_taken_or_left_for_what_it_does(tiles, open_tile, said):
    table = {"open_pile": open_tile, "turns_taken": 1}
    assert SOLVER.suggest_draw(tiles=tiles, wild="none", rules="cards13", table=table).summary.startswith(said)


def test_each_pile_is_worded_from_its_own_side():
    choices = draws("6H 7H 2D 2C 2S 9D 9C 9S QD QC 4S KH 5D", "none", open_pile="8H", turns_taken=1)
    taking, leaving = (choices[pile].reasons[0] for pile in ("DRAW_OPEN", "DRAW_CLOSED"))
    assert (taking.stance, taking.message) == (STANCE_FOR, "it makes your pure sequence, 6H 7H 8H")
    assert (leaving.stance, leaving.message) == (
        STANCE_AGAINST,
        "it passes up 8H, which would make your pure sequence, 6H 7H 8H",
    )


def test_a_hand_one_draw_from_a_show_is_told_what_finishes_it():
    hint = SOLVER.suggest_discard(tiles="4H 5H 6H 7S 8S 9S JC JD JH JS 2S 2C KD 9C", wild="none", rules="cards13")
    assert hint.summary.endswith("You are one card from declaring: wait for 2H, 2D or any joker.")


def test_a_plan_does_not_wait_for_a_dead_tile():
    def unfinished(**table):
        plan = SOLVER.suggest_draw(tiles="1H 2H 3H 7S 8S 9S 11C 11D 11H 4C 6C 13D 9D 2S", wild="none", table=table).plan
        return [(group.tiles, [(need.tile, need.live) for need in group.needs]) for group in plan.groups if group.needs]

    assert (["4C", "6C"], [("5C", 1)]) in unfinished(open_pile="5C 13S")
    assert ["4C", "6C"] not in [tiles for tiles, _ in unfinished(open_pile="5C 5C 13S")]


def test_a_weak_levels_mistake_claims_no_merit():
    hints = [
        SOLVER.suggest_discard(tiles=f"{SCATTERED_HAND} 2S", wild="none", options={"level": "beginner", "seed": seed})
        for seed in range(20)
    ]
    mistakes = [hint for hint in hints if hint.discard != hint.candidates[0].tile]
    assert mistakes
    assert all(
        hint.summary.startswith(f"Discard {hint.discard}. ") and hint.play.tile == hint.discard for hint in mistakes
    )


def test_a_summary_of_long_spellings_says_less():
    suits = {"S": "Spades", "H": "Hearts", "D": "Diamonds", "C": "Clubs"}
    for seed in range(30):
        round = Round(seed=seed)
        round.draw_closed()
        tiles = [f"{tile[:-1]} of {suits[tile[-1]]}" if tile != "JK" else tile for tile in round.view()["tiles"]]
        assert 0 < len(SOLVER.suggest_discard(tiles=tiles, wild="none", options={"level": "club"}).summary) <= 240


def test_one_tile_with_two_jokers_is_not_a_meld_to_lose():
    assert "BREAKS_MELD" not in by_code(
        discards("1H 2H 3S 3D 5S 5H 5D 7C 9S 9D 10H 10D 11D 12H 13H", "5D", "tiles")["9S"]
    )


def test_a_tile_whose_loss_sets_the_hand_back_is_not_called_isolated():
    assert "ISOLATED" not in by_code(discards("2C 3H 3D 5S 5D 5C 7C 8H 9D 10D JH JD KS KD", "AS")["8H"])


def test_a_drop_is_set_against_the_winnings_too():
    choices = draws("2H 4C 6S 8D 10C QH AS 3D 5H 7C 9S JD KC", "none", open_pile="AS")
    price = by_code(choices["DROP"])["DROP_PRICE"]
    assert price.values["winnings"] - price.values["penalty"] == round(choices["DRAW_CLOSED"].outlook.value)
    assert f"costs about {price.values['penalty'] - price.values['winnings']:.0f}" in price.message


def test_reshuffled_tiles_are_counted():
    table = {"open_pile": "4C 4C JK JK KD", "closed_count": 0, "turns_taken": 20}
    hand = "3H 4H 5H 7S 8S 9S JC JD JH 2C 3C 5C 6C"
    odds = by_code(draws(hand, "none", **table)["DRAW_CLOSED"])["DRAW_ODDS"]
    assert odds.message == "4 of the 4 reshuffled cards would let you declare"
    outs = discards(f"{hand} KS", "none", table=table)["KS"].outs
    assert {out.tile: out.live for out in outs} == {"4C": 2, "JK": 2}


def test_an_open_joker_that_may_not_be_taken_is_explained():
    hand = {"tiles": "4H 5H 6H KS QS 8D 2C 3C 7D 9S 10H JD 7C", "wild": "8C", "rules": "cards13"}
    reply = SOLVER.suggest_draw(**hand, table={"open_pile": "JK#a", "turns_taken": 0})
    (joker,) = reply.unavailable
    assert (Action.Name(joker.action), joker.HasField("outlook")) == ("ACTION_DRAW_OPEN", False)
    assert by_code(joker)["FORBIDDEN_JOKER"].tiles == ["JK#a"]
    assert joker.action not in [choice.action for choice in reply.choices]
    assert not SOLVER.suggest_draw(**hand, table={"open_pile": "JK", "open_is_starter": True}).unavailable


def test_tags_stay_out_of_the_text():
    tagged = " ".join(f"{tile}#id{index}" for index, tile in enumerate(f"{SCATTERED_HAND} 2S".split()))
    reasons = [reason for candidate in discards(tagged, "none", "tiles").values() for reason in candidate.reasons]
    assert any("#id" in reason.versus for reason in reasons)
    assert not any("#" in reason.message for reason in reasons)


def messages(reply):
    for field, value in reply.ListFields():
        if field.name in ("message", "summary"):
            yield value
        elif field.message_type and field.name != "values":
            for child in value if field.is_repeated else [value]:
                yield from messages(child)


HAND = {"tiles": SCATTERED_HAND, "wild": "none"}
CALLS = {
    "check_declaration": HAND,
    "check_groups": {"layout": ["3H 5H 9H", "7S"], "wild": "none"},
    "arrange_hand": HAND,
    "suggest_discard": {"tiles": f"{SCATTERED_HAND} 2S", "wild": "none"},
    "suggest_draw": HAND | {"table": {"open_pile": "2S"}},
    "score_round": {"wild": "none", "seats": [{"outcome": "won"}, {"outcome": "lost", "tiles": SCATTERED_HAND}]},
    "review_round": played_out(Round(seed=1), level="beginner").record(0) | {"options": {"level": "club"}},
    "batch_check_declarations": {"requests": [HAND]},
    "batch_arrange_hands": {"requests": [HAND]},
}


@pytest.mark.parametrize("name", CALLS)
def test_all_text_for_players_follows_the_language(name):
    call = getattr(SOLVER, name)
    hindi = list(messages(call(**CALLS[name], language="hi")))
    assert hindi
    assert all(DEVANAGARI.search(text) and not re.search("[a-z\u2066-\u2069]", text) for text in hindi)
    for tag in ("hi-IN", "HI", "hi_IN", " hi-Deva-IN"):
        assert list(messages(call(**CALLS[name], language=tag))) == hindi
    for tag in ("en-IN", "ta", "hil", "ह", "-"):
        assert call(**CALLS[name], language=tag) == call(**CALLS[name])


def test_a_request_in_a_batch_may_have_its_own_language():
    results = SOLVER.batch_arrange_hands(requests=[HAND | {"language": "en"}, HAND], language="hi").results
    assert [bool(DEVANAGARI.search(next(messages(result)))) for result in results] == [False, True]


def test_a_fault_has_its_numbers_and_its_plurals():
    def gap(group):
        (fault,) = SOLVER.check_groups(layout=[group], wild="none").arrangement.groups[0].faults
        return fault.message, fault.values

    assert gap("3H 4H 6H") == ("The sequence lacks 1 tile and has 0 jokers.", {"missing": 1, "jokers": 0})
    assert gap("3H 4H 7H JK") == ("The sequence lacks 2 tiles and has 1 joker.", {"missing": 2, "jokers": 1})


def test_errors_stay_in_english():
    seats = [{"outcome": "won", "tiles": SCATTERED_HAND}, {"outcome": "lost", "tiles": WINNING_HAND}]
    with pytest.raises(ValueError, match="needs a pure sequence"):
        SOLVER.score_round(wild="none", seats=seats, language="hi")


def test_a_second_copy_is_not_said_to_make_the_meld_that_the_first_is_in():
    closed = draws("JS QS KS AS 9H 10H KH 3S 3H 4S 4C 6H AD", "KS", open_pile="AS", turns_taken=1)["DRAW_CLOSED"]
    assert closed.reasons
    assert not any("make JS QS KS AS" in reason.message for reason in closed.reasons)


def test_a_wait_does_not_spoil_a_pure_sequence():
    hint = SOLVER.suggest_discard(tiles="3S 4S 5S 9H 10H 11H 2D 2C 2H 13D 13C 13H 6D 9C 12S", wild="3")
    assert "2S or 6S would fit in 3S 4S 5S" in hint.summary


def test_a_hand_that_is_one_tile_away_by_a_regrouping_is_shown_how():
    hint = SOLVER.suggest_discard(tiles="5S 6S 7S 1S JK 3S 6H 5D 8H 4S 4H 4D 12S 12H 1C", wild="5C")
    assert re.search(r"You are one tile from declaring: for example, if [\w ]+ comes, you can regroup", hint.summary)


def test_a_fifth_meld_is_not_waited_for():
    hint = SOLVER.suggest_discard(tiles="8H 9H 10H 11C 12C 13C 7D 3D 9D 6H 6D 6C 2S 2D 1H", wild="3D")
    assert "no room for a fifth meld" in hint.summary


@pytest.mark.parametrize(
    ("tiles", "wild", "open_tile", "ending"),
    [
        ("4D 5D JK 7D 8D 2S 2H 2D 11H 11D 1D 8H 9H 4H", "1C", "7H", "you can declare."),
        ("4C 5C 6C 8D 9D JK 4S 4H 4C 11H 6S 6H 6D 1S", "11S", "6C", "you can declare."),
        ("6C 7C 8C 9C 1H 2H 3H 9H JK 11H 12H 4D 4C 6S", "13H", "10H", "and 4D 4C JK, with 6S left over."),
    ],
)
def test_a_winning_tile_comes_with_its_regrouping_only_if_it_needs_one(tiles, wild, open_tile, ending):
    assert SOLVER.suggest_draw(tiles=tiles, wild=wild, table={"open_pile": open_tile}).summary.endswith(ending)


def test_a_meld_that_can_spare_a_tile_is_not_said_to_break_up():
    closed = draws("2D 3D 4D 5D 2S 3S 4S 8H 8D JK 6S 6C 2H", "AC", open_pile="2C", turns_taken=3)["DRAW_CLOSED"]
    assert closed.reasons[0].message == "the open 2C would make 2H 2D 2C, but not let you declare"


def test_the_other_discard_is_not_charged_more_than_its_best_points():
    moves = discards("2H 3H 4H 2D 3D 4D 8H 8D 8C 2C 3C 4S 3D 6D 7D", "JK", rules="tiles")
    compared = [reason for move in moves.values() for reason in move.reasons if "versus_points" in reason.values]
    assert compared
    assert all(r.values["versus_points"] == moves[r.versus].points for r in compared if r.stance == STANCE_FOR)


@pytest.mark.parametrize(
    ("tiles", "wild", "rules", "said"),
    [
        (
            "5H 6H 7H 2H 3H 8D AS AD AC JS JH 8S AS 6S",
            "8H",
            "cards13",
            "if QS comes, you can regroup to make JS QS 8S AS (8S is a joker), with JH left over. You are one card",
        ),
        ("7S 8S 9S 9C 10C 11C 3H 3C JK 5H 12S 12H 12D 1D 1S", "5D", "tiles", "so you do not need the pair 1S 1D"),
        ("3D 4D 5D 7S 12C 9S 8D 12S 9H 1D 11D 2C 2C 10C 13H", "12D", "tiles", "wait for a tile such as"),
        # 10H wins too, but only by a regrouping that the sentence does not show.
        ("9H JK 11H 12H 5S 5D 5C 8S 8H 8D 10S 10D 6S 3D 13C", "6S", "tiles", "10H would make one with 9H 11H 12H."),
    ],
)
def test_a_discards_summary_can_be_checked_on_the_rack(tiles, wild, rules, said):
    assert said in SOLVER.suggest_discard(tiles=tiles, wild=wild, rules=rules).summary


@pytest.mark.parametrize(
    ("tiles", "wild", "open_tile", "said"),
    [
        ("3H 4H 5H 2S 6S 4S 1H 1C 7S 7C 1C 3C 13S 13C", "6D", "8S", "would make a meld with 6S 7S only if"),
        ("4H 5H 6H 9S 10S 9H 10H 5S 7S 1H 1D 7D 2C 8C", "3H", "9D", "though it breaks up 9S 10S and 9H 10H."),
        ("10H 11H 12H 9D 10D 11D 5S JK 7S 1H 1D 6H 3D 5C", "9H", "13D", "if the wild 9D moves into the gap"),
        ("6D 7D 8D 1S 1H 1D 5H 6H 2C 4C 1S 1H 6S 6S", "3D", "1C", "it makes the set 1S 1H 1C."),
        ("QD KD AD JH QH KH JC QC JK AC 2D 4D 9H", "5C", "10C", "you can regroup to make 10C JC QC and 2D JK 4D."),
        ("4H 5H 6H 9H 10H 11H 7C 4D 9C 10C 12S 12H 12D 10D", "4S", "13H", "only if you broke up 12S 12H 12D."),
        ("3S 3D 3C 5S 5H 5C 10D 10C 12D 2H 4H 1D 2C 5C", "12S", "5H", "the open 5H is a second copy"),
        ("3D JK 5D JC 6H KC 10D 10C 6C 9H 9H QH KD", "6S", "QC", "it makes your pure sequence, JC QC KC."),
        ("4H 5H 6H 10H JH 9S KH 4D JK 6D KD 4C JC", "9C", "QH", "regroup to make 10H JH QH and KH KD 9S"),
        ("1S JK 3S 4S 2D 6D 4D 11H 6H 13H 11D 11C 6S 7D", "6S", "8D", "11H 11D 11C 6S and 2D 6H 4D"),
        ("3C 4C 5C AC 2C 9C KH KD KC 7H 7D AD 4D", "9D", "5H", "You then have 11 cards in melds, not 9."),
        ("7S 8S 9S 6D 2S 8D 5H 5D 5C 10S 10D 10C JC", "2C", "JS", "only if you broke up 10S 10D 10C."),
    ],
)
def test_a_draws_summary_names_each_group_that_changes_and_no_other(tiles, wild, open_tile, said):
    rules, table = "cards13" if len(tiles.split()) == 13 else "tiles", {"open_pile": open_tile, "turns_taken": 2}
    assert said in SOLVER.suggest_draw(tiles=tiles, wild=wild, rules=rules, table=table).summary


def test_a_pure_sequence_that_is_given_up_comes_with_the_melds_that_it_would_break():
    tiles, table = "8S 8H 8C 8H 8D 8C 9S 9H 9D 5H 6H 1S 1D 2H 10D", {"opponents": [{}] * 3, "turns_taken": 6}
    hint = SOLVER.suggest_discard(tiles=tiles, wild="13D", table=table)
    assert hint.summary.startswith(
        "Discard 10D: keeping it would make the pure sequence 8D 9D 10D, but only by breaking up"
    )
    assert hint.summary.endswith("wait for a pure sequence that breaks no meld: 4H or 7H would make one with 5H 6H.")


def test_a_tile_that_only_pairs_comes_with_the_show_that_it_prepares():
    tiles, table = "10C JC QC AS AD AC 4H 5H 8H 8C 2H 4D QD", {"open_pile": "QH", "turns_taken": 1}
    hint = SOLVER.suggest_draw(tiles=tiles, wild="JD", rules="cards13", table=table)
    assert "if 3H comes, you can regroup to make 2H 3H 4H 5H, 8C JC 10C and QH QD QC" in hint.summary


def test_a_wait_says_which_tile_is_gone():
    tiles = "1H 2H 3H 7S 8S 9S 11C 11D 11H 4C 5C 13D 9D 2S 12S"
    hint = SOLVER.suggest_discard(tiles=tiles, wild="none", table={"open_pile": "3C 3C"})
    assert hint.summary.endswith("wait for 6C or any joker to complete 4C 5C (no 3C is left).")
    tiles = "1H 2H 3H 7S 8S 9S 11C 11D 11H 11S 5D 5S 5H 9C 13D"
    hint = SOLVER.suggest_discard(tiles=tiles, wild="none", table={"open_pile": "4H 4H"})
    assert hint.summary.endswith("wait for 6S, 10S, 5C or any joker (no 4H is left).")


def test_a_tile_that_links_another_to_a_run_shows_the_whole_run():
    taking = draws("JC QC KC 2C 3S 4C 5C 8S 8H 9S 9C 4H KD", "3H", open_pile="10C", turns_taken=1)["DRAW_OPEN"]
    assert taking.reasons[0].message == "it extends JC QC KC to 9C 10C JC QC KC"


def test_a_tile_that_fits_no_group_is_not_also_said_to_make_a_meld():
    tiles, table = "9H 10H 11H 10C 8C 8S 10D 10C JK 5S 9S 1H 3D 4C", {"open_pile": "12S", "turns_taken": 1}
    summary = SOLVER.suggest_draw(tiles=tiles, wild="8C", table=table).summary
    assert summary.startswith("Draw from the closed pile: the open 12S fits none of your groups.")


def test_the_only_pure_sequence_lends_no_tile_to_a_set():
    tiles, table = "10S 11S 12S 11H 10D 13H 3H 4H 3D 4D 7S 7D 8D 12C 1C", {"opponents": [{}] * 2, "turns_taken": 0}
    summary = SOLVER.suggest_discard(tiles=tiles, wild="10H", table=table).summary
    assert "12C" in summary
    assert "12S" not in summary


def test_a_long_summary_still_names_tiles_for_the_pure_sequence():
    tiles = "2H 11D 4H 5H 3C 11H 5C 1S 1H 11C 7S 8S 9D 13C 6D"
    summary = SOLVER.suggest_discard(tiles=tiles, wild="11D", table={"opponents": [{}] * 3, "turns_taken": 0}).summary
    assert summary.endswith("You still need a pure sequence: look for a tile such as 6S or 9S.")


@pytest.mark.parametrize(
    ("tiles", "wild", "open_tile", "said"),
    [
        ("2H 3H 4H QS QD JH 3S 9S 9S KH 5D 8D 7C", "JS", "9D", "it makes your second sequence, 8D 9D JH,"),
        ("JH JD JC KS KH KD 6H 8H 6C 8C AS 10D 3C", "5D", "5H", "(not a discarded one), and completes 6H 8H for now."),
    ],
)
def test_a_joker_is_put_where_the_player_would_put_it(tiles, wild, open_tile, said):
    table = {"open_pile": open_tile, "open_is_starter": True}
    assert said in SOLVER.suggest_draw(tiles=tiles, wild=wild, rules="cards13", table=table).summary


def test_a_meld_that_is_turned_down_has_the_joker_that_is_free():
    closed = draws("4H 5H 6H 5S 2D 7S 10S 10D 10C 4D 2H AD 4D", "2S", open_pile="AH", turns_taken=5)["DRAW_CLOSED"]
    assert any("would make AH AD 2H (2H is a joker)" in reason.message for reason in closed.reasons)


def test_a_hand_with_a_pure_sequence_is_not_offered_a_start_on_one():
    table = {"open_pile": "4H", "opponents": [{"holding": "13H", "discarded": "4H"}], "turns_taken": 1}
    hint = SOLVER.suggest_draw(tiles="10C 11C 12C 10S 12S 13S 1H 1D 3H 3C 12H 13H 4S 7H", wild="10S", table=table)
    assert hint.summary.startswith("Take 4H: it gives you 3H 4H, which 2H or 5H would complete.")


def test_a_run_that_grows_long_enough_to_split_is_shown_split():
    tiles, table = "6D 7D 8D 9D 10D 1S 1H 1C 10S 10H 10C 2S 2H 3D", {"open_pile": "5D"}
    choices = SOLVER.suggest_draw(tiles=tiles, wild="4C", table=table).choices
    said = "with it, you can regroup to make 5D 6D 7D and 8D 9D 10D, which gives you both sequences"
    assert said in [reason.message for choice in choices for reason in choice.reasons]


@pytest.mark.parametrize(("last", "said"), [("8D", "for example, 3C would make one"), ("13S", "3C would make one")])
def test_a_list_that_leaves_out_an_easy_pure_sequence_is_called_an_example(last, said):
    tiles, table = f"10S 10H 10D 10C 6S 6H 6C 1C 2C 4S 4D 1H 13H {last}", {"open_pile": "1H"}
    assert f"pure sequence: {said} with 1C 2C" in SOLVER.suggest_draw(tiles=tiles, wild="none", table=table).summary


def test_a_take_names_no_regrouping_while_the_rack_shows_a_plainer_start():
    tiles = "7C 8C 9C 2S 2H 2D 2C 3S 3D 3C 5D 7D 13H 13D"
    summary = SOLVER.suggest_draw(tiles=tiles, wild="6S", table={"open_pile": "13S", "turns_taken": 2}).summary
    assert summary == "Take 13S: it makes the set 13S 13H 13D. Next you need a second sequence."


def test_a_pair_that_waits_for_a_wild_tile_is_the_plain_way_to_declare():
    tiles, table = "6H 7H 8H 9H 10H JH 5C 6C JK 8C 9C 3S 5S", {"open_pile": "KD", "turns_taken": 4}
    hint = SOLVER.suggest_draw(tiles=tiles, wild="4C", rules="cards13", table=table)
    assert hint.summary.endswith("You are one card from declaring: wait for a card such as 4S or any joker.")


def test_a_discard_that_gives_up_the_second_sequence_says_so():
    tiles = "11C 12C 13C 13S 13H 13D 13C 12H 12D 12C 5S 5D 2S 1D 11D"
    assert "11D 12D 13D" in discards(tiles, "10D", "tiles", table={"turns_taken": 4})["11D"].reasons[0].message


def test_a_tile_that_leads_to_another_meld_is_not_said_only_to_lengthen_one():
    choices = draws("AH 2H 3H JS 9S 9S AS 5S 5D 7H 7C 2D 3C", "9C", open_pile="10S", turns_taken=3)
    assert "REGROUPS" in by_code(choices["DRAW_OPEN"])
    assert not any("only lengthen" in reason.message for choice in choices.values() for reason in choice.reasons)


def test_a_wild_tile_in_a_start_is_counted_only_as_itself():
    hint = SOLVER.suggest_discard(tiles="6S 7S 8S 6S 6D 4H 3D 3C AS 5H 8H JD 9C KC", wild="4S", rules="cards13")
    assert hint.summary.endswith("3H or 6H would make one with 4H 5H (the wild 4H as itself), if you regroup.")


@pytest.mark.parametrize(("table", "is_early"), [({"turns_taken": 0}, True), ({"turns_taken": 3}, False), ({}, False)])
def test_a_turn_is_called_early_only_if_the_table_says_so(table, is_early):
    hint = SOLVER.suggest_discard(tiles="9H JK 11H 12H 5S 5D 5C 8S 8H 8D 10S 10D 6S 3D 13C", wild="6S", table=table)
    assert ("this early" in hint.summary) == is_early
