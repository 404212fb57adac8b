from rummy_solver.v1 import advice_pb2 as _advice_pb2
from rummy_solver.v1 import hand_pb2 as _hand_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Outcome(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    OUTCOME_UNSPECIFIED: _ClassVar[Outcome]
    OUTCOME_WON: _ClassVar[Outcome]
    OUTCOME_LOST: _ClassVar[Outcome]
    OUTCOME_WRONG_SHOW: _ClassVar[Outcome]
    OUTCOME_FIRST_DROP: _ClassVar[Outcome]
    OUTCOME_MIDDLE_DROP: _ClassVar[Outcome]
    OUTCOME_FORFEIT: _ClassVar[Outcome]
    OUTCOME_EMPTY_SEAT: _ClassVar[Outcome]

class Scoring(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    SCORING_UNSPECIFIED: _ClassVar[Scoring]
    SCORING_PENALTIES: _ClassVar[Scoring]
    SCORING_CHIPS: _ClassVar[Scoring]

class ScoreItemCode(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    SCORE_ITEM_CODE_UNSPECIFIED: _ClassVar[ScoreItemCode]
    SCORE_ITEM_CODE_TILES: _ClassVar[ScoreItemCode]
    SCORE_ITEM_CODE_NO_PURE_SEQUENCE: _ClassVar[ScoreItemCode]
    SCORE_ITEM_CODE_CAP: _ClassVar[ScoreItemCode]
    SCORE_ITEM_CODE_COMPLETE_HAND: _ClassVar[ScoreItemCode]
    SCORE_ITEM_CODE_DEAL_SHOW: _ClassVar[ScoreItemCode]
    SCORE_ITEM_CODE_WRONG_SHOW: _ClassVar[ScoreItemCode]
    SCORE_ITEM_CODE_FIRST_DROP: _ClassVar[ScoreItemCode]
    SCORE_ITEM_CODE_MIDDLE_DROP: _ClassVar[ScoreItemCode]
    SCORE_ITEM_CODE_FORFEIT: _ClassVar[ScoreItemCode]

class MoveKind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    MOVE_KIND_UNSPECIFIED: _ClassVar[MoveKind]
    MOVE_KIND_DRAW_OPEN: _ClassVar[MoveKind]
    MOVE_KIND_DRAW_CLOSED: _ClassVar[MoveKind]
    MOVE_KIND_DROP: _ClassVar[MoveKind]
    MOVE_KIND_DISCARD: _ClassVar[MoveKind]
    MOVE_KIND_DECLARE: _ClassVar[MoveKind]
    MOVE_KIND_WRONG_SHOW: _ClassVar[MoveKind]
    MOVE_KIND_SKIP: _ClassVar[MoveKind]
    MOVE_KIND_FORFEIT: _ClassVar[MoveKind]
    MOVE_KIND_LAY_DOWN: _ClassVar[MoveKind]

class Grade(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    GRADE_UNSPECIFIED: _ClassVar[Grade]
    GRADE_BEST: _ClassVar[Grade]
    GRADE_GOOD: _ClassVar[Grade]
    GRADE_INACCURACY: _ClassVar[Grade]
    GRADE_MISTAKE: _ClassVar[Grade]
    GRADE_BLUNDER: _ClassVar[Grade]
OUTCOME_UNSPECIFIED: Outcome
OUTCOME_WON: Outcome
OUTCOME_LOST: Outcome
OUTCOME_WRONG_SHOW: Outcome
OUTCOME_FIRST_DROP: Outcome
OUTCOME_MIDDLE_DROP: Outcome
OUTCOME_FORFEIT: Outcome
OUTCOME_EMPTY_SEAT: Outcome
SCORING_UNSPECIFIED: Scoring
SCORING_PENALTIES: Scoring
SCORING_CHIPS: Scoring
SCORE_ITEM_CODE_UNSPECIFIED: ScoreItemCode
SCORE_ITEM_CODE_TILES: ScoreItemCode
SCORE_ITEM_CODE_NO_PURE_SEQUENCE: ScoreItemCode
SCORE_ITEM_CODE_CAP: ScoreItemCode
SCORE_ITEM_CODE_COMPLETE_HAND: ScoreItemCode
SCORE_ITEM_CODE_DEAL_SHOW: ScoreItemCode
SCORE_ITEM_CODE_WRONG_SHOW: ScoreItemCode
SCORE_ITEM_CODE_FIRST_DROP: ScoreItemCode
SCORE_ITEM_CODE_MIDDLE_DROP: ScoreItemCode
SCORE_ITEM_CODE_FORFEIT: ScoreItemCode
MOVE_KIND_UNSPECIFIED: MoveKind
MOVE_KIND_DRAW_OPEN: MoveKind
MOVE_KIND_DRAW_CLOSED: MoveKind
MOVE_KIND_DROP: MoveKind
MOVE_KIND_DISCARD: MoveKind
MOVE_KIND_DECLARE: MoveKind
MOVE_KIND_WRONG_SHOW: MoveKind
MOVE_KIND_SKIP: MoveKind
MOVE_KIND_FORFEIT: MoveKind
MOVE_KIND_LAY_DOWN: MoveKind
GRADE_UNSPECIFIED: Grade
GRADE_BEST: Grade
GRADE_GOOD: Grade
GRADE_INACCURACY: Grade
GRADE_MISTAKE: Grade
GRADE_BLUNDER: Grade

class Seat(_message.Message):
    __slots__ = ("outcome", "tiles", "layout", "had_no_turn", "total")
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    TILES_FIELD_NUMBER: _ClassVar[int]
    LAYOUT_FIELD_NUMBER: _ClassVar[int]
    HAD_NO_TURN_FIELD_NUMBER: _ClassVar[int]
    TOTAL_FIELD_NUMBER: _ClassVar[int]
    outcome: Outcome
    tiles: _containers.RepeatedScalarFieldContainer[str]
    layout: _hand_pb2.Layout
    had_no_turn: bool
    total: int
    def __init__(self, outcome: _Optional[_Union[Outcome, str]] = ..., tiles: _Optional[_Iterable[str]] = ..., layout: _Optional[_Union[_hand_pb2.Layout, _Mapping]] = ..., had_no_turn: bool = ..., total: _Optional[int] = ...) -> None: ...

class SeatScore(_message.Message):
    __slots__ = ("points", "arrangement", "total", "eliminated", "items", "gain")
    POINTS_FIELD_NUMBER: _ClassVar[int]
    ARRANGEMENT_FIELD_NUMBER: _ClassVar[int]
    TOTAL_FIELD_NUMBER: _ClassVar[int]
    ELIMINATED_FIELD_NUMBER: _ClassVar[int]
    ITEMS_FIELD_NUMBER: _ClassVar[int]
    GAIN_FIELD_NUMBER: _ClassVar[int]
    points: int
    arrangement: _hand_pb2.Arrangement
    total: int
    eliminated: bool
    items: _containers.RepeatedCompositeFieldContainer[ScoreItem]
    gain: int
    def __init__(self, points: _Optional[int] = ..., arrangement: _Optional[_Union[_hand_pb2.Arrangement, _Mapping]] = ..., total: _Optional[int] = ..., eliminated: bool = ..., items: _Optional[_Iterable[_Union[ScoreItem, _Mapping]]] = ..., gain: _Optional[int] = ...) -> None: ...

class ScoreItem(_message.Message):
    __slots__ = ("code", "points", "message")
    CODE_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    MESSAGE_FIELD_NUMBER: _ClassVar[int]
    code: ScoreItemCode
    points: int
    message: str
    def __init__(self, code: _Optional[_Union[ScoreItemCode, str]] = ..., points: _Optional[int] = ..., message: _Optional[str] = ...) -> None: ...

class Move(_message.Message):
    __slots__ = ("seat", "kind", "tile")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    TILE_FIELD_NUMBER: _ClassVar[int]
    seat: int
    kind: MoveKind
    tile: str
    def __init__(self, seat: _Optional[int] = ..., kind: _Optional[_Union[MoveKind, str]] = ..., tile: _Optional[str] = ...) -> None: ...

class Play(_message.Message):
    __slots__ = ("seat", "kind", "tile", "layout")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    TILE_FIELD_NUMBER: _ClassVar[int]
    LAYOUT_FIELD_NUMBER: _ClassVar[int]
    seat: int
    kind: MoveKind
    tile: str
    layout: _hand_pb2.Layout
    def __init__(self, seat: _Optional[int] = ..., kind: _Optional[_Union[MoveKind, str]] = ..., tile: _Optional[str] = ..., layout: _Optional[_Union[_hand_pb2.Layout, _Mapping]] = ...) -> None: ...

class History(_message.Message):
    __slots__ = ("open_tile", "players", "seat", "dealer", "moves", "totals", "empty_seats")
    OPEN_TILE_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    DEALER_FIELD_NUMBER: _ClassVar[int]
    MOVES_FIELD_NUMBER: _ClassVar[int]
    TOTALS_FIELD_NUMBER: _ClassVar[int]
    EMPTY_SEATS_FIELD_NUMBER: _ClassVar[int]
    open_tile: str
    players: int
    seat: int
    dealer: int
    moves: _containers.RepeatedCompositeFieldContainer[Move]
    totals: _containers.RepeatedScalarFieldContainer[int]
    empty_seats: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, open_tile: _Optional[str] = ..., players: _Optional[int] = ..., seat: _Optional[int] = ..., dealer: _Optional[int] = ..., moves: _Optional[_Iterable[_Union[Move, _Mapping]]] = ..., totals: _Optional[_Iterable[int]] = ..., empty_seats: _Optional[_Iterable[int]] = ...) -> None: ...

class Midway(_message.Message):
    __slots__ = ("open_pile", "open_is_starter", "turn", "turns_taken", "just_picked", "seats", "outcomes")
    OPEN_PILE_FIELD_NUMBER: _ClassVar[int]
    OPEN_IS_STARTER_FIELD_NUMBER: _ClassVar[int]
    TURN_FIELD_NUMBER: _ClassVar[int]
    TURNS_TAKEN_FIELD_NUMBER: _ClassVar[int]
    JUST_PICKED_FIELD_NUMBER: _ClassVar[int]
    SEATS_FIELD_NUMBER: _ClassVar[int]
    OUTCOMES_FIELD_NUMBER: _ClassVar[int]
    open_pile: _containers.RepeatedScalarFieldContainer[str]
    open_is_starter: bool
    turn: int
    turns_taken: int
    just_picked: str
    seats: _containers.RepeatedCompositeFieldContainer[_advice_pb2.Opponent]
    outcomes: _containers.RepeatedScalarFieldContainer[Outcome]
    def __init__(self, open_pile: _Optional[_Iterable[str]] = ..., open_is_starter: bool = ..., turn: _Optional[int] = ..., turns_taken: _Optional[int] = ..., just_picked: _Optional[str] = ..., seats: _Optional[_Iterable[_Union[_advice_pb2.Opponent, _Mapping]]] = ..., outcomes: _Optional[_Iterable[_Union[Outcome, str]]] = ...) -> None: ...

class RoundResult(_message.Message):
    __slots__ = ("points", "winner", "rejoins")
    POINTS_FIELD_NUMBER: _ClassVar[int]
    WINNER_FIELD_NUMBER: _ClassVar[int]
    REJOINS_FIELD_NUMBER: _ClassVar[int]
    points: _containers.RepeatedScalarFieldContainer[int]
    winner: int
    rejoins: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, points: _Optional[_Iterable[int]] = ..., winner: _Optional[int] = ..., rejoins: _Optional[_Iterable[int]] = ...) -> None: ...

class Standing(_message.Message):
    __slots__ = ("total", "eliminated", "rejoin_total", "win_probability")
    TOTAL_FIELD_NUMBER: _ClassVar[int]
    ELIMINATED_FIELD_NUMBER: _ClassVar[int]
    REJOIN_TOTAL_FIELD_NUMBER: _ClassVar[int]
    WIN_PROBABILITY_FIELD_NUMBER: _ClassVar[int]
    total: int
    eliminated: bool
    rejoin_total: int
    win_probability: float
    def __init__(self, total: _Optional[int] = ..., eliminated: bool = ..., rejoin_total: _Optional[int] = ..., win_probability: _Optional[float] = ...) -> None: ...

class Decision(_message.Message):
    __slots__ = ("move_index", "played", "best", "loss", "grade", "reasons", "tiles", "best_reasons", "outlook", "luck", "summary")
    MOVE_INDEX_FIELD_NUMBER: _ClassVar[int]
    PLAYED_FIELD_NUMBER: _ClassVar[int]
    BEST_FIELD_NUMBER: _ClassVar[int]
    LOSS_FIELD_NUMBER: _ClassVar[int]
    GRADE_FIELD_NUMBER: _ClassVar[int]
    REASONS_FIELD_NUMBER: _ClassVar[int]
    TILES_FIELD_NUMBER: _ClassVar[int]
    BEST_REASONS_FIELD_NUMBER: _ClassVar[int]
    OUTLOOK_FIELD_NUMBER: _ClassVar[int]
    LUCK_FIELD_NUMBER: _ClassVar[int]
    SUMMARY_FIELD_NUMBER: _ClassVar[int]
    move_index: int
    played: Move
    best: Move
    loss: float
    grade: Grade
    reasons: _containers.RepeatedCompositeFieldContainer[_advice_pb2.Reason]
    tiles: _containers.RepeatedScalarFieldContainer[str]
    best_reasons: _containers.RepeatedCompositeFieldContainer[_advice_pb2.Reason]
    outlook: _advice_pb2.Outlook
    luck: float
    summary: str
    def __init__(self, move_index: _Optional[int] = ..., played: _Optional[_Union[Move, _Mapping]] = ..., best: _Optional[_Union[Move, _Mapping]] = ..., loss: _Optional[float] = ..., grade: _Optional[_Union[Grade, str]] = ..., reasons: _Optional[_Iterable[_Union[_advice_pb2.Reason, _Mapping]]] = ..., tiles: _Optional[_Iterable[str]] = ..., best_reasons: _Optional[_Iterable[_Union[_advice_pb2.Reason, _Mapping]]] = ..., outlook: _Optional[_Union[_advice_pb2.Outlook, _Mapping]] = ..., luck: _Optional[float] = ..., summary: _Optional[str] = ...) -> None: ...
