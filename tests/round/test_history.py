"""Advice from the list of moves."""

import random
from itertools import pairwise
from typing import Any

import pytest

from rummy_solver import Round
from rummy_solver.v1.round_pb2 import MOVE_KIND_DRAW_CLOSED, Move
from tests.support.hands import SCATTERED_HAND, SOLVER, refused
from tests.support.rounds import advice, idle_turn, kind_of, wrong_show

START = {"open_tile": "2C", "players": 2, "seat": 0, "dealer": 1}
DREW = [{"kind": "draw_closed"}]


def assert_same_advice(round: Round, moves: list[Move], **options: Any) -> None:
    """`moves` name every closed draw. They are also sent with only the player's own named, and with none."""
    view, record = round.view(), round.record(round.turn or 0)
    history = {name: record.get(name) for name in (*START, "totals")}
    unnamed = [Move(seat=move.seat, kind=move.kind) if move.kind == MOVE_KIND_DRAW_CLOSED else move for move in moves]
    ask = SOLVER.suggest_discard if round.has_drawn else SOLVER.suggest_draw
    hand, expected = {name: view[name] for name in ("rules", "wild", "tiles")}, advice(round, **options)
    for sent in (moves, record["moves"], unnamed):
        assert ask(**hand, history=history | {"moves": sent}, options={"level": "club"} | options) == expected


@pytest.mark.parametrize(
    ("totals", "options"),
    [([], {}), ([0, 85, 30, 61, 100, 12], {"pool_limit": 101}), ([-80, 40, 0, 90, -20, -30], {"deals_left": 2})],
)
def test_a_history_gives_the_advice_of_the_table_that_it_implies(totals: list[int], options: dict[str, int]) -> None:
    kinds = set()
    for seed in range(6):
        round, chance = Round(rules="cards13", players=6, seed=seed, totals=totals), random.Random(seed)
        moves: list[Move] = []
        while round.turn is not None:
            assert_same_advice(round, moves, **options)
            roll = chance.random()
            if roll < 0.04:
                moves.append(round.forfeit(chance.choice([seat for seat in range(6) if not round.outcomes[seat]])))
            elif roll < 0.1:
                moves.append(round.forfeit() if round.has_drawn else round.drop())
            elif roll < 0.2 and not round.has_drawn:
                moves.append(round.skip())
            else:
                moves.append(round.follow(advice(round, drop_margin=1000)))
        kinds |= set(map(kind_of, moves))
    assert kinds >= {"DRAW_OPEN", "DRAW_CLOSED", "DISCARD", "DROP", "SKIP", "FORFEIT"}


def test_a_history_is_followed_through_a_wrong_show_and_reshuffles() -> None:
    round, closed_counts = Round(rules={"preset": "cards13", "decks": 1}, players=3), []
    wrong_show(round)
    for _ in range(35):
        assert_same_advice(round, round.record(0)["moves"])
        closed_counts.append(round.view()["table"].closed_count)
        idle_turn(round)
    assert sum(after > before for before, after in pairwise(closed_counts)) >= 2


@pytest.mark.parametrize(
    ("change", "reason", "field", "words"),
    [
        ({"open_tile": ""}, "WRONG_TILE_COUNT", "open_tile", "0 tiles"),
        ({"players": 5}, "BAD_RULE", "players", "not 5"),
        ({"seat": 2}, "BAD_OPTION", "seat", "0 to 1"),
        ({"dealer": 2}, "BAD_OPTION", "dealer", "0 to 1"),
        ({"totals": [1, 2, 3]}, "BAD_OPTION", "totals", "each of the 2 seats"),
        ({"totals": [2**31 - 1, 0]}, "BAD_OPTION", "totals", "within"),
        ({"seat": 1}, "ILLEGAL_MOVE", "moves", "seat 0's turn"),
        ({"moves": DREW}, "ILLEGAL_MOVE", "moves", "ask SuggestDiscard"),
        ({"moves": [{"kind": "forfeit", "seat": 1}]}, "ILLEGAL_MOVE", "moves", "over"),
        ({"moves": [{"kind": "draw_closed", "seat": 1}]}, "ILLEGAL_MOVE", "moves[0]", "seat 0's turn"),
        ({"moves": [{"kind": "draw_open", "tile": "3C"}]}, "ILLEGAL_MOVE", "moves[0]", "that pile is 2C"),
        ({"moves": [{"kind": "drop"}]}, "ILLEGAL_MOVE", "moves[0]", "no drop"),
        ({"moves": [{"kind": "skip", "tile": "3C"}]}, "ILLEGAL_MOVE", "moves[0]", "no tile"),
        ({"moves": [{}]}, "BAD_OPTION", "moves[0].kind", "required"),
        ({"moves": [*DREW, {"kind": "discard"}]}, "WRONG_TILE_COUNT", "moves[1].tile", "required"),
        ({"moves": [*DREW, {"kind": "discard", "tile": "3X"}]}, "UNKNOWN_TILE", "moves[1].tile", "3X"),
    ],
)
def test_a_bad_history_names_its_cause(change: dict[str, Any], reason: str, field: str, words: str) -> None:
    with refused(reason, f"history.{field}", quoting=[words]):
        SOLVER.suggest_draw(tiles=SCATTERED_HAND, wild="none", history=START | change)


@pytest.mark.parametrize(
    ("fields", "reason", "words"),
    [
        ({"history": START}, "ILLEGAL_MOVE", "has not drawn"),
        ({"history": START | {"moves": [{"kind": "draw_open"}]}}, "TILES_DIFFER", "2C"),
        ({"history": START | {"moves": DREW, "open_tile": "1S"}}, "TOO_MANY_COPIES", "1S"),
        ({"history": START | {"moves": DREW}, "table": {}}, "BAD_OPTION", "replaces table"),
        ({"history": START | {"moves": DREW}, "just_picked": "1S"}, "BAD_OPTION", "just_picked"),
    ],
)
def test_a_history_must_fit_the_rest_of_the_request(fields: dict[str, Any], reason: str, words: str) -> None:
    with refused(reason, quoting=[words]):
        SOLVER.suggest_discard(tiles=[SCATTERED_HAND, "1S"], wild="none", **fields)
