"""Play in Chromium: a round against bots, which Python's `Round` repeats."""

import itertools

import pytest

from rummy_solver import Round
from rummy_solver.v1.round_pb2 import OUTCOME_WON, MoveKind
from tests.page.player import SAVED_ROUND, Player, on_rack

pytestmark = pytest.mark.toolchains

CARDS = {"preset": "cards13"}


def first_to_play(**options):
    """The first seed with which the player starts."""
    return next(seed for seed in itertools.count() if Round(seed=seed, **options).turn == 0)


def repeated(solver, saved):
    """The saved round, with each bot's move checked against the solver's advice at the saved level."""
    round = Round(rules=saved["rules"], players=saved["players"], seed=saved["seed"])
    for index, move in enumerate(saved["moves"]):
        if round.turn == 0:
            kind = move["kind"].removeprefix("MOVE_KIND_").lower()
            getattr(round, kind)(*[move["tile"]] if "tile" in move else [])
            continue
        ask = solver.suggest_discard if round.has_drawn else solver.suggest_draw
        made = round.follow(ask(**round.view(), options={"level": saved["level"], "seed": saved["seed"] + index}))
        assert MoveKind.Name(made.kind) == move["kind"]
        assert made.tile == move.get("tile", made.tile)
    return round


def test_a_first_visit_sets_up_a_round_with_the_chosen_rules(player, solver):
    player.visit()
    for choice in ("13 cards", "5", "Beginner", "House rules"):
        player.click(choice)
    player.page.get_by_label("First drop").fill("0")
    player.page.get_by_label("Middle drop").fill("0")
    player.click("Apply")
    player.reload()
    player.click("Deal")

    saved = player.saved_round
    assert saved["rules"] == CARDS | {"firstDropPoints": 0, "middleDropPoints": 0}
    assert (saved["players"], saved["level"]) == (6, "LEVEL_BEGINNER")
    round = repeated(solver, saved | {"rules": CARDS | {"first_drop_points": 0, "middle_drop_points": 0}})
    # The deal is random, and a bot may win before the player's turn.
    assert player.screen == ("scores" if round.turn is None else "play")
    assert round.turn is None or player.hand == sorted(round.view(0)["tiles"])


def test_a_house_rule_out_of_range_is_marked_and_changes_nothing(online):
    online.visit()
    online.click("House rules")
    online.page.get_by_label("Decks").fill("9")
    online.click("Apply")
    assert "These rules are not possible" in online.error
    assert online.page.get_attribute(":focus[aria-invalid=true]", "name") == "decks"
    online.click("Reset")
    online.click("Apply")
    assert (online.count("dialog[open], .count"), online.error) == (0, "")


def test_a_round_with_hints_ends_in_the_scores_that_python_gives(player, solver):
    player.resume(first_to_play(players=3), players=3, level="LEVEL_BEGINNER")
    while player.screen == "play":
        player.follow_hint()
        assert player.error == ""

    round = repeated(solver, player.saved_round)
    assert round.turn is None
    shown = [player.text(f"#scores [data-seat='{seat}'] .points").split()[0] for seat in range(3)]
    assert shown == [str(points) for points in round.points]
    for seat in range(3):
        assert set(player.tiles(f"#scores [data-seat='{seat}'] .chip")) <= set(round.view(seat)["tiles"])
        assert player.count(f"#scores [data-seat='{seat}'] .chip") == 14
    winner = round.outcomes.index(OUTCOME_WON)
    assert player.text("#scores h2") == (f"Bot {winner} won" if winner else "You won")

    player.reload()
    player.click("Review the round")
    assert player.text("#stepper p") == f"Move 1 of {len(solver.review_round(**round.record(0)).decisions)}"


