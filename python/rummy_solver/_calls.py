"""The typed methods that `Solver` and `Client` share."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias, TypeVar

from google.protobuf.message import Message

from rummy_solver._methods import MAX_REQUEST_BYTES, METHODS, Method
from rummy_solver._requests import as_keywords, fill, serialized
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


def _in_match(options: Options | None, pool_limit: int, deals_left: int) -> advice_pb2.Options:
    merged = advice_pb2.Options()
    fill(merged, {} if options is None else options, "options")
    if not (merged.pool_limit or merged.deals_left):
        fill(merged, dict(pool_limit=pool_limit, deals_left=deals_left), "options")
    return merged


class Calls(ABC):
    """One method for each RPC, which takes the request's fields as keywords and returns the response message.

    You can pass a string for tiles, a group or a preset; a list of groups for a layout; a dict for any message; and a
    name (`"LEVEL_CLUB"` or `"club"`) for an enum. `wild` is required: a call without it is refused as `MISSING_WILD`.
    `timeout` is in seconds; a search that runs out of time returns its best result so far, marked `truncated`.
    `language` chooses the language of the text for players: `"hi"` is Hindi, and the default is English.
    For advice and reviews, `pool_limit` and `deals_left` name the match unless `options` does.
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
        return self._call(solver_pb2.CheckDeclarationResponse, locals())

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
        return self._call(solver_pb2.CheckGroupsResponse, locals())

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
        return self._call(solver_pb2.ArrangeHandResponse, locals())

    def suggest_discard(
        self,
        *,
        wild: str = "",
        tiles: Tiles = (),
        history: History | None = None,
        table: Table | None = None,
        just_picked: str = "",
        options: Options | None = None,
        pool_limit: int = 0,
        deals_left: int = 0,
        rules: Rules | None = None,
        language: str = "",
        timeout: float | None = None,
    ) -> solver_pb2.SuggestDiscardResponse:
        """Rank every legal discard of a player who has drawn."""
        return self._call(solver_pb2.SuggestDiscardResponse, locals())

    def suggest_draw(
        self,
        *,
        wild: str = "",
        tiles: Tiles = (),
        history: History | None = None,
        table: Table | None = None,
        options: Options | None = None,
        pool_limit: int = 0,
        deals_left: int = 0,
        rules: Rules | None = None,
        language: str = "",
        timeout: float | None = None,
    ) -> solver_pb2.SuggestDrawResponse:
        """Compare the open pile, the closed pile and a drop for a player who has not yet drawn."""
        return self._call(solver_pb2.SuggestDrawResponse, locals())

    def suggest_move(
        self, seen: solver_pb2.PlayRoundResponse, *, options: Options | None = None, timeout: float | None = None
    ) -> solver_pb2.SuggestDrawResponse | solver_pb2.SuggestDiscardResponse:
        """Call `suggest_draw` or `suggest_discard`, whichever fits a seat's reply from a round."""
        if seen.HasField("after_draw"):
            return self.suggest_discard(**as_keywords(seen.after_draw), options=options, timeout=timeout)
        return self.suggest_draw(**as_keywords(seen.before_draw), options=options, timeout=timeout)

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
        return self._call(solver_pb2.ScoreRoundResponse, locals())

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
        empty_seats: Iterable[int] = (),
        options: Options | None = None,
        pool_limit: int = 0,
        deals_left: int = 0,
        rules: Rules | None = None,
        language: str = "",
        timeout: float | None = None,
    ) -> solver_pb2.ReviewRoundResponse:
        """Grade each of one player's moves. `Round.record` and `load_record` give the keywords."""
        return self._call(solver_pb2.ReviewRoundResponse, locals())

    def play_round(
        self,
        *,
        players: int = 0,
        seed: int = 0,
        moves: Iterable[round_pb2.Play | Fields] = (),
        seat: int | None = None,
        dealer: int | None = None,
        empty_seats: Iterable[int] = (),
        totals: Iterable[int] = (),
        pool_limit: int = 0,
        deals_left: int = 0,
        rules: Rules | None = None,
        language: str = "",
        timeout: float | None = None,
    ) -> solver_pb2.PlayRoundResponse:
        """Deal a round from a seed, play the moves so far, and give what a seat sees. It deals as `Round` does."""
        return self._call(solver_pb2.PlayRoundResponse, locals())

    def referee_round(
        self,
        *,
        round: solver_pb2.PlayRoundRequest | Fields | None = None,
        secret: bytes = b"",
        deck: Tiles = (),
        timeout: float | None = None,
    ) -> solver_pb2.RefereeRoundResponse:
        """Deal a round between people from a secret, play the moves so far, and give what each seat sees."""
        return self._call(solver_pb2.RefereeRoundResponse, locals())

    def follow_round(
        self,
        *,
        wild: str = "",
        tiles: Tiles = (),
        players: int = 0,
        seat: int = 0,
        dealer: int | None = None,
        open_tile: str | None = None,
        midway: round_pb2.Midway | Fields | None = None,
        moves: Iterable[round_pb2.Play | Fields] = (),
        stop_at_misfit: bool = False,
        empty_seats: Iterable[int] = (),
        totals: Iterable[int] = (),
        pool_limit: int = 0,
        deals_left: int = 0,
        rules: Rules | None = None,
        language: str = "",
        timeout: float | None = None,
    ) -> solver_pb2.FollowRoundResponse:
        """Follow one player through a round that someone else deals, from its `open_tile` or from `midway`."""
        return self._call(solver_pb2.FollowRoundResponse, locals())

    def score_match(
        self,
        *,
        players: int = 0,
        dealer: int = 0,
        pool_limit: int = 0,
        deals: int = 0,
        rejoin_limit: int = 0,
        rounds: Iterable[round_pb2.RoundResult | Fields] = (),
        rules: Rules | None = None,
        timeout: float | None = None,
    ) -> solver_pb2.ScoreMatchResponse:
        """Give the standings of a pool or a deals match, and its winners or its next round."""
        return self._call(solver_pb2.ScoreMatchResponse, locals())

    def read_record(self, *, text: str = "", timeout: float | None = None) -> solver_pb2.ReadRecordResponse:
        """Read the text of a record file, of any version so far."""
        return self._call(solver_pb2.ReadRecordResponse, locals())

    def write_record(
        self,
        *,
        record: solver_pb2.ReviewRoundRequest | Fields | None = None,
        meta: str = "",
        timeout: float | None = None,
    ) -> solver_pb2.WriteRecordResponse:
        """Write the text of a record file. `meta` is a JSON object of your own, as text."""
        return self._call(solver_pb2.WriteRecordResponse, locals())

    def get_rules(self, *, rules: Rules | None = None, timeout: float | None = None) -> solver_pb2.GetRulesResponse:
        """Fill in every rule field, and name the presets."""
        return self._call(solver_pb2.GetRulesResponse, locals())

    def describe_tiles(
        self, *, wild: str = "", tiles: Tiles = (), rules: Rules | None = None, timeout: float | None = None
    ) -> solver_pb2.DescribeTilesResponse:
        """Say what each tile is, however it is spelled: its number, suit and points, and whether it is a joker."""
        return self._call(solver_pb2.DescribeTilesResponse, locals())

    def batch_check_declarations(
        self,
        *,
        requests: Iterable[solver_pb2.CheckDeclarationRequest | Fields] = (),
        language: str = "",
        timeout: float | None = None,
    ) -> solver_pb2.BatchCheckDeclarationsResponse:
        """Judge up to 1,000 shows. An invalid request gets an `error` as its result, and the others still run."""
        return self._call(solver_pb2.BatchCheckDeclarationsResponse, locals())

    def batch_arrange_hands(
        self,
        *,
        requests: Iterable[solver_pb2.ArrangeHandRequest | Fields] = (),
        language: str = "",
        timeout: float | None = None,
    ) -> solver_pb2.BatchArrangeHandsResponse:
        """Arrange up to 1,000 hands. An invalid request gets an `error` as its result, and the others still run."""
        return self._call(solver_pb2.BatchArrangeHandsResponse, locals())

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

    def _call(self, response: type[Response], arguments: Fields) -> Response:
        """`arguments` are a method's own: its request's fields, with `self` and `timeout`."""
        fields = {name: value for name, value in arguments.items() if name not in ("self", "timeout")}
        if "options" in fields:
            fields["options"] = _in_match(fields["options"], fields.pop("pool_limit"), fields.pop("deals_left"))
        # `buf lint` requires every response to be named after its RPC.
        method = METHODS[response.__name__.removesuffix("Response")]
        data = serialized(method.request, fields)
        if len(data) > MAX_REQUEST_BYTES:
            message = f"the request is {len(data):,} bytes: send at most {MAX_REQUEST_BYTES:,}"
            raise InvalidRequest("TOO_LARGE", "", message)
        return response.FromString(self._send(method, data, arguments["timeout"]))
