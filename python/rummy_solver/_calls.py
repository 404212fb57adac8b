"""The typed methods that `Solver` and `Client` share."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias, TypeVar

from google.protobuf.message import Message

from rummy_solver._methods import MAX_REQUEST_BYTES, METHODS, Method
from rummy_solver._requests import serialized
from rummy_solver.errors import InvalidRequest
from rummy_solver.v1 import advice_pb2, hand_pb2, round_pb2, rules_pb2, solver_pb2

Fields: TypeAlias = Mapping[str, Any]
Tiles: TypeAlias = str | Iterable[str]
Rules: TypeAlias = rules_pb2.Rules | Fields | str
Layout: TypeAlias = hand_pb2.Layout | Fields | Iterable[hand_pb2.Group | Tiles]
Table: TypeAlias = advice_pb2.Table | Fields
History: TypeAlias = round_pb2.History | Fields
Options: TypeAlias = advice_pb2.Options | Fields

Response = TypeVar("Response", bound=Message)
Self = TypeVar("Self", bound="Calls")


class Calls(ABC):
    """One method for each RPC, which takes the request's fields as keywords and returns the response message.

    You can pass a string for tiles, a group or a preset; a list of groups for a layout; a dict for any message; and a
    name (`"LEVEL_CLUB"` or `"club"`) for an enum. `wild` is required: a call without it is refused as `MISSING_WILD`.
    `timeout` is in seconds; a search that runs out of time returns its best result so far, marked `truncated`.
    `language` chooses the language of the text for players: `"hi"` is Hindi, and the default is English.
    Bad input raises `InvalidRequest`. All methods may be called from many threads at once.
    """

    def check_declaration(
        self,
        *,
        wild: str = "",
        tiles: Tiles = (),
        layout: Layout | None = None,
        finish_tile: str = "",
        rules: Rules | None = None,
        language: str = "",
        timeout: float | None = None,
    ) -> solver_pb2.CheckDeclarationResponse:
        """Judge a show as it is grouped in `layout`. With only `tiles`, look for a valid show."""
        fields = dict(wild=wild, tiles=tiles, layout=layout, finish_tile=finish_tile, rules=rules, language=language)
        return self._call(solver_pb2.CheckDeclarationResponse, fields, timeout)

    def check_groups(
        self,
        *,
        wild: str = "",
        layout: Layout | None = None,
        rules: Rules | None = None,
        language: str = "",
        timeout: float | None = None,
    ) -> solver_pb2.CheckGroupsResponse:
        """Label and score groups as the player has made them, for all or part of a hand."""
        return self._call(
            solver_pb2.CheckGroupsResponse, dict(wild=wild, layout=layout, rules=rules, language=language), timeout
        )

    def arrange_hand(
        self,
        *,
        wild: str = "",
        tiles: Tiles = (),
        goal: hand_pb2.Goal | str | None = None,
        rules: Rules | None = None,
        language: str = "",
        timeout: float | None = None,
    ) -> solver_pb2.ArrangeHandResponse:
        """Find the best grouping of a hand, and its distance from a show."""
        return self._call(
            solver_pb2.ArrangeHandResponse,
            dict(wild=wild, tiles=tiles, goal=goal, rules=rules, language=language),
            timeout,
        )

    def suggest_discard(
        self,
        *,
        wild: str = "",
        tiles: Tiles = (),
        history: History | None = None,
        table: Table | None = None,
        just_picked: str = "",
        options: Options | None = None,
        rules: Rules | None = None,
        language: str = "",
        timeout: float | None = None,
    ) -> solver_pb2.SuggestDiscardResponse:
        """Rank every legal discard of a player who has drawn."""
        fields = dict(
            wild=wild,
            tiles=tiles,
            history=history,
            table=table,
            just_picked=just_picked,
            options=options,
            rules=rules,
            language=language,
        )
        return self._call(solver_pb2.SuggestDiscardResponse, fields, timeout)

    def suggest_draw(
        self,
        *,
        wild: str = "",
        tiles: Tiles = (),
        history: History | None = None,
        table: Table | None = None,
        options: Options | None = None,
        rules: Rules | None = None,
        language: str = "",
        timeout: float | None = None,
    ) -> solver_pb2.SuggestDrawResponse:
        """Compare the open pile, the closed pile and a drop for a player who has not yet drawn."""
        fields = dict(
            wild=wild, tiles=tiles, history=history, table=table, options=options, rules=rules, language=language
        )
        return self._call(solver_pb2.SuggestDrawResponse, fields, timeout)

    def score_round(
        self,
        *,
        wild: str = "",
        seats: Iterable[round_pb2.Seat | Fields] = (),
        pool_limit: int = 0,
        scoring: round_pb2.Scoring | str | None = None,
        rules: Rules | None = None,
        language: str = "",
        timeout: float | None = None,
    ) -> solver_pb2.ScoreRoundResponse:
        """Settle a round: each player's points, itemised, and running total."""
        fields = dict(wild=wild, seats=seats, pool_limit=pool_limit, scoring=scoring, rules=rules, language=language)
        return self._call(solver_pb2.ScoreRoundResponse, fields, timeout)

    def review_round(
        self,
        *,
        wild: str = "",
        tiles: Tiles = (),
        open_tile: str = "",
        players: int = 0,
        seat: int = 0,
        dealer: int = 0,
        moves: Iterable[round_pb2.Move | Fields] = (),
        totals: Iterable[int] = (),
        options: Options | None = None,
        rules: Rules | None = None,
        language: str = "",
        timeout: float | None = None,
    ) -> solver_pb2.ReviewRoundResponse:
        """Grade each of one player's moves. `Round.record` and `load_record` give the keywords."""
        deal = dict(wild=wild, tiles=tiles, open_tile=open_tile, players=players, seat=seat, dealer=dealer)
        return self._call(
            solver_pb2.ReviewRoundResponse,
            dict(deal, moves=moves, totals=totals, options=options, rules=rules, language=language),
            timeout,
        )

    def play_round(
        self,
        *,
        players: int = 0,
        seed: int = 0,
        moves: Iterable[round_pb2.Play | Fields] = (),
        seat: int | None = None,
        totals: Iterable[int] = (),
        rules: Rules | None = None,
        language: str = "",
        timeout: float | None = None,
    ) -> solver_pb2.PlayRoundResponse:
        """Deal a round from a seed, play the moves so far, and give what a seat sees. It deals as `Round` does."""
        fields = dict(players=players, seed=seed, moves=moves, seat=seat, totals=totals, rules=rules, language=language)
        return self._call(solver_pb2.PlayRoundResponse, fields, timeout)

    def get_rules(self, *, rules: Rules | None = None, timeout: float | None = None) -> solver_pb2.GetRulesResponse:
        """Fill in every rule field, and name the presets."""
        return self._call(solver_pb2.GetRulesResponse, dict(rules=rules), timeout)

    def describe_tiles(
        self, *, wild: str = "", tiles: Tiles = (), rules: Rules | None = None, timeout: float | None = None
    ) -> solver_pb2.DescribeTilesResponse:
        """Say what each tile is, however it is spelled: its number, suit and points, and whether it is a joker."""
        return self._call(solver_pb2.DescribeTilesResponse, dict(wild=wild, tiles=tiles, rules=rules), timeout)

    def batch_check_declarations(
        self,
        *,
        requests: Iterable[solver_pb2.CheckDeclarationRequest | Fields] = (),
        language: str = "",
        timeout: float | None = None,
    ) -> solver_pb2.BatchCheckDeclarationsResponse:
        """Judge up to 1,000 shows. An invalid request gets an `error` as its result, and the others still run."""
        return self._call(
            solver_pb2.BatchCheckDeclarationsResponse, dict(requests=requests, language=language), timeout
        )

    def batch_arrange_hands(
        self,
        *,
        requests: Iterable[solver_pb2.ArrangeHandRequest | Fields] = (),
        language: str = "",
        timeout: float | None = None,
    ) -> solver_pb2.BatchArrangeHandsResponse:
        """Arrange up to 1,000 hands. An invalid request gets an `error` as its result, and the others still run."""
        return self._call(solver_pb2.BatchArrangeHandsResponse, dict(requests=requests, language=language), timeout)

    @abstractmethod
    def close(self) -> None:
        """Release the connection, if there is one."""

    def __enter__(self: Self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @abstractmethod
    def _send(self, method: Method, request: bytes, timeout: float | None) -> bytes:
        """Get the serialized response to a serialized request."""

    def _call(self, response: type[Response], fields: Fields, timeout: float | None) -> Response:
        # `buf lint` requires every response to be named after its RPC.
        method = METHODS[response.__name__.removesuffix("Response")]
        data = serialized(method.request, fields)
        if len(data) > MAX_REQUEST_BYTES:
            message = f"the request is {len(data):,} bytes: send at most {MAX_REQUEST_BYTES:,}"
            raise InvalidRequest("TOO_LARGE", "", message)
        return response.FromString(self._send(method, data, timeout))
