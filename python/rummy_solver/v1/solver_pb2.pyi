from rummy_solver.v1 import advice_pb2 as _advice_pb2
from rummy_solver.v1 import hand_pb2 as _hand_pb2
from rummy_solver.v1 import round_pb2 as _round_pb2
from rummy_solver.v1 import rules_pb2 as _rules_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class CheckDeclarationRequest(_message.Message):
    __slots__ = ("rules", "wild", "tiles", "layout", "finish_tile", "language")
    RULES_FIELD_NUMBER: _ClassVar[int]
    WILD_FIELD_NUMBER: _ClassVar[int]
    TILES_FIELD_NUMBER: _ClassVar[int]
    LAYOUT_FIELD_NUMBER: _ClassVar[int]
    FINISH_TILE_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    rules: _rules_pb2.Rules
    wild: str
    tiles: _containers.RepeatedScalarFieldContainer[str]
    layout: _hand_pb2.Layout
    finish_tile: str
    language: str
    def __init__(self, rules: _Optional[_Union[_rules_pb2.Rules, _Mapping]] = ..., wild: _Optional[str] = ..., tiles: _Optional[_Iterable[str]] = ..., layout: _Optional[_Union[_hand_pb2.Layout, _Mapping]] = ..., finish_tile: _Optional[str] = ..., language: _Optional[str] = ...) -> None: ...

class CheckDeclarationResponse(_message.Message):
    __slots__ = ("valid", "arrangement", "finish_tile", "penalty", "could_declare")
    VALID_FIELD_NUMBER: _ClassVar[int]
    ARRANGEMENT_FIELD_NUMBER: _ClassVar[int]
    FINISH_TILE_FIELD_NUMBER: _ClassVar[int]
    PENALTY_FIELD_NUMBER: _ClassVar[int]
    COULD_DECLARE_FIELD_NUMBER: _ClassVar[int]
    valid: bool
    arrangement: _hand_pb2.Arrangement
    finish_tile: str
    penalty: int
    could_declare: bool
    def __init__(self, valid: bool = ..., arrangement: _Optional[_Union[_hand_pb2.Arrangement, _Mapping]] = ..., finish_tile: _Optional[str] = ..., penalty: _Optional[int] = ..., could_declare: bool = ...) -> None: ...

class CheckGroupsRequest(_message.Message):
    __slots__ = ("rules", "wild", "layout", "language")
    RULES_FIELD_NUMBER: _ClassVar[int]
    WILD_FIELD_NUMBER: _ClassVar[int]
    LAYOUT_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    rules: _rules_pb2.Rules
    wild: str
    layout: _hand_pb2.Layout
    language: str
    def __init__(self, rules: _Optional[_Union[_rules_pb2.Rules, _Mapping]] = ..., wild: _Optional[str] = ..., layout: _Optional[_Union[_hand_pb2.Layout, _Mapping]] = ..., language: _Optional[str] = ...) -> None: ...

class CheckGroupsResponse(_message.Message):
    __slots__ = ("arrangement",)
    ARRANGEMENT_FIELD_NUMBER: _ClassVar[int]
    arrangement: _hand_pb2.Arrangement
    def __init__(self, arrangement: _Optional[_Union[_hand_pb2.Arrangement, _Mapping]] = ...) -> None: ...

class ArrangeHandRequest(_message.Message):
    __slots__ = ("rules", "wild", "tiles", "goal", "language")
    RULES_FIELD_NUMBER: _ClassVar[int]
    WILD_FIELD_NUMBER: _ClassVar[int]
    TILES_FIELD_NUMBER: _ClassVar[int]
    GOAL_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    rules: _rules_pb2.Rules
    wild: str
    tiles: _containers.RepeatedScalarFieldContainer[str]
    goal: _hand_pb2.Goal
    language: str
    def __init__(self, rules: _Optional[_Union[_rules_pb2.Rules, _Mapping]] = ..., wild: _Optional[str] = ..., tiles: _Optional[_Iterable[str]] = ..., goal: _Optional[_Union[_hand_pb2.Goal, str]] = ..., language: _Optional[str] = ...) -> None: ...

