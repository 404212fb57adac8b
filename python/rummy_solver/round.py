"""A whole round, for game servers, bots and tests."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import Any

from rummy_solver import _native
from rummy_solver._calls import Layout, Rules
from rummy_solver._requests import fill, serialized
from rummy_solver.errors import InvalidRequest
from rummy_solver.record import as_json, as_keywords
from rummy_solver.v1 import advice_pb2, hand_pb2, round_pb2, rules_pb2, solver_pb2

__all__ = ["Round"]

_DRAW_KINDS = {
    advice_pb2.ACTION_DRAW_OPEN: round_pb2.MOVE_KIND_DRAW_OPEN,
    advice_pb2.ACTION_DRAW_CLOSED: round_pb2.MOVE_KIND_DRAW_CLOSED,
    advice_pb2.ACTION_DROP: round_pb2.MOVE_KIND_DROP,
}


@contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    except _native.Refusal as refusal:
        raise InvalidRequest(*refusal.args) from None


def _whole_number(value: object, field: str) -> int:
    if not isinstance(value, int) or not 0 <= value < 2**64:
        raise InvalidRequest("BAD_OPTION", field, f"{field} cannot be {value!r}: send a whole number, 0 to 2**64 - 1")
    return value


class Round:
    """One round, from the draw for dealer to the scores. The seed and the moves decide all of it.

    Seats are numbered from 0 and play in increasing order. Each move is made for the seat whose `turn` it is. An
    illegal move raises `InvalidRequest` and changes nothing. The shuffle is for simulation: it is not cryptographic.
    In a pool or a deals match, `totals` are each seat's running total before this round.

    >>> from rummy_solver import Solver
    >>> solver, round = Solver(), Round(players=2, seed=7)
    >>> while round.turn is not None:
    ...     ask = solver.suggest_discard if round.has_drawn else solver.suggest_draw
    ...     _ = round.follow(ask(**round.view()))
    >>> min(round.points)
    0
    """

    def __init__(
        self, *, rules: Rules | None = None, players: int = 2, seed: int = 0, totals: Iterable[int] = ()
    ) -> None:
        history = round_pb2.History()
        fill(history, {"totals": totals})
        fields = serialized(rules_pb2.Rules, rules or {}, "rules")
        with _refusals():
            self._round = _native.Round(
                fields, _whole_number(players, "players"), _whole_number(seed, "seed"), list(history.totals)
            )

    @property
    def dealer(self) -> int:
        """The dealer's seat. The next seat plays first."""
        return self._round.dealer()

    @property
    def turn(self) -> int | None:
        """The seat that is to move, or `None` once the round is over."""
        return self._round.turn()

    @property
    def has_drawn(self) -> bool:
        """Whether the player to move has drawn, and so must discard or declare."""
        return self._round.has_drawn()

    @property
    def outcomes(self) -> list[int]:
        """Each seat's `Outcome`: `OUTCOME_UNSPECIFIED` if it is still playing, or was when the round became void."""
        return self._round.outcomes()

    @property
    def points(self) -> list[int]:
        """What each seat pays, with each loser's best grouping. All are 0 until the round ends, and if it is void."""
        return self._round.points()

    def view(self, seat: int | None = None) -> dict[str, Any]:
        """All that a seat can see, as the keywords of `suggest_draw`, or of `suggest_discard` once it has drawn.

        The default is the seat whose turn it is. A view is a copy, and holds nothing hidden from that seat.
        """
        seat = self.turn if seat is None else seat
        if seat is None:
            raise InvalidRequest("BAD_OPTION", "seat", "the round is over, so it is nobody's turn: give a seat")
        with _refusals():
            seen = solver_pb2.SuggestDiscardRequest.FromString(self._round.view(_whole_number(seat, "seat")))
        view = {"rules": seen.rules, "wild": seen.wild, "tiles": list(seen.tiles), "table": seen.table}
        return view | {"just_picked": seen.just_picked} if seen.just_picked else view

    def record(self, seat: int) -> dict[str, Any]:
        """The round so far as a seat saw it, as the keywords of `review_round`."""
        return as_keywords(self._record(seat))

    def save(self, path: str | PathLike[str], seat: int) -> None:
        """Write a seat's record to a JSON file, for `load_record` or `rummy-solver review`."""
        Path(path).write_bytes(as_json(self._record(seat)).encode())

    def draw_open(self) -> round_pb2.Move:
        """Take the top of the open pile."""
        return self._play(round_pb2.MOVE_KIND_DRAW_OPEN)

    def draw_closed(self) -> round_pb2.Move:
        """Take the top of the closed pile. The returned move names the tile, so show it only to this player."""
        return self._play(round_pb2.MOVE_KIND_DRAW_CLOSED)

    def drop(self) -> round_pb2.Move:
        """Leave the round, instead of drawing."""
        return self._play(round_pb2.MOVE_KIND_DROP)

    def skip(self) -> round_pb2.Move:
        """Let the turn pass without drawing, as when the player's time runs out."""
        return self._play(round_pb2.MOVE_KIND_SKIP)

    def forfeit(self, seat: int | None = None) -> round_pb2.Move:
        """Remove a player at any moment, for `forfeit_points`. The default is the seat whose turn it is."""
        if seat is None:
            return self._play(round_pb2.MOVE_KIND_FORFEIT)
        with _refusals():
            return round_pb2.Move.FromString(self._round.forfeit(_whole_number(seat, "seat")))

    def discard(self, tile: str) -> round_pb2.Move:
        """Discard a tile onto the open pile."""
        return self._play(round_pb2.MOVE_KIND_DISCARD, tile)

    def declare(self, finish_tile: str = "", layout: Layout | None = None) -> round_pb2.Move:
        """Show the hand, which is judged as `check_declaration` judges it.

        The move's kind is `MOVE_KIND_DECLARE` if the show is valid. Otherwise it is `MOVE_KIND_WRONG_SHOW`: the finish
        tile goes on the open pile, the player leaves the round, and the others continue, unless the rule
        `wrong_show_ends_round` is set.
        """
        shown = None if layout is None else serialized(hand_pb2.Layout, layout, "layout")
        return self._play(round_pb2.MOVE_KIND_DECLARE, finish_tile, shown)

    def follow(self, advice: solver_pb2.SuggestDrawResponse | solver_pb2.SuggestDiscardResponse) -> round_pb2.Move:
        """Make the move that `suggest_draw` or `suggest_discard` gave."""
        if isinstance(advice, solver_pb2.SuggestDrawResponse):
            return self._play(_DRAW_KINDS.get(advice.action, round_pb2.MOVE_KIND_UNSPECIFIED))
        return self.declare(advice.discard) if advice.declare else self.discard(advice.discard)

    def _record(self, seat: int) -> solver_pb2.ReviewRoundRequest:
        with _refusals():
            return solver_pb2.ReviewRoundRequest.FromString(self._round.record(_whole_number(seat, "seat")))

    def _play(self, kind: int, tile: str = "", layout: bytes | None = None) -> round_pb2.Move:
        fill(round_pb2.Move(), {"tile": tile})  # Refuses what is not text.
        with _refusals():
            return round_pb2.Move.FromString(self._round.play(kind, tile or "", layout))
