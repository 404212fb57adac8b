"""A whole round, for game servers, bots and tests."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import Any

from rummy_solver import _native
from rummy_solver._calls import Layout, Rules
from rummy_solver._methods import refusals
from rummy_solver._requests import as_keywords, serialized
from rummy_solver.errors import InvalidRequest
from rummy_solver.solver import Solver
from rummy_solver.v1 import round_pb2, solver_pb2

__all__ = ["Round"]


def _whole_number(value: object, field: str, bits: int = 32) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not 0 <= value < 2**bits:
        message = f"{field} cannot be {value!r}: send a whole number, 0 to 2**{bits} - 1"
        raise InvalidRequest("BAD_OPTION", field, message)
    return value


class Round:
    """One round, from the draw for dealer to the scores. The seed and the moves decide all of it.

    Seats are numbered from 0 and play in increasing order. Each move is made for the seat whose `turn` it is. An
    illegal move raises `InvalidRequest` and changes nothing. The shuffle is for simulation: between people, use
    `referee_round`. The keywords are the fields of `PlayRoundRequest`.

    >>> from rummy_solver import Solver
    >>> solver, round = Solver(), Round(players=2, seed=7)
    >>> while round.turn is not None:
    ...     _ = round.follow(solver.suggest_move(round.state()))
    >>> min(round.points)
    0
    """

    def __init__(
        self,
        *,
        rules: Rules | None = None,
        players: int = 2,
        seed: int = 0,
        dealer: int | None = None,
        empty_seats: Iterable[int] = (),
        totals: Iterable[int] = (),
        pool_limit: int = 0,
        deals_left: int = 0,
    ) -> None:
        deal = dict(rules=rules or {}, players=_whole_number(players, "players"), seed=_whole_number(seed, "seed", 64))
        match = dict(
            dealer=dealer, empty_seats=empty_seats, totals=totals, pool_limit=pool_limit, deals_left=deals_left
        )
        with refusals():
            self._round = _native.Round(serialized(solver_pb2.PlayRoundRequest, deal | match))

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
        return list(self.state().outcomes)

    @property
    def points(self) -> list[int]:
        """What each seat pays, with each loser's best grouping. All are 0 until the round ends."""
        state = self.state()
        return list(state.result.points) or [0] * len(state.outcomes)

    def state(self, seat: int | None = None, *, language: str = "") -> solver_pb2.PlayRoundResponse:
        """What `play_round` answers for a seat: its view, what is legal and, at the end, the scores."""
        with refusals():
            state = self._round.state(None if seat is None else _whole_number(seat, "seat"), language)
        return solver_pb2.PlayRoundResponse.FromString(state)

    def view(self, seat: int | None = None) -> dict[str, Any]:
        """All that a seat can see, as the keywords of `suggest_draw`, or of `suggest_discard` once it has drawn.

        The default is the seat whose turn it is. A view is a copy, and holds nothing hidden from that seat.
        """
        if seat is None and self.turn is None:
            raise InvalidRequest("BAD_OPTION", "seat", "the round is over, so it is nobody's turn: give a seat")
        state = self.state(seat)
        return as_keywords(state.after_draw if state.HasField("after_draw") else state.before_draw)

    def record(self, seat: int) -> dict[str, Any]:
        """The round so far as a seat saw it, as the keywords of `review_round`."""
        return as_keywords(self.state(_whole_number(seat, "seat")).record)

    def save(self, path: str | PathLike[str], seat: int) -> None:
        """Write a seat's record to a JSON file, for `load_record` or `rummy-solver review`."""
        record = self.state(_whole_number(seat, "seat")).record
        Path(path).write_bytes(Solver().write_record(record=record).text.encode())

    def draw_open(self) -> round_pb2.Move:
        """Take the top of the open pile."""
        return self._play(round_pb2.MOVE_KIND_DRAW_OPEN)

    def draw_closed(self) -> round_pb2.Move:
        """Take the top of the closed pile. The returned move names the tile, so show it only to this player."""
        return self._play(round_pb2.MOVE_KIND_DRAW_CLOSED)

    def drop(self, seat: int | None = None) -> round_pb2.Move:
        """Leave the round, instead of drawing. Another seat than the one to move needs the rule `drop_out_of_turn`."""
        return self._play(round_pb2.MOVE_KIND_DROP, seat)

    def skip(self) -> round_pb2.Move:
        """Let the turn pass without drawing, as when the player's time runs out."""
        return self._play(round_pb2.MOVE_KIND_SKIP)

    def forfeit(self, seat: int | None = None) -> round_pb2.Move:
        """Remove a player at any moment, for `forfeit_points`. The default is the seat whose turn it is."""
        return self._play(round_pb2.MOVE_KIND_FORFEIT, seat)

    def discard(self, tile: str) -> round_pb2.Move:
        """Discard a tile onto the open pile."""
        return self._play(round_pb2.MOVE_KIND_DISCARD, tile=tile)

    def declare(self, finish_tile: str = "", layout: Layout | None = None) -> round_pb2.Move:
        """Show the hand, which is judged as `check_declaration` judges it.

        The move's kind is `MOVE_KIND_DECLARE` if the show is valid. Otherwise it is `MOVE_KIND_WRONG_SHOW`: the finish
        tile goes on the open pile, the player leaves the round, and the others continue, unless the rule
        `wrong_show_ends_round` is set.
        """
        return self._play(round_pb2.MOVE_KIND_DECLARE, tile=finish_tile, layout=layout)

    def follow(self, advice: solver_pb2.SuggestDrawResponse | solver_pb2.SuggestDiscardResponse) -> round_pb2.Move:
        """Make the move that `suggest_draw` or `suggest_discard` gave."""
        return self._play(advice.play.kind, tile=advice.play.tile)

    def _play(self, kind: int, seat: int | None = None, **fields: object) -> round_pb2.Move:
        fields |= dict(kind=kind, seat=None if seat is None else _whole_number(seat, "seat"))
        with refusals():
            return round_pb2.Move.FromString(self._round.play(serialized(round_pb2.Play, fields)))