class ArrangeHandResponse(_message.Message):
    __slots__ = ("arrangement", "distance", "finish_tile")
    ARRANGEMENT_FIELD_NUMBER: _ClassVar[int]
    DISTANCE_FIELD_NUMBER: _ClassVar[int]
    FINISH_TILE_FIELD_NUMBER: _ClassVar[int]
    arrangement: _hand_pb2.Arrangement
    distance: int
    finish_tile: str
    def __init__(self, arrangement: _Optional[_Union[_hand_pb2.Arrangement, _Mapping]] = ..., distance: _Optional[int] = ..., finish_tile: _Optional[str] = ...) -> None: ...

class SuggestDiscardRequest(_message.Message):
    __slots__ = ("rules", "wild", "tiles", "table", "just_picked", "options", "language", "history")
    RULES_FIELD_NUMBER: _ClassVar[int]
    WILD_FIELD_NUMBER: _ClassVar[int]
    TILES_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    JUST_PICKED_FIELD_NUMBER: _ClassVar[int]
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    HISTORY_FIELD_NUMBER: _ClassVar[int]
    rules: _rules_pb2.Rules
    wild: str
    tiles: _containers.RepeatedScalarFieldContainer[str]
    table: _advice_pb2.Table
    just_picked: str
    options: _advice_pb2.Options
    language: str
    history: _round_pb2.History
    def __init__(self, rules: _Optional[_Union[_rules_pb2.Rules, _Mapping]] = ..., wild: _Optional[str] = ..., tiles: _Optional[_Iterable[str]] = ..., table: _Optional[_Union[_advice_pb2.Table, _Mapping]] = ..., just_picked: _Optional[str] = ..., options: _Optional[_Union[_advice_pb2.Options, _Mapping]] = ..., language: _Optional[str] = ..., history: _Optional[_Union[_round_pb2.History, _Mapping]] = ...) -> None: ...

class SuggestDiscardResponse(_message.Message):
    __slots__ = ("discard", "candidates", "declare", "arrangement", "truncated", "summary", "plan", "play")
    DISCARD_FIELD_NUMBER: _ClassVar[int]
    CANDIDATES_FIELD_NUMBER: _ClassVar[int]
    DECLARE_FIELD_NUMBER: _ClassVar[int]
    ARRANGEMENT_FIELD_NUMBER: _ClassVar[int]
    TRUNCATED_FIELD_NUMBER: _ClassVar[int]
    SUMMARY_FIELD_NUMBER: _ClassVar[int]
    PLAN_FIELD_NUMBER: _ClassVar[int]
    PLAY_FIELD_NUMBER: _ClassVar[int]
    discard: str
    candidates: _containers.RepeatedCompositeFieldContainer[_advice_pb2.Candidate]
    declare: bool
    arrangement: _hand_pb2.Arrangement
    truncated: bool
    summary: str
    plan: _hand_pb2.Arrangement
    play: _round_pb2.Play
    def __init__(self, discard: _Optional[str] = ..., candidates: _Optional[_Iterable[_Union[_advice_pb2.Candidate, _Mapping]]] = ..., declare: bool = ..., arrangement: _Optional[_Union[_hand_pb2.Arrangement, _Mapping]] = ..., truncated: bool = ..., summary: _Optional[str] = ..., plan: _Optional[_Union[_hand_pb2.Arrangement, _Mapping]] = ..., play: _Optional[_Union[_round_pb2.Play, _Mapping]] = ...) -> None: ...

class SuggestDrawRequest(_message.Message):
    __slots__ = ("rules", "wild", "tiles", "table", "options", "language", "history")
    RULES_FIELD_NUMBER: _ClassVar[int]
    WILD_FIELD_NUMBER: _ClassVar[int]
    TILES_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    HISTORY_FIELD_NUMBER: _ClassVar[int]
    rules: _rules_pb2.Rules
    wild: str
    tiles: _containers.RepeatedScalarFieldContainer[str]
    table: _advice_pb2.Table
    options: _advice_pb2.Options
    language: str
    history: _round_pb2.History
    def __init__(self, rules: _Optional[_Union[_rules_pb2.Rules, _Mapping]] = ..., wild: _Optional[str] = ..., tiles: _Optional[_Iterable[str]] = ..., table: _Optional[_Union[_advice_pb2.Table, _Mapping]] = ..., options: _Optional[_Union[_advice_pb2.Options, _Mapping]] = ..., language: _Optional[str] = ..., history: _Optional[_Union[_round_pb2.History, _Mapping]] = ...) -> None: ...

