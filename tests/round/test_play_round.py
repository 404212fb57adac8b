"""`PlayRound` is `Round` without state."""

import random
from contextlib import suppress

import pytest

from rummy_solver import InvalidRequest, Round
from rummy_solver.v1.round_pb2 import MOVE_KIND_WRONG_SHOW
from rummy_solver.v1.solver_pb2 import ReviewRoundRequest
from tests.support.hands import SOLVER
from tests.support.rounds import advice

CARDS = {"preset": "cards13"}
HOUSES = [{}, CARDS, CARDS | {"wrong_show_ends_round": True, "discard_just_picked": False, "middle_drop_points": 0}]
DEAL = {"players": 2, "seed": 7}
DRAW = {"kind": "draw_closed"}


def as_play(move):
    return {"seat": move.seat, "kind": move.kind, "tile": move.tile}


def view_of(reply):
    return getattr(reply, reply.WhichOneof("view"))


def optional(reply, field):
    return getattr(reply, field) if reply.HasField(field) else None


def is_legal(deal, moves, move):
    with suppress(InvalidRequest):
        return bool(SOLVER.play_round(**deal, moves=[*moves, move]))
    return False


def some_move(round, rng):
    """Mostly sound play, and now and then each other way to end a turn."""
    others = [round.declare] if round.has_drawn else [round.skip, round.drop, round.draw_open]
    if rng.random() < 0.1:
        with suppress(InvalidRequest):
            return rng.choice([*others, lambda: round.forfeit(rng.randrange(3))])()
    return round.follow(advice(round))


def steps(deal):
    """A `Round` and its moves so far, before each move and at the end."""
    round, moves, rng = Round(**deal), [], random.Random(deal["seed"])
    while round.turn is not None:
        yield round, moves
        moves.append(as_play(some_move(round, rng)))
    yield round, moves


@pytest.mark.parametrize("rules", HOUSES)
@pytest.mark.parametrize("seed", range(12))
def test_it_agrees_with_round_after_every_move(rules, seed):
    deal = {"rules": rules, "players": 3, "seed": seed, "totals": [5, 0, 40]}
    for round, moves in steps(deal):
        seat = len(moves) % 3
        reply = SOLVER.play_round(**deal, moves=moves, seat=seat)
        assert (optional(reply, "turn"), reply.has_drawn) == (round.turn, round.has_drawn)
        assert view_of(reply) == type(view_of(reply))(**round.view(seat))
        assert reply.record == ReviewRoundRequest(**round.record(seat))
        assert reply.outcomes == round.outcomes
        assert [score.points for score in reply.scores] == (round.points if round.turn is None else [])
    assert [score.total - score.points for score in reply.scores] == deal["totals"]
    assert all(score.HasField("arrangement") for score in reply.scores)


@pytest.mark.parametrize("rules", HOUSES)
@pytest.mark.parametrize("seed", range(4))
def test_it_offers_exactly_the_legal_moves(rules, seed):
    deal = {"rules": rules, "players": 3, "seed": seed}
    for round, moves in steps(deal):
        reply = SOLVER.play_round(**deal, moves=moves)
        assert reply.may_draw_open == is_legal(deal, moves, {"kind": "draw_open"})
        assert reply.HasField("drop_points") == is_legal(deal, moves, {"kind": "drop"})
        legal = {tile for tile in view_of(reply).tiles if is_legal(deal, moves, {"kind": "discard", "tile": tile})}
        assert sorted(reply.legal_discards) == sorted(legal)
        waiting = SOLVER.play_round(**deal, moves=moves, seat=((round.turn or 0) + 1) % 3)
        assert not any([waiting.may_draw_open, waiting.HasField("drop_points"), waiting.legal_discards])


def test_a_wrong_show_is_scored_as_it_was_grouped_in_the_language_asked_for():
    drawn = SOLVER.play_round(**DEAL, moves=[DRAW])
    finish, *kept = drawn.after_draw.tiles
    show = {"kind": "declare", "tile": finish, "layout": [kept[:7], kept[7:]]}
    end = SOLVER.play_round(**DEAL, moves=[DRAW, show], language="hi")
    score = end.scores[drawn.turn]
    assert (end.record.moves[-1].kind, end.winner) == (MOVE_KIND_WRONG_SHOW, 1 - drawn.turn)
    assert [group.tiles for group in score.arrangement.groups] == show["layout"]
    assert not score.items[0].message.isascii()
    assert end.record.language == view_of(end).language == "hi"


def test_in_a_void_round_only_those_who_had_left_pay():
    end = SOLVER.play_round(players=3, dealer=0, moves=[{"kind": "forfeit"}] + [{"kind": "skip"}] * 299)
    assert (optional(end, "turn"), optional(end, "winner"), optional(end.result, "winner")) == (None, None, None)
    assert [score.points for score in end.scores] == end.result.points == [0, 80, 0]


@pytest.mark.parametrize(
    ("fields", "reason", "field", "words"),
    [
        ({"players": 0}, "BAD_RULE", "players", "0"),
        ({"seat": 2}, "BAD_OPTION", "seat", "0 to 1"),
        ({"totals": [1]}, "BAD_OPTION", "totals", "2 seats"),
        ({"moves": [{}]}, "BAD_OPTION", "moves[0].kind", "required"),
        ({"moves": [{"kind": 99}]}, "BAD_OPTION", "moves[0].kind", "99"),
        ({"moves": [DRAW, DRAW]}, "ILLEGAL_MOVE", "moves[1]", "already drawn"),
        ({"moves": [DRAW | {"seat": 1}]}, "ILLEGAL_MOVE", "moves[0]", "seat 0's turn"),
        ({"moves": [DRAW | {"tile": "JK"}]}, "ILLEGAL_MOVE", "moves[0]", "that pile is 9S"),
        ({"moves": [DRAW | {"layout": []}]}, "ILLEGAL_MOVE", "moves[0]", "only a declaration"),
        ({"moves": [{"kind": "skip", "tile": "2H"}]}, "ILLEGAL_MOVE", "moves[0]", "no tile"),
        ({"moves": [{"kind": "forfeit", "seat": 5}]}, "BAD_OPTION", "moves[0].seat", "0 to 1"),
        ({"moves": [DRAW, {"kind": "discard"}]}, "WRONG_TILE_COUNT", "moves[1].tile", "required"),
        ({"moves": [DRAW, {"kind": "discard", "tile": "2X"}]}, "UNKNOWN_TILE", "moves[1].tile", "2X"),
        ({"moves": [DRAW, {"kind": "declare", "layout": ["JK JK JK"]}]}, "TILES_DIFFER", "moves[1].layout", "JK"),
        ({"moves": [{"kind": "skip"}] * 5000}, "ILLEGAL_MOVE", "moves[300]", "over"),
    ],
)
def test_a_refusal_names_the_field_at_fault(fields, reason, field, words):
    with pytest.raises(InvalidRequest, match=words) as raised:
        SOLVER.play_round(**DEAL | fields)
    assert (raised.value.reason, raised.value.field) == (reason, field)