def test_a_reload_resumes_the_round_with_the_rack_as_it_was(on_phone, solver):
    on_phone.resume(first_to_play())
    on_phone.tap("#closed")
    on_phone.tap("#rack .tile >> nth=0")
    on_phone.tap("#places .main")
    on_phone.tap("#rack .tile >> nth=0")
    on_phone.tap(".new-group")
    before = on_phone.rack, on_phone.text("#board"), on_phone.text("#log")
    assert on_phone.texts("#log li > b") == ["Bot 1", "You"]

    on_phone.visit()
    assert (on_phone.rack, on_phone.text("#board"), on_phone.text("#log")) == before
    on_phone.click("New round")
    on_phone.click("Resume your round")
    assert on_phone.hand == sorted(repeated(solver, on_phone.saved_round).view(0)["tiles"])


def test_bots_move_at_a_pace_and_leave_a_lifted_tile_alone(browser, service):
    with Player(browser, service, reduced_motion="no-preference") as player:
        player.resume(first_to_play(players=3), players=3)
        player.click("Closed pile")
        player.page.click("#rack .tile >> nth=0")
        player.page.click("#open")
        player.page.wait_for_function("() => document.querySelectorAll('#rack .tile').length === 14")
        player.page.click("#rack .tile >> nth=0")
        player.settle()
        assert player.texts("#log li > b") == ["Bot 2", "Bot 1", "You"]
        assert player.count("#rack [aria-pressed=true]") == 1


def test_a_wrong_show_needs_a_second_thought(player):
    player.resume(first_to_play())
    player.click("Closed pile")
    player.click("Declare")
    assert "finish slot" in player.error
    player.drag("#rack .tile", "#finish")
    player.click("Declare")
    assert player.text("#sheet-title") == "Wrong show: 80 points"
    player.click("Keep playing")
    assert len(player.saved_round["moves"]) == 1

    player.click("Declare")
    player.click("Declare anyway")
    assert (player.text("#scores h2"), player.text("#scores [data-seat='0'] .points")) == ("Bot 1 won", "80 points")
    player.click("Play this deal again")
    assert (player.screen, player.saved_round["moves"]) == ("play", [])


def test_after_a_drop_the_bots_finish_the_round(online, solver):
    online.resume(first_to_play(rules=CARDS, players=3), rules=CARDS, players=3)
    online.click("Drop")
    assert online.text("#sheet-title") == "Drop out for 20 points?"
    online.click("Drop")
    assert online.text("#scores [data-seat='0'] .note") == "First drop: 20"
    assert repeated(solver, online.saved_round).turn is None


def test_moves_that_the_rules_forbid_are_refused_in_the_players_words(online):
    rules = CARDS | {"discard_just_picked": False, "first_drop_points": 0}
    # The bot starts, and discards a printed joker.
    rounds = (Round(rules=rules, seed=seed) for seed in itertools.count())
    seed = next(seed for seed, round in enumerate(rounds) if round.turn == 1 and "JK" in round.view()["tiles"])
    online.resume(seed, [{"kind": "MOVE_KIND_DRAW_CLOSED"}, {"kind": "MOVE_KIND_DISCARD", "tile": "JK"}], rules=rules)
    online.click("Open pile")
    assert online.error == "These rules do not let a player take a discarded joker."
    online.drag("#rack .tile", "#open")
    assert (online.error, online.button("Drop").count()) == ("Draw a tile first.", 0)

    online.resume(first_to_play(rules=rules), rules=rules)
    (top,) = online.tiles("#open .tile")
    online.click("Open pile")
    online.drag(on_rack(top), "#open")
    assert ("just taken" in online.error, len(online.hand)) == (True, 14)


@pytest.mark.parametrize("saved", ["[1]", '{"players": 99, "moves": [], "rules": {}}'])
def test_a_saved_round_that_is_damaged_leads_to_a_new_one(online, saved):
    online.store(SAVED_ROUND, saved)
    online.visit()
    assert (online.screen, "cannot be resumed" in online.error) == ("setup", True)
    online.click("Deal")
    assert (online.saved_round["players"], online.error) == (2, "")