class SuggestDrawResponse(_message.Message):
    __slots__ = ("action", "choices", "truncated", "unavailable", "summary", "plan", "play")
    ACTION_FIELD_NUMBER: _ClassVar[int]
    CHOICES_FIELD_NUMBER: _ClassVar[int]
    TRUNCATED_FIELD_NUMBER: _ClassVar[int]
    UNAVAILABLE_FIELD_NUMBER: _ClassVar[int]
    SUMMARY_FIELD_NUMBER: _ClassVar[int]
    PLAN_FIELD_NUMBER: _ClassVar[int]
    PLAY_FIELD_NUMBER: _ClassVar[int]
    action: _advice_pb2.Action
    choices: _containers.RepeatedCompositeFieldContainer[_advice_pb2.Choice]
    truncated: bool
    unavailable: _containers.RepeatedCompositeFieldContainer[_advice_pb2.Choice]
    summary: str
    plan: _hand_pb2.Arrangement
    play: _round_pb2.Play
    def __init__(self, action: _Optional[_Union[_advice_pb2.Action, str]] = ..., choices: _Optional[_Iterable[_Union[_advice_pb2.Choice, _Mapping]]] = ..., truncated: bool = ..., unavailable: _Optional[_Iterable[_Union[_advice_pb2.Choice, _Mapping]]] = ..., summary: _Optional[str] = ..., plan: _Optional[_Union[_hand_pb2.Arrangement, _Mapping]] = ..., play: _Optional[_Union[_round_pb2.Play, _Mapping]] = ...) -> None: ...

class ScoreRoundRequest(_message.Message):
    __slots__ = ("rules", "wild", "seats", "pool_limit", "scoring", "language")
    RULES_FIELD_NUMBER: _ClassVar[int]
    WILD_FIELD_NUMBER: _ClassVar[int]
    SEATS_FIELD_NUMBER: _ClassVar[int]
    POOL_LIMIT_FIELD_NUMBER: _ClassVar[int]
    SCORING_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    rules: _rules_pb2.Rules
    wild: str
    seats: _containers.RepeatedCompositeFieldContainer[_round_pb2.Seat]
    pool_limit: int
    scoring: _round_pb2.Scoring
    language: str
    def __init__(self, rules: _Optional[_Union[_rules_pb2.Rules, _Mapping]] = ..., wild: _Optional[str] = ..., seats: _Optional[_Iterable[_Union[_round_pb2.Seat, _Mapping]]] = ..., pool_limit: _Optional[int] = ..., scoring: _Optional[_Union[_round_pb2.Scoring, str]] = ..., language: _Optional[str] = ...) -> None: ...

class ScoreRoundResponse(_message.Message):
    __slots__ = ("seats",)
    SEATS_FIELD_NUMBER: _ClassVar[int]
    seats: _containers.RepeatedCompositeFieldContainer[_round_pb2.SeatScore]
    def __init__(self, seats: _Optional[_Iterable[_Union[_round_pb2.SeatScore, _Mapping]]] = ...) -> None: ...

