import doctest
from collections import Counter

import pytest

import rummy_solver.round
from rummy_solver import Round
from tests.game.deals import full_set
from tests.support.hands import SOLVER, refused
from tests.support.rounds import advice, first_round, idle_turn, kind_of, outcomes, played_out, wrong_show


def everything(round):
    seats = range(len(round.points))
    views, records = [round.view(seat) for seat in seats], [round.record(seat) for seat in seats]
    return round.turn, round.has_drawn, round.outcomes, round.points, views, records


def table(round):
    return round.view()["table"]


def test_the_docstring_example():
    results = doctest.testmod(rummy_solver.round)
    assert (results.attempted > 0, results.failed) == (True, 0)


def test_each_seat_deals_about_as_often_and_the_next_plays_first():
    rounds = [Round(players=4, seed=seed) for seed in range(2000)]
    assert all(round.turn == (round.dealer + 1) % 4 for round in rounds)
    dealers = Counter(round.dealer for round in rounds)
    assert all(400 < dealers[seat] < 600 for seat in range(4))


@pytest.mark.parametrize("players", range(2, 7))
def test_the_deal_and_the_closed_pile_make_one_full_set(players):
    rules = SOLVER.get_rules(rules={"max_players": 6}).rules
    round = Round(rules=rules, players=players, seed=players)
    hands = [round.view(seat)["tiles"] for seat in range(players)]
    assert [len(hand) for hand in hands] == [14] * players
    (open_tile,), closed_count = table(round).open_pile, table(round).closed_count
    assert table(round).open_is_starter
    seen = [round.view()["wild"], open_tile, *(tile for hand in hands for tile in hand)]
    closed_pile = [idle_turn(round) for _ in range(closed_count)]
    assert Counter(seen + closed_pile) == Counter(full_set(rules))


def test_an_empty_closed_pile_is_refilled_from_the_open_one():
    round = Round(seed=1)
    pile = [*table(round).open_pile, *(idle_turn(round) for _ in range(76))]
    assert (list(table(round).open_pile), table(round).closed_count) == (pile[-1:], 76)
    drawn = [idle_turn(round) for _ in range(76)]
    assert Counter(drawn) == Counter(pile[:-1])
    assert drawn not in (pile[:-1], pile[-2::-1])


def test_a_round_of_300_turns_is_void_and_one_who_had_left_still_pays():
    round = Round(players=3, seed=2)
    left = wrong_show(round).seat
    for _ in range(298):
        idle_turn(round)
    assert round.turn is not None
    idle_turn(round)
    assert (round.turn, round.points) == (None, [80 * (seat == left) for seat in range(3)])
    assert outcomes(round) == ["WRONG_SHOW" if seat == left else "UNSPECIFIED" for seat in range(3)]


def test_drops_cost_their_price_and_the_last_player_in_wins():
    round = Round(rules="cards13", players=3, seed=3)
    first = round.drop().seat
    idle_turn(round)
    idle_turn(round)
    middle = round.drop().seat
    winner = 3 - first - middle
    assert round.turn is None
    assert [outcomes(round)[seat] for seat in (first, middle, winner)] == ["FIRST_DROP", "MIDDLE_DROP", "WON"]
    assert [round.points[seat] for seat in (first, middle, winner)] == [20, 40, 0]


def test_play_goes_on_without_one_who_shows_wrongly():
    round = Round(players=3, seed=4)
    shown = wrong_show(round)
    assert kind_of(shown) == "WRONG_SHOW"
    assert (table(round).open_pile[-1], len(table(round).opponents)) == (shown.tile, 1)
    played_out(round)
    assert [move.seat for move in round.record(0)["moves"]].count(shown.seat) == 2
    assert (round.points[shown.seat], sorted(outcomes(round))) == (80, ["LOST", "WON", "WRONG_SHOW"])


@pytest.mark.parametrize(("is_grouped", "kind"), [(True, "DECLARE"), (False, "WRONG_SHOW")])
def test_a_winning_hand_is_judged_as_grouped(is_grouped, kind):
    round = Round(seed=5)
    while not getattr(hint := advice(round), "declare", False):
        round.follow(hint)
    groups = [list(group.tiles) for group in hint.arrangement.groups]
    seat = round.turn
    assert kind_of(round.declare(hint.discard, groups if is_grouped else groups[1:])) == kind
    assert (round.turn, round.points[seat]) == (None, 0 if is_grouped else 80)


def test_the_seed_and_the_moves_decide_everything():
    once, again, other = (played_out(Round(players=3, seed=seed)) for seed in (6, 6, 7))
    assert everything(once) == everything(again)
    assert once.record(0)["tiles"] != other.record(0)["tiles"]


