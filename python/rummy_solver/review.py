"""ReviewRound. The core replays the record, and each of the player's moves is set against the advice at that point."""

from collections.abc import Sequence
from dataclasses import dataclass

from google.protobuf.message import DecodeError

from rummy_solver import _native
from rummy_solver.errors import InvalidRequest
from rummy_solver.v1 import advice_pb2, round_pb2, solver_pb2
from rummy_solver.v1.advice_pb2 import OBJECTIVE_FEWEST_POINTS, OBJECTIVE_NET_POINTS, OBJECTIVE_WIN, Candidate, Reason
from rummy_solver.v1.round_pb2 import Move
from rummy_solver.v1.rules_pb2 import Rules

DRAW_KINDS = {
    advice_pb2.ACTION_DRAW_OPEN: round_pb2.MOVE_KIND_DRAW_OPEN,
    advice_pb2.ACTION_DRAW_CLOSED: round_pb2.MOVE_KIND_DRAW_CLOSED,
    advice_pb2.ACTION_DROP: round_pb2.MOVE_KIND_DROP,
}

# How far a loss may be out, in each objective's units: 95% of the time, `LEVEL_EXPERT` puts the loss of a close move
# within this of what `LEVEL_MASTER` does. `make bench-review` measures it, and should be run when the weights change.
SEARCH_ERRORS = {
    "tiles": {OBJECTIVE_NET_POINTS: 0.7, OBJECTIVE_FEWEST_POINTS: 0.5, OBJECTIVE_WIN: 0.018},
    "cards13": {OBJECTIVE_NET_POINTS: 1.2, OBJECTIVE_FEWEST_POINTS: 0.65, OBJECTIVE_WIN: 0.017},
}
# How much larger the error is with no look-ahead.
FIRST_LOOK_FACTOR = 1.5

_SEARCHING_LEVELS = (advice_pb2.LEVEL_UNSPECIFIED, advice_pb2.LEVEL_EXPERT, advice_pb2.LEVEL_MASTER)
# As many as the outlooks have.
_DECIMALS = 5


@dataclass(frozen=True)
class _Valued:
    move: Move
    value: float
    reasons: Sequence[Reason]


@dataclass(frozen=True)
class _Comparison:
    tiles: Sequence[str]
    played: _Valued
    best: _Valued
    truncated: bool


def review_round(request: bytes, stop: _native.Stop | None) -> bytes:
    """Once `stop` is due, the moves that remain are judged at first look, which takes next to no time."""
    questions = _native.questions(request)
    try:
        record = solver_pb2.ReviewRoundRequest.FromString(request)
    except DecodeError:  # The two decoders do not forgive the same faults.
        raise InvalidRequest("MALFORMED_REQUEST", "", "the bytes are no ReviewRoundRequest") from None
    rules = _in_force(record.rules)
    error = SEARCH_ERRORS[rules.preset][record.options.objective or OBJECTIVE_NET_POINTS]
    review = solver_pb2.ReviewRoundResponse()
    for index, method, question, thrown in questions:
        move, advice = record.moves[index], _native.call(method, question, stop)
        compared = _throws(move, thrown, question, advice, rules) if thrown else _draws(move, question, advice)
        played, best = compared.played, compared.best
        loss = round(max(0.0, best.value - played.value), _DECIMALS)
        was_searched = record.options.level in _SEARCHING_LEVELS and not compared.truncated
        review.decisions.add(
            move_index=index,
            tiles=compared.tiles,
            played=played.move,
            reasons=played.reasons,
            best=best.move if loss else played.move,
            best_reasons=best.reasons if loss else (),
            loss=loss,
            grade=grade(loss, error if was_searched else error * FIRST_LOOK_FACTOR, played.reasons),
        )
        review.truncated |= compared.truncated
    review.total_loss = round(sum(decision.loss for decision in review.decisions), _DECIMALS)
    return review.SerializeToString()


def grade(loss: float, error: float, reasons: Sequence[Reason] = ()) -> round_pb2.Grade:
    if loss <= error:
        return round_pb2.GRADE_GOOD if loss else round_pb2.GRADE_BEST
    # In a poor hand even a joker is worth few points, but throwing it is no small slip.
    if loss > 4 * error or any(reason.code == advice_pb2.REASON_CODE_THROWS_JOKER for reason in reasons):
        return round_pb2.GRADE_BLUNDER
    return round_pb2.GRADE_MISTAKE if loss > 2 * error else round_pb2.GRADE_INACCURACY


def _in_force(rules: Rules) -> Rules:
    reply = _native.call("GetRules", solver_pb2.GetRulesRequest(rules=rules).SerializeToString())
    return solver_pb2.GetRulesResponse.FromString(reply).rules


def _draws(move: Move, question: bytes, answer: bytes) -> _Comparison:
    asked = solver_pb2.SuggestDrawRequest.FromString(question)
    advice = solver_pb2.SuggestDrawResponse.FromString(answer)
    valued = {}
    for choice in advice.choices:
        kind = DRAW_KINDS[choice.action]
        tile = asked.table.open_pile[-1] if kind == round_pb2.MOVE_KIND_DRAW_OPEN else ""
        made = Move(seat=move.seat, kind=kind, tile=(kind == move.kind and move.tile) or tile)
        valued[kind] = _Valued(made, choice.outlook.value, choice.reasons)
    return _Comparison(asked.tiles, valued[move.kind], valued[DRAW_KINDS[advice.choices[0].action]], advice.truncated)


def _throws(move: Move, thrown: str, question: bytes, answer: bytes, rules: Rules) -> _Comparison:
    asked = solver_pb2.SuggestDiscardRequest.FromString(question)
    advice = solver_pb2.SuggestDiscardResponse.FromString(answer)
    first = advice.candidates[0]
    kind = round_pb2.MOVE_KIND_DECLARE if advice.declare else round_pb2.MOVE_KIND_DISCARD
    best = _Valued(Move(seat=move.seat, kind=kind, tile=first.tile), first.outlook.value, first.reasons)
    if move.kind == round_pb2.MOVE_KIND_WRONG_SHOW:
        played = _wrong_show(move, rules.wrong_show_points, asked.options.objective)
    else:
        # A finish tile that could not be discarded has no candidate, and wins as the first does.
        own = next((candidate for candidate in advice.candidates if candidate.tile == thrown), first)
        played = _Valued(move, own.outlook.value, own.reasons)
        if advice.declare and move.kind == round_pb2.MOVE_KIND_DISCARD:
            played = _missed_show(move, own, advice.candidates)
    return _Comparison(asked.tiles, played, best, advice.truncated)


def _wrong_show(move: Move, points: int, objective: int) -> _Valued:
    message = f"a wrong show costs {points} point{'' if points == 1 else 's'} and the round"
    reason = Reason(code=advice_pb2.REASON_CODE_WRONG_SHOW, tiles=[move.tile], message=message)
    return _Valued(move, 0.0 if objective == OBJECTIVE_WIN else -points, [reason])


def _missed_show(move: Move, own: Candidate, candidates: Sequence[Candidate]) -> _Valued:
    reason = Reason(code=advice_pb2.REASON_CODE_MISSES_SHOW, tiles=[move.tile], message="passes up a valid show")
    if own.distance > 0:
        return _Valued(move, own.outlook.value, [reason, *own.reasons])
    # Advice never throws a finish tile without declaring, so the best of the other ways to play on stands in for that.
    playing_on = next((candidate for candidate in candidates if candidate.distance > 0), own)
    return _Valued(move, playing_on.outlook.value, [reason])