class ReviewRoundRequest(_message.Message):
    __slots__ = ("rules", "wild", "tiles", "open_tile", "players", "seat", "dealer", "moves", "options", "language", "totals", "empty_seats")
    RULES_FIELD_NUMBER: _ClassVar[int]
    WILD_FIELD_NUMBER: _ClassVar[int]
    TILES_FIELD_NUMBER: _ClassVar[int]
    OPEN_TILE_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    DEALER_FIELD_NUMBER: _ClassVar[int]
    MOVES_FIELD_NUMBER: _ClassVar[int]
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    TOTALS_FIELD_NUMBER: _ClassVar[int]
    EMPTY_SEATS_FIELD_NUMBER: _ClassVar[int]
    rules: _rules_pb2.Rules
    wild: str
    tiles: _containers.RepeatedScalarFieldContainer[str]
    open_tile: str
    players: int
    seat: int
    dealer: int
    moves: _containers.RepeatedCompositeFieldContainer[_round_pb2.Move]
    options: _advice_pb2.Options
    language: str
    totals: _containers.RepeatedScalarFieldContainer[int]
    empty_seats: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, rules: _Optional[_Union[_rules_pb2.Rules, _Mapping]] = ..., wild: _Optional[str] = ..., tiles: _Optional[_Iterable[str]] = ..., open_tile: _Optional[str] = ..., players: _Optional[int] = ..., seat: _Optional[int] = ..., dealer: _Optional[int] = ..., moves: _Optional[_Iterable[_Union[_round_pb2.Move, _Mapping]]] = ..., options: _Optional[_Union[_advice_pb2.Options, _Mapping]] = ..., language: _Optional[str] = ..., totals: _Optional[_Iterable[int]] = ..., empty_seats: _Optional[_Iterable[int]] = ...) -> None: ...

class ReviewRoundResponse(_message.Message):
    __slots__ = ("decisions", "total_loss", "truncated", "total_luck", "summary", "drop_loss", "accuracy", "graded_moves")
    DECISIONS_FIELD_NUMBER: _ClassVar[int]
    TOTAL_LOSS_FIELD_NUMBER: _ClassVar[int]
    TRUNCATED_FIELD_NUMBER: _ClassVar[int]
    TOTAL_LUCK_FIELD_NUMBER: _ClassVar[int]
    SUMMARY_FIELD_NUMBER: _ClassVar[int]
    DROP_LOSS_FIELD_NUMBER: _ClassVar[int]
    ACCURACY_FIELD_NUMBER: _ClassVar[int]
    GRADED_MOVES_FIELD_NUMBER: _ClassVar[int]
    decisions: _containers.RepeatedCompositeFieldContainer[_round_pb2.Decision]
    total_loss: float
    truncated: bool
    total_luck: float
    summary: str
    drop_loss: float
    accuracy: float
    graded_moves: int
    def __init__(self, decisions: _Optional[_Iterable[_Union[_round_pb2.Decision, _Mapping]]] = ..., total_loss: _Optional[float] = ..., truncated: bool = ..., total_luck: _Optional[float] = ..., summary: _Optional[str] = ..., drop_loss: _Optional[float] = ..., accuracy: _Optional[float] = ..., graded_moves: _Optional[int] = ...) -> None: ...

class PlayRoundRequest(_message.Message):
    __slots__ = ("rules", "players", "seed", "moves", "seat", "totals", "language", "dealer", "empty_seats", "pool_limit", "deals_left")
    RULES_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    MOVES_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    TOTALS_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    DEALER_FIELD_NUMBER: _ClassVar[int]
    EMPTY_SEATS_FIELD_NUMBER: _ClassVar[int]
    POOL_LIMIT_FIELD_NUMBER: _ClassVar[int]
    DEALS_LEFT_FIELD_NUMBER: _ClassVar[int]
    rules: _rules_pb2.Rules
    players: int
    seed: int
    moves: _containers.RepeatedCompositeFieldContainer[_round_pb2.Play]
    seat: int
    totals: _containers.RepeatedScalarFieldContainer[int]
    language: str
    dealer: int
    empty_seats: _containers.RepeatedScalarFieldContainer[int]
    pool_limit: int
    deals_left: int
    def __init__(self, rules: _Optional[_Union[_rules_pb2.Rules, _Mapping]] = ..., players: _Optional[int] = ..., seed: _Optional[int] = ..., moves: _Optional[_Iterable[_Union[_round_pb2.Play, _Mapping]]] = ..., seat: _Optional[int] = ..., totals: _Optional[_Iterable[int]] = ..., language: _Optional[str] = ..., dealer: _Optional[int] = ..., empty_seats: _Optional[_Iterable[int]] = ..., pool_limit: _Optional[int] = ..., deals_left: _Optional[int] = ...) -> None: ...