@pytest.mark.parametrize(
    ("has_drawn", "move", "reason", "words"),
    [
        (False, lambda round: round.discard(round.view()["tiles"][0]), "ILLEGAL_MOVE", "draw first"),
        (False, Round.declare, "ILLEGAL_MOVE", "draw first"),
        (False, Round.drop, "ILLEGAL_MOVE", "no drop"),
        (True, Round.draw_open, "ILLEGAL_MOVE", "already drawn"),
        (True, Round.draw_closed, "ILLEGAL_MOVE", "already drawn"),
        (True, Round.drop, "ILLEGAL_MOVE", "already drawn"),
        (True, lambda round: round.discard("JK"), "ILLEGAL_MOVE", "does not hold JK"),
        (True, lambda round: round.discard(round.view()["just_picked"]), "ILLEGAL_MOVE", "straight back"),
        (True, lambda round: round.discard("7X"), "UNKNOWN_TILE", "7X"),
        (True, lambda round: round.discard(""), "WRONG_TILE_COUNT", "tile"),
        (True, lambda round: round.discard(7), "MALFORMED_REQUEST", "7"),
        (True, lambda round: round.discard("\udc80"), "MALFORMED_REQUEST", "Unicode"),
        (True, lambda round: round.declare("JK"), "TILES_DIFFER", "JK"),
        (True, lambda round: round.declare(layout=["JK"]), "TILES_DIFFER", "JK"),
    ],
)
def test_an_illegal_move_changes_nothing(has_drawn, move, reason, words):
    round, untouched = (Round(rules={"printed_jokers": 0, "discard_just_picked": False}, seed=8) for _ in range(2))
    if has_drawn:
        assert round.draw_open() == untouched.draw_open()
    with refused(reason, quoting=[words]):
        move(round)
    assert everything(round) == everything(untouched)
    assert everything(played_out(round)) == everything(played_out(untouched))


def test_a_joker_may_be_taken_only_if_it_started_the_pile():
    round = first_round(lambda round: table(round).open_pile == ["JK"], rules="cards13")
    assert round.draw_open().tile == "JK"
    round.discard("joker")
    with refused("ILLEGAL_MOVE", quoting=["discarded joker"]):
        round.draw_open()


def test_a_finished_round_takes_no_move():
    round = played_out(Round(seed=9))
    with refused("ILLEGAL_MOVE", quoting=["over"]):
        round.draw_closed()
    with refused("BAD_OPTION", "seat"):
        round.view()


def test_a_view_and_a_record_hide_what_the_seat_could_not_see():
    round = Round(seed=10)
    mover, watcher = round.turn, round.dealer
    hand = round.view(watcher)["tiles"]
    drawn = round.draw_closed().tile
    seen = round.view(watcher)
    assert set(seen) == {"rules", "wild", "tiles", "table"}
    assert (seen["tiles"], list(seen["table"].opponents[0].holding)) == (hand, [])
    assert [move.tile for move in round.record(watcher)["moves"]] == [""]
    assert [move.tile for move in round.record(mover)["moves"]] == [drawn]
    assert round.record(watcher)["tiles"] == hand


def test_a_view_shows_what_an_opponent_took_threw_and_passed():
    round = Round(seed=11)
    (starter,) = table(round).open_pile
    thrown = idle_turn(round)
    offered = idle_turn(round)
    round.draw_open()
    other = next(tile for tile in round.view()["tiles"] if tile != offered)
    round.discard(other)
    (opponent,) = table(round).opponents
    assert (opponent.passed, opponent.holding, opponent.discarded) == ([starter], [offered], [thrown, other])


def test_changing_a_view_leaves_the_round_alone():
    round = Round(seed=12)
    round.view()["tiles"].clear()
    table(round).open_pile.append("JK")
    assert everything(round) == everything(Round(seed=12))


@pytest.mark.parametrize("players", range(2, 7))
def test_two_to_six_players_play_to_one_winner(players):
    round = played_out(Round(rules="cards13", players=players, seed=players))
    assert outcomes(round).count("WON") == 1
    assert [points == 0 for points in round.points] == [outcome == "WON" for outcome in outcomes(round)]


@pytest.mark.parametrize(
    ("settings", "reason", "field"),
    [
        ({"players": 1}, "BAD_RULE", "players"),
        ({"players": 5}, "BAD_RULE", "players"),
        ({"players": 4, "rules": {"decks": 1}}, "BAD_RULE", "players"),
        ({"players": "2"}, "BAD_OPTION", "players"),
        ({"seed": -1}, "BAD_OPTION", "seed"),
        ({"seed": 2**64}, "BAD_OPTION", "seed"),
        ({"rules": "gin"}, "UNKNOWN_PRESET", "rules.preset"),
    ],
)
def test_a_round_that_cannot_be_dealt(settings, reason, field):
    with refused(reason, field):
        Round(**settings)


@pytest.mark.parametrize("look", [Round.view, Round.record])
@pytest.mark.parametrize("seat", [-1, 2])
def test_a_seat_that_is_not_at_the_table(look, seat):
    with refused("BAD_OPTION", "seat"):
        look(Round(), seat)