class PlayRoundResponse(_message.Message):
    __slots__ = ("turn", "has_drawn", "before_draw", "after_draw", "may_draw_open", "drop_points", "legal_discards", "record", "outcomes", "winner", "scores", "legal_finishes", "result")
    TURN_FIELD_NUMBER: _ClassVar[int]
    HAS_DRAWN_FIELD_NUMBER: _ClassVar[int]
    BEFORE_DRAW_FIELD_NUMBER: _ClassVar[int]
    AFTER_DRAW_FIELD_NUMBER: _ClassVar[int]
    MAY_DRAW_OPEN_FIELD_NUMBER: _ClassVar[int]
    DROP_POINTS_FIELD_NUMBER: _ClassVar[int]
    LEGAL_DISCARDS_FIELD_NUMBER: _ClassVar[int]
    RECORD_FIELD_NUMBER: _ClassVar[int]
    OUTCOMES_FIELD_NUMBER: _ClassVar[int]
    WINNER_FIELD_NUMBER: _ClassVar[int]
    SCORES_FIELD_NUMBER: _ClassVar[int]
    LEGAL_FINISHES_FIELD_NUMBER: _ClassVar[int]
    RESULT_FIELD_NUMBER: _ClassVar[int]
    turn: int
    has_drawn: bool
    before_draw: SuggestDrawRequest
    after_draw: SuggestDiscardRequest
    may_draw_open: bool
    drop_points: int
    legal_discards: _containers.RepeatedScalarFieldContainer[str]
    record: ReviewRoundRequest
    outcomes: _containers.RepeatedScalarFieldContainer[_round_pb2.Outcome]
    winner: int
    scores: _containers.RepeatedCompositeFieldContainer[_round_pb2.SeatScore]
    legal_finishes: _containers.RepeatedScalarFieldContainer[str]
    result: _round_pb2.RoundResult
    def __init__(self, turn: _Optional[int] = ..., has_drawn: bool = ..., before_draw: _Optional[_Union[SuggestDrawRequest, _Mapping]] = ..., after_draw: _Optional[_Union[SuggestDiscardRequest, _Mapping]] = ..., may_draw_open: bool = ..., drop_points: _Optional[int] = ..., legal_discards: _Optional[_Iterable[str]] = ..., record: _Optional[_Union[ReviewRoundRequest, _Mapping]] = ..., outcomes: _Optional[_Iterable[_Union[_round_pb2.Outcome, str]]] = ..., winner: _Optional[int] = ..., scores: _Optional[_Iterable[_Union[_round_pb2.SeatScore, _Mapping]]] = ..., legal_finishes: _Optional[_Iterable[str]] = ..., result: _Optional[_Union[_round_pb2.RoundResult, _Mapping]] = ...) -> None: ...

class RefereeRoundRequest(_message.Message):
    __slots__ = ("round", "secret", "deck")
    ROUND_FIELD_NUMBER: _ClassVar[int]
    SECRET_FIELD_NUMBER: _ClassVar[int]
    DECK_FIELD_NUMBER: _ClassVar[int]
    round: PlayRoundRequest
    secret: bytes
    deck: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, round: _Optional[_Union[PlayRoundRequest, _Mapping]] = ..., secret: _Optional[bytes] = ..., deck: _Optional[_Iterable[str]] = ...) -> None: ...

class RefereeRoundResponse(_message.Message):
    __slots__ = ("seats", "waiting_for", "result")
    SEATS_FIELD_NUMBER: _ClassVar[int]
    WAITING_FOR_FIELD_NUMBER: _ClassVar[int]
    RESULT_FIELD_NUMBER: _ClassVar[int]
    seats: _containers.RepeatedCompositeFieldContainer[PlayRoundResponse]
    waiting_for: _containers.RepeatedScalarFieldContainer[int]
    result: _round_pb2.RoundResult
    def __init__(self, seats: _Optional[_Iterable[_Union[PlayRoundResponse, _Mapping]]] = ..., waiting_for: _Optional[_Iterable[int]] = ..., result: _Optional[_Union[_round_pb2.RoundResult, _Mapping]] = ...) -> None: ...

class FollowRoundRequest(_message.Message):
    __slots__ = ("rules", "wild", "tiles", "players", "seat", "dealer", "open_tile", "midway", "moves", "totals", "empty_seats", "pool_limit", "deals_left", "language", "stop_at_misfit")
    RULES_FIELD_NUMBER: _ClassVar[int]
    WILD_FIELD_NUMBER: _ClassVar[int]
    TILES_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    DEALER_FIELD_NUMBER: _ClassVar[int]
    OPEN_TILE_FIELD_NUMBER: _ClassVar[int]
    MIDWAY_FIELD_NUMBER: _ClassVar[int]
    MOVES_FIELD_NUMBER: _ClassVar[int]
    TOTALS_FIELD_NUMBER: _ClassVar[int]
    EMPTY_SEATS_FIELD_NUMBER: _ClassVar[int]
    POOL_LIMIT_FIELD_NUMBER: _ClassVar[int]
    DEALS_LEFT_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    STOP_AT_MISFIT_FIELD_NUMBER: _ClassVar[int]
    rules: _rules_pb2.Rules
    wild: str
    tiles: _containers.RepeatedScalarFieldContainer[str]
    players: int
    seat: int
    dealer: int
    open_tile: str
    midway: _round_pb2.Midway
    moves: _containers.RepeatedCompositeFieldContainer[_round_pb2.Play]
    totals: _containers.RepeatedScalarFieldContainer[int]
    empty_seats: _containers.RepeatedScalarFieldContainer[int]
    pool_limit: int
    deals_left: int
    language: str
    stop_at_misfit: bool
    def __init__(self, rules: _Optional[_Union[_rules_pb2.Rules, _Mapping]] = ..., wild: _Optional[str] = ..., tiles: _Optional[_Iterable[str]] = ..., players: _Optional[int] = ..., seat: _Optional[int] = ..., dealer: _Optional[int] = ..., open_tile: _Optional[str] = ..., midway: _Optional[_Union[_round_pb2.Midway, _Mapping]] = ..., moves: _Optional[_Iterable[_Union[_round_pb2.Play, _Mapping]]] = ..., totals: _Optional[_Iterable[int]] = ..., empty_seats: _Optional[_Iterable[int]] = ..., pool_limit: _Optional[int] = ..., deals_left: _Optional[int] = ..., language: _Optional[str] = ..., stop_at_misfit: bool = ...) -> None: ...

class FollowRoundResponse(_message.Message):
    __slots__ = ("round", "moves", "misfit")
    ROUND_FIELD_NUMBER: _ClassVar[int]
    MOVES_FIELD_NUMBER: _ClassVar[int]
    MISFIT_FIELD_NUMBER: _ClassVar[int]
    round: PlayRoundResponse
    moves: _containers.RepeatedCompositeFieldContainer[_round_pb2.Move]
    misfit: Error
    def __init__(self, round: _Optional[_Union[PlayRoundResponse, _Mapping]] = ..., moves: _Optional[_Iterable[_Union[_round_pb2.Move, _Mapping]]] = ..., misfit: _Optional[_Union[Error, _Mapping]] = ...) -> None: ...

class ScoreMatchRequest(_message.Message):
    __slots__ = ("rules", "players", "dealer", "pool_limit", "deals", "rejoin_limit", "rounds")
    RULES_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    DEALER_FIELD_NUMBER: _ClassVar[int]
    POOL_LIMIT_FIELD_NUMBER: _ClassVar[int]
    DEALS_FIELD_NUMBER: _ClassVar[int]
    REJOIN_LIMIT_FIELD_NUMBER: _ClassVar[int]
    ROUNDS_FIELD_NUMBER: _ClassVar[int]
    rules: _rules_pb2.Rules
    players: int
    dealer: int
    pool_limit: int
    deals: int
    rejoin_limit: int
    rounds: _containers.RepeatedCompositeFieldContainer[_round_pb2.RoundResult]
    def __init__(self, rules: _Optional[_Union[_rules_pb2.Rules, _Mapping]] = ..., players: _Optional[int] = ..., dealer: _Optional[int] = ..., pool_limit: _Optional[int] = ..., deals: _Optional[int] = ..., rejoin_limit: _Optional[int] = ..., rounds: _Optional[_Iterable[_Union[_round_pb2.RoundResult, _Mapping]]] = ...) -> None: ...

class ScoreMatchResponse(_message.Message):
    __slots__ = ("standings", "winners", "next_round")
    STANDINGS_FIELD_NUMBER: _ClassVar[int]
    WINNERS_FIELD_NUMBER: _ClassVar[int]
    NEXT_ROUND_FIELD_NUMBER: _ClassVar[int]
    standings: _containers.RepeatedCompositeFieldContainer[_round_pb2.Standing]
    winners: _containers.RepeatedScalarFieldContainer[int]
    next_round: PlayRoundRequest
    def __init__(self, standings: _Optional[_Iterable[_Union[_round_pb2.Standing, _Mapping]]] = ..., winners: _Optional[_Iterable[int]] = ..., next_round: _Optional[_Union[PlayRoundRequest, _Mapping]] = ...) -> None: ...

class ReadRecordRequest(_message.Message):
    __slots__ = ("text",)
    TEXT_FIELD_NUMBER: _ClassVar[int]
    text: str
    def __init__(self, text: _Optional[str] = ...) -> None: ...

class ReadRecordResponse(_message.Message):
    __slots__ = ("record", "meta")
    RECORD_FIELD_NUMBER: _ClassVar[int]
    META_FIELD_NUMBER: _ClassVar[int]
    record: ReviewRoundRequest
    meta: str
    def __init__(self, record: _Optional[_Union[ReviewRoundRequest, _Mapping]] = ..., meta: _Optional[str] = ...) -> None: ...

class WriteRecordRequest(_message.Message):
    __slots__ = ("record", "meta")
    RECORD_FIELD_NUMBER: _ClassVar[int]
    META_FIELD_NUMBER: _ClassVar[int]
    record: ReviewRoundRequest
    meta: str
    def __init__(self, record: _Optional[_Union[ReviewRoundRequest, _Mapping]] = ..., meta: _Optional[str] = ...) -> None: ...

class WriteRecordResponse(_message.Message):
    __slots__ = ("text",)
    TEXT_FIELD_NUMBER: _ClassVar[int]
    text: str
    def __init__(self, text: _Optional[str] = ...) -> None: ...

class GetRulesRequest(_message.Message):
    __slots__ = ("rules",)
    RULES_FIELD_NUMBER: _ClassVar[int]
    rules: _rules_pb2.Rules
    def __init__(self, rules: _Optional[_Union[_rules_pb2.Rules, _Mapping]] = ...) -> None: ...

class GetRulesResponse(_message.Message):
    __slots__ = ("rules", "presets", "version", "ranges", "seats")
    class RangesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: Range
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[Range, _Mapping]] = ...) -> None: ...
    RULES_FIELD_NUMBER: _ClassVar[int]
    PRESETS_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    RANGES_FIELD_NUMBER: _ClassVar[int]
    SEATS_FIELD_NUMBER: _ClassVar[int]
    rules: _rules_pb2.Rules
    presets: _containers.RepeatedScalarFieldContainer[str]
    version: str
    ranges: _containers.MessageMap[str, Range]
    seats: int
    def __init__(self, rules: _Optional[_Union[_rules_pb2.Rules, _Mapping]] = ..., presets: _Optional[_Iterable[str]] = ..., version: _Optional[str] = ..., ranges: _Optional[_Mapping[str, Range]] = ..., seats: _Optional[int] = ...) -> None: ...

class Range(_message.Message):
    __slots__ = ("min", "max")
    MIN_FIELD_NUMBER: _ClassVar[int]
    MAX_FIELD_NUMBER: _ClassVar[int]
    min: int
    max: int
    def __init__(self, min: _Optional[int] = ..., max: _Optional[int] = ...) -> None: ...

class DescribeTilesRequest(_message.Message):
    __slots__ = ("rules", "wild", "tiles")
    RULES_FIELD_NUMBER: _ClassVar[int]
    WILD_FIELD_NUMBER: _ClassVar[int]
    TILES_FIELD_NUMBER: _ClassVar[int]
    rules: _rules_pb2.Rules
    wild: str
    tiles: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, rules: _Optional[_Union[_rules_pb2.Rules, _Mapping]] = ..., wild: _Optional[str] = ..., tiles: _Optional[_Iterable[str]] = ...) -> None: ...

class DescribeTilesResponse(_message.Message):
    __slots__ = ("tiles", "wild_number")
    TILES_FIELD_NUMBER: _ClassVar[int]
    WILD_NUMBER_FIELD_NUMBER: _ClassVar[int]
    tiles: _containers.RepeatedCompositeFieldContainer[_hand_pb2.TileDescription]
    wild_number: int
    def __init__(self, tiles: _Optional[_Iterable[_Union[_hand_pb2.TileDescription, _Mapping]]] = ..., wild_number: _Optional[int] = ...) -> None: ...

class BatchCheckDeclarationsRequest(_message.Message):
    __slots__ = ("requests", "language")
    REQUESTS_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    requests: _containers.RepeatedCompositeFieldContainer[CheckDeclarationRequest]
    language: str
    def __init__(self, requests: _Optional[_Iterable[_Union[CheckDeclarationRequest, _Mapping]]] = ..., language: _Optional[str] = ...) -> None: ...

class BatchCheckDeclarationsResponse(_message.Message):
    __slots__ = ("results",)
    RESULTS_FIELD_NUMBER: _ClassVar[int]
    results: _containers.RepeatedCompositeFieldContainer[CheckDeclarationResult]
    def __init__(self, results: _Optional[_Iterable[_Union[CheckDeclarationResult, _Mapping]]] = ...) -> None: ...

class CheckDeclarationResult(_message.Message):
    __slots__ = ("response", "error")
    RESPONSE_FIELD_NUMBER: _ClassVar[int]
    ERROR_FIELD_NUMBER: _ClassVar[int]
    response: CheckDeclarationResponse
    error: Error
    def __init__(self, response: _Optional[_Union[CheckDeclarationResponse, _Mapping]] = ..., error: _Optional[_Union[Error, _Mapping]] = ...) -> None: ...

class BatchArrangeHandsRequest(_message.Message):
    __slots__ = ("requests", "language")
    REQUESTS_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    requests: _containers.RepeatedCompositeFieldContainer[ArrangeHandRequest]
    language: str
    def __init__(self, requests: _Optional[_Iterable[_Union[ArrangeHandRequest, _Mapping]]] = ..., language: _Optional[str] = ...) -> None: ...

class BatchArrangeHandsResponse(_message.Message):
    __slots__ = ("results",)
    RESULTS_FIELD_NUMBER: _ClassVar[int]
    results: _containers.RepeatedCompositeFieldContainer[ArrangeHandResult]
    def __init__(self, results: _Optional[_Iterable[_Union[ArrangeHandResult, _Mapping]]] = ...) -> None: ...

class ArrangeHandResult(_message.Message):
    __slots__ = ("response", "error")
    RESPONSE_FIELD_NUMBER: _ClassVar[int]
    ERROR_FIELD_NUMBER: _ClassVar[int]
    response: ArrangeHandResponse
    error: Error
    def __init__(self, response: _Optional[_Union[ArrangeHandResponse, _Mapping]] = ..., error: _Optional[_Union[Error, _Mapping]] = ...) -> None: ...

class Error(_message.Message):
    __slots__ = ("reason", "field", "message")
    REASON_FIELD_NUMBER: _ClassVar[int]
    FIELD_FIELD_NUMBER: _ClassVar[int]
    MESSAGE_FIELD_NUMBER: _ClassVar[int]
    reason: str
    field: str
    message: str
    def __init__(self, reason: _Optional[str] = ..., field: _Optional[str] = ..., message: _Optional[str] = ...) -> None: ...
