from rummy_solver.v1 import hand_pb2 as _hand_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Objective(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    OBJECTIVE_UNSPECIFIED: _ClassVar[Objective]
    OBJECTIVE_NET_POINTS: _ClassVar[Objective]
    OBJECTIVE_FEWEST_POINTS: _ClassVar[Objective]
    OBJECTIVE_WIN: _ClassVar[Objective]
    OBJECTIVE_MATCH: _ClassVar[Objective]

class Level(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    LEVEL_UNSPECIFIED: _ClassVar[Level]
    LEVEL_BEGINNER: _ClassVar[Level]
    LEVEL_CASUAL: _ClassVar[Level]
    LEVEL_CLUB: _ClassVar[Level]
    LEVEL_EXPERT: _ClassVar[Level]
    LEVEL_MASTER: _ClassVar[Level]

class Action(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    ACTION_UNSPECIFIED: _ClassVar[Action]
    ACTION_DRAW_OPEN: _ClassVar[Action]
    ACTION_DRAW_CLOSED: _ClassVar[Action]
    ACTION_DROP: _ClassVar[Action]

class Stance(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    STANCE_UNSPECIFIED: _ClassVar[Stance]
    STANCE_FOR: _ClassVar[Stance]
    STANCE_AGAINST: _ClassVar[Stance]
    STANCE_NEUTRAL: _ClassVar[Stance]

class ReasonCode(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    REASON_CODE_UNSPECIFIED: _ClassVar[ReasonCode]
    REASON_CODE_DECLARES: _ClassVar[ReasonCode]
    REASON_CODE_MISSES_SHOW: _ClassVar[ReasonCode]
    REASON_CODE_WRONG_SHOW: _ClassVar[ReasonCode]
    REASON_CODE_BETTER_ESTIMATE: _ClassVar[ReasonCode]
    REASON_CODE_WORSE_ESTIMATE: _ClassVar[ReasonCode]
    REASON_CODE_NEEDS_PURE_SEQUENCE: _ClassVar[ReasonCode]
    REASON_CODE_NEEDS_SECOND_SEQUENCE: _ClassVar[ReasonCode]
    REASON_CODE_NEEDS_LONG_SEQUENCE: _ClassVar[ReasonCode]
    REASON_CODE_NEEDS_MELD: _ClassVar[ReasonCode]
    REASON_CODE_NEEDS_FINISH: _ClassVar[ReasonCode]
    REASON_CODE_ISOLATED: _ClassVar[ReasonCode]
    REASON_CODE_LOOSE: _ClassVar[ReasonCode]
    REASON_CODE_HIGHEST_LOOSE: _ClassVar[ReasonCode]
    REASON_CODE_SPARE_COPY: _ClassVar[ReasonCode]
    REASON_CODE_DEAD_PAIR: _ClassVar[ReasonCode]
    REASON_CODE_WEAKEST_PAIR: _ClassVar[ReasonCode]
    REASON_CODE_SPLITS_PAIR: _ClassVar[ReasonCode]
    REASON_CODE_IDLE_PAIR: _ClassVar[ReasonCode]
    REASON_CODE_SPARE_PAIR: _ClassVar[ReasonCode]
    REASON_CODE_SET_PAIR: _ClassVar[ReasonCode]
    REASON_CODE_POOR_PAIR: _ClassVar[ReasonCode]
    REASON_CODE_NO_ROOM: _ClassVar[ReasonCode]
    REASON_CODE_TRIMS_MELD: _ClassVar[ReasonCode]
    REASON_CODE_BETTER_PLACED: _ClassVar[ReasonCode]
    REASON_CODE_OTHERS_CAN_GO: _ClassVar[ReasonCode]
    REASON_CODE_KEEPS_JOKER: _ClassVar[ReasonCode]
    REASON_CODE_THROWS_JOKER: _ClassVar[ReasonCode]
    REASON_CODE_KEEPS_PURE_SEQUENCE: _ClassVar[ReasonCode]
    REASON_CODE_LOSES_PURE_SEQUENCE: _ClassVar[ReasonCode]
    REASON_CODE_KEEPS_PURE_DRAW: _ClassVar[ReasonCode]
    REASON_CODE_LOSES_PURE_DRAW: _ClassVar[ReasonCode]
    REASON_CODE_KEEPS_MELD: _ClassVar[ReasonCode]
    REASON_CODE_BREAKS_MELD: _ClassVar[ReasonCode]
    REASON_CODE_KEEPS_START: _ClassVar[ReasonCode]
    REASON_CODE_LOSES_START: _ClassVar[ReasonCode]
    REASON_CODE_KEEPS_REGROUPING: _ClassVar[ReasonCode]
    REASON_CODE_POINTS_CAN_WAIT: _ClassVar[ReasonCode]
    REASON_CODE_STAYS_NEARER: _ClassVar[ReasonCode]
    REASON_CODE_SETS_BACK: _ClassVar[ReasonCode]
    REASON_CODE_MORE_OUTS: _ClassVar[ReasonCode]
    REASON_CODE_FEWER_OUTS: _ClassVar[ReasonCode]
    REASON_CODE_MORE_PARTNERS: _ClassVar[ReasonCode]
    REASON_CODE_FEWER_PARTNERS: _ClassVar[ReasonCode]
    REASON_CODE_FEWER_POINTS: _ClassVar[ReasonCode]
    REASON_CODE_MORE_POINTS: _ClassVar[ReasonCode]
    REASON_CODE_KEEPS_HIGH_TILE: _ClassVar[ReasonCode]
    REASON_CODE_KEEPS_POINTS_MELD: _ClassVar[ReasonCode]
    REASON_CODE_SAFER: _ClassVar[ReasonCode]
    REASON_CODE_SAFE_DISCARD: _ClassVar[ReasonCode]
    REASON_CODE_RISKIER: _ClassVar[ReasonCode]
    REASON_CODE_HOLDS_BACK: _ClassVar[ReasonCode]
    REASON_CODE_FEEDS_OPPONENT: _ClassVar[ReasonCode]
    REASON_CODE_TAKES_JOKER: _ClassVar[ReasonCode]
    REASON_CODE_MAKES_PURE_SEQUENCE: _ClassVar[ReasonCode]
    REASON_CODE_MAKES_MELD: _ClassVar[ReasonCode]
    REASON_CODE_REGROUPS: _ClassVar[ReasonCode]
    REASON_CODE_EXTENDS_MELD: _ClassVar[ReasonCode]
    REASON_CODE_FREES_JOKER: _ClassVar[ReasonCode]
    REASON_CODE_STARTS_MELD: _ClassVar[ReasonCode]
    REASON_CODE_PREPARES_REGROUPING: _ClassVar[ReasonCode]
    REASON_CODE_GETS_NEARER: _ClassVar[ReasonCode]
    REASON_CODE_TAKES_LOW_TILE: _ClassVar[ReasonCode]
    REASON_CODE_MELDS_MORE: _ClassVar[ReasonCode]
    REASON_CODE_SPARES_JOKER: _ClassVar[ReasonCode]
    REASON_CODE_THEN_DISCARD: _ClassVar[ReasonCode]
    REASON_CODE_LEAVES_WIN: _ClassVar[ReasonCode]
    REASON_CODE_LEAVES_JOKER: _ClassVar[ReasonCode]
    REASON_CODE_LEAVES_MELD: _ClassVar[ReasonCode]
    REASON_CODE_LEAVES_USEFUL_TILE: _ClassVar[ReasonCode]
    REASON_CODE_OPEN_FITS_NOTHING: _ClassVar[ReasonCode]
    REASON_CODE_OPEN_IS_COPY: _ClassVar[ReasonCode]
    REASON_CODE_OPEN_ONLY_PAIRS: _ClassVar[ReasonCode]
    REASON_CODE_OPEN_NOT_PURE: _ClassVar[ReasonCode]
    REASON_CODE_OPEN_ONLY_SET: _ClassVar[ReasonCode]
    REASON_CODE_OPEN_COSTS_GROUP: _ClassVar[ReasonCode]
    REASON_CODE_OPEN_EXTENDS_MELD: _ClassVar[ReasonCode]
    REASON_CODE_OPEN_LEAVES_FEW_OUTS: _ClassVar[ReasonCode]
    REASON_CODE_NO_NEARER: _ClassVar[ReasonCode]
    REASON_CODE_DRAW_ODDS: _ClassVar[ReasonCode]
    REASON_CODE_FORBIDDEN_JOKER: _ClassVar[ReasonCode]
    REASON_CODE_WEAK_HAND: _ClassVar[ReasonCode]
    REASON_CODE_FAIR_HAND: _ClassVar[ReasonCode]
    REASON_CODE_SLOW_HAND: _ClassVar[ReasonCode]
    REASON_CODE_RIVALS_STAYED: _ClassVar[ReasonCode]
    REASON_CODE_DROP_PRICE: _ClassVar[ReasonCode]
    REASON_CODE_DROP_IN_MATCH: _ClassVar[ReasonCode]
    REASON_CODE_DROP_ELIMINATES: _ClassVar[ReasonCode]
    REASON_CODE_DROP_WITHIN_MARGIN: _ClassVar[ReasonCode]
    REASON_CODE_SHEDS_POINTS: _ClassVar[ReasonCode]
    REASON_CODE_LIVE_OUTS: _ClassVar[ReasonCode]
    REASON_CODE_SAVES_POINTS: _ClassVar[ReasonCode]
    REASON_CODE_CLOSE: _ClassVar[ReasonCode]
    REASON_CODE_FURTHER_WITH_MORE_OUTS: _ClassVar[ReasonCode]
    REASON_CODE_NEARER_WITH_FEWER_OUTS: _ClassVar[ReasonCode]
    REASON_CODE_CHANGES_OUTS: _ClassVar[ReasonCode]
    REASON_CODE_CHANGES_PURE_DRAW: _ClassVar[ReasonCode]
    REASON_CODE_CHANGES_POINTS: _ClassVar[ReasonCode]
    REASON_CODE_NO_PURE_HELP: _ClassVar[ReasonCode]
    REASON_CODE_NARROWS_OUTS: _ClassVar[ReasonCode]
    REASON_CODE_PARTNER_TAKEN: _ClassVar[ReasonCode]
OBJECTIVE_UNSPECIFIED: Objective
OBJECTIVE_NET_POINTS: Objective
OBJECTIVE_FEWEST_POINTS: Objective
OBJECTIVE_WIN: Objective
OBJECTIVE_MATCH: Objective
LEVEL_UNSPECIFIED: Level
LEVEL_BEGINNER: Level
LEVEL_CASUAL: Level
LEVEL_CLUB: Level
LEVEL_EXPERT: Level
LEVEL_MASTER: Level
ACTION_UNSPECIFIED: Action
ACTION_DRAW_OPEN: Action
ACTION_DRAW_CLOSED: Action
ACTION_DROP: Action
STANCE_UNSPECIFIED: Stance
STANCE_FOR: Stance
STANCE_AGAINST: Stance
STANCE_NEUTRAL: Stance
REASON_CODE_UNSPECIFIED: ReasonCode
REASON_CODE_DECLARES: ReasonCode
REASON_CODE_MISSES_SHOW: ReasonCode
REASON_CODE_WRONG_SHOW: ReasonCode
REASON_CODE_BETTER_ESTIMATE: ReasonCode
REASON_CODE_WORSE_ESTIMATE: ReasonCode
REASON_CODE_NEEDS_PURE_SEQUENCE: ReasonCode
REASON_CODE_NEEDS_SECOND_SEQUENCE: ReasonCode
REASON_CODE_NEEDS_LONG_SEQUENCE: ReasonCode
REASON_CODE_NEEDS_MELD: ReasonCode
REASON_CODE_NEEDS_FINISH: ReasonCode
REASON_CODE_ISOLATED: ReasonCode
REASON_CODE_LOOSE: ReasonCode
REASON_CODE_HIGHEST_LOOSE: ReasonCode
REASON_CODE_SPARE_COPY: ReasonCode
REASON_CODE_DEAD_PAIR: ReasonCode
REASON_CODE_WEAKEST_PAIR: ReasonCode
REASON_CODE_SPLITS_PAIR: ReasonCode
REASON_CODE_IDLE_PAIR: ReasonCode
REASON_CODE_SPARE_PAIR: ReasonCode
REASON_CODE_SET_PAIR: ReasonCode
REASON_CODE_POOR_PAIR: ReasonCode
REASON_CODE_NO_ROOM: ReasonCode
REASON_CODE_TRIMS_MELD: ReasonCode
REASON_CODE_BETTER_PLACED: ReasonCode
REASON_CODE_OTHERS_CAN_GO: ReasonCode
REASON_CODE_KEEPS_JOKER: ReasonCode
REASON_CODE_THROWS_JOKER: ReasonCode
REASON_CODE_KEEPS_PURE_SEQUENCE: ReasonCode
REASON_CODE_LOSES_PURE_SEQUENCE: ReasonCode
REASON_CODE_KEEPS_PURE_DRAW: ReasonCode
REASON_CODE_LOSES_PURE_DRAW: ReasonCode
REASON_CODE_KEEPS_MELD: ReasonCode
REASON_CODE_BREAKS_MELD: ReasonCode
REASON_CODE_KEEPS_START: ReasonCode
REASON_CODE_LOSES_START: ReasonCode
REASON_CODE_KEEPS_REGROUPING: ReasonCode
REASON_CODE_POINTS_CAN_WAIT: ReasonCode
REASON_CODE_STAYS_NEARER: ReasonCode
REASON_CODE_SETS_BACK: ReasonCode
REASON_CODE_MORE_OUTS: ReasonCode
REASON_CODE_FEWER_OUTS: ReasonCode
REASON_CODE_MORE_PARTNERS: ReasonCode
REASON_CODE_FEWER_PARTNERS: ReasonCode
REASON_CODE_FEWER_POINTS: ReasonCode
REASON_CODE_MORE_POINTS: ReasonCode
REASON_CODE_KEEPS_HIGH_TILE: ReasonCode
REASON_CODE_KEEPS_POINTS_MELD: ReasonCode
REASON_CODE_SAFER: ReasonCode
REASON_CODE_SAFE_DISCARD: ReasonCode
REASON_CODE_RISKIER: ReasonCode
REASON_CODE_HOLDS_BACK: ReasonCode
REASON_CODE_FEEDS_OPPONENT: ReasonCode
REASON_CODE_TAKES_JOKER: ReasonCode
REASON_CODE_MAKES_PURE_SEQUENCE: ReasonCode
REASON_CODE_MAKES_MELD: ReasonCode
REASON_CODE_REGROUPS: ReasonCode
REASON_CODE_EXTENDS_MELD: ReasonCode
REASON_CODE_FREES_JOKER: ReasonCode
REASON_CODE_STARTS_MELD: ReasonCode
REASON_CODE_PREPARES_REGROUPING: ReasonCode
REASON_CODE_GETS_NEARER: ReasonCode
REASON_CODE_TAKES_LOW_TILE: ReasonCode
REASON_CODE_MELDS_MORE: ReasonCode
REASON_CODE_SPARES_JOKER: ReasonCode
REASON_CODE_THEN_DISCARD: ReasonCode
REASON_CODE_LEAVES_WIN: ReasonCode
REASON_CODE_LEAVES_JOKER: ReasonCode
REASON_CODE_LEAVES_MELD: ReasonCode
REASON_CODE_LEAVES_USEFUL_TILE: ReasonCode
REASON_CODE_OPEN_FITS_NOTHING: ReasonCode
REASON_CODE_OPEN_IS_COPY: ReasonCode
REASON_CODE_OPEN_ONLY_PAIRS: ReasonCode
REASON_CODE_OPEN_NOT_PURE: ReasonCode
REASON_CODE_OPEN_ONLY_SET: ReasonCode
REASON_CODE_OPEN_COSTS_GROUP: ReasonCode
REASON_CODE_OPEN_EXTENDS_MELD: ReasonCode
REASON_CODE_OPEN_LEAVES_FEW_OUTS: ReasonCode
REASON_CODE_NO_NEARER: ReasonCode
REASON_CODE_DRAW_ODDS: ReasonCode
REASON_CODE_FORBIDDEN_JOKER: ReasonCode
REASON_CODE_WEAK_HAND: ReasonCode
REASON_CODE_FAIR_HAND: ReasonCode
REASON_CODE_SLOW_HAND: ReasonCode
REASON_CODE_RIVALS_STAYED: ReasonCode
REASON_CODE_DROP_PRICE: ReasonCode
REASON_CODE_DROP_IN_MATCH: ReasonCode
REASON_CODE_DROP_ELIMINATES: ReasonCode
REASON_CODE_DROP_WITHIN_MARGIN: ReasonCode
REASON_CODE_SHEDS_POINTS: ReasonCode
REASON_CODE_LIVE_OUTS: ReasonCode
REASON_CODE_SAVES_POINTS: ReasonCode
REASON_CODE_CLOSE: ReasonCode
REASON_CODE_FURTHER_WITH_MORE_OUTS: ReasonCode
REASON_CODE_NEARER_WITH_FEWER_OUTS: ReasonCode
REASON_CODE_CHANGES_OUTS: ReasonCode
REASON_CODE_CHANGES_PURE_DRAW: ReasonCode
REASON_CODE_CHANGES_POINTS: ReasonCode
REASON_CODE_NO_PURE_HELP: ReasonCode
REASON_CODE_NARROWS_OUTS: ReasonCode
REASON_CODE_PARTNER_TAKEN: ReasonCode

class Table(_message.Message):
    __slots__ = ("open_pile", "opponents", "turns_taken", "closed_count", "open_is_starter", "left", "total")
    OPEN_PILE_FIELD_NUMBER: _ClassVar[int]
    OPPONENTS_FIELD_NUMBER: _ClassVar[int]
    TURNS_TAKEN_FIELD_NUMBER: _ClassVar[int]
    CLOSED_COUNT_FIELD_NUMBER: _ClassVar[int]
    OPEN_IS_STARTER_FIELD_NUMBER: _ClassVar[int]
    LEFT_FIELD_NUMBER: _ClassVar[int]
    TOTAL_FIELD_NUMBER: _ClassVar[int]
    open_pile: _containers.RepeatedScalarFieldContainer[str]
    opponents: _containers.RepeatedCompositeFieldContainer[Opponent]
    turns_taken: int
    closed_count: int
    open_is_starter: bool
    left: _containers.RepeatedCompositeFieldContainer[Opponent]
    total: int
    def __init__(self, open_pile: _Optional[_Iterable[str]] = ..., opponents: _Optional[_Iterable[_Union[Opponent, _Mapping]]] = ..., turns_taken: _Optional[int] = ..., closed_count: _Optional[int] = ..., open_is_starter: bool = ..., left: _Optional[_Iterable[_Union[Opponent, _Mapping]]] = ..., total: _Optional[int] = ...) -> None: ...

class Opponent(_message.Message):
    __slots__ = ("holding", "discarded", "passed", "total", "penalty")
    HOLDING_FIELD_NUMBER: _ClassVar[int]
    DISCARDED_FIELD_NUMBER: _ClassVar[int]
    PASSED_FIELD_NUMBER: _ClassVar[int]
    TOTAL_FIELD_NUMBER: _ClassVar[int]
    PENALTY_FIELD_NUMBER: _ClassVar[int]
    holding: _containers.RepeatedScalarFieldContainer[str]
    discarded: _containers.RepeatedScalarFieldContainer[str]
    passed: _containers.RepeatedScalarFieldContainer[str]
    total: int
    penalty: int
    def __init__(self, holding: _Optional[_Iterable[str]] = ..., discarded: _Optional[_Iterable[str]] = ..., passed: _Optional[_Iterable[str]] = ..., total: _Optional[int] = ..., penalty: _Optional[int] = ...) -> None: ...

class Options(_message.Message):
    __slots__ = ("objective", "level", "seed", "top", "pool_limit", "deals_left", "drop_margin")
    OBJECTIVE_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    TOP_FIELD_NUMBER: _ClassVar[int]
    POOL_LIMIT_FIELD_NUMBER: _ClassVar[int]
    DEALS_LEFT_FIELD_NUMBER: _ClassVar[int]
    DROP_MARGIN_FIELD_NUMBER: _ClassVar[int]
    objective: Objective
    level: Level
    seed: int
    top: int
    pool_limit: int
    deals_left: int
    drop_margin: float
    def __init__(self, objective: _Optional[_Union[Objective, str]] = ..., level: _Optional[_Union[Level, str]] = ..., seed: _Optional[int] = ..., top: _Optional[int] = ..., pool_limit: _Optional[int] = ..., deals_left: _Optional[int] = ..., drop_margin: _Optional[float] = ...) -> None: ...

class Outlook(_message.Message):
    __slots__ = ("value", "win_probability", "expected_penalty")
    VALUE_FIELD_NUMBER: _ClassVar[int]
    WIN_PROBABILITY_FIELD_NUMBER: _ClassVar[int]
    EXPECTED_PENALTY_FIELD_NUMBER: _ClassVar[int]
    value: float
    win_probability: float
    expected_penalty: float
    def __init__(self, value: _Optional[float] = ..., win_probability: _Optional[float] = ..., expected_penalty: _Optional[float] = ...) -> None: ...

class Out(_message.Message):
    __slots__ = ("tile", "live")
    TILE_FIELD_NUMBER: _ClassVar[int]
    LIVE_FIELD_NUMBER: _ClassVar[int]
    tile: str
    live: int
    def __init__(self, tile: _Optional[str] = ..., live: _Optional[int] = ...) -> None: ...

class Candidate(_message.Message):
    __slots__ = ("tile", "outlook", "distance", "points", "outs", "feed_risk", "reasons", "close")
    TILE_FIELD_NUMBER: _ClassVar[int]
    OUTLOOK_FIELD_NUMBER: _ClassVar[int]
    DISTANCE_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    OUTS_FIELD_NUMBER: _ClassVar[int]
    FEED_RISK_FIELD_NUMBER: _ClassVar[int]
    REASONS_FIELD_NUMBER: _ClassVar[int]
    CLOSE_FIELD_NUMBER: _ClassVar[int]
    tile: str
    outlook: Outlook
    distance: int
    points: int
    outs: _containers.RepeatedCompositeFieldContainer[Out]
    feed_risk: float
    reasons: _containers.RepeatedCompositeFieldContainer[Reason]
    close: bool
    def __init__(self, tile: _Optional[str] = ..., outlook: _Optional[_Union[Outlook, _Mapping]] = ..., distance: _Optional[int] = ..., points: _Optional[int] = ..., outs: _Optional[_Iterable[_Union[Out, _Mapping]]] = ..., feed_risk: _Optional[float] = ..., reasons: _Optional[_Iterable[_Union[Reason, _Mapping]]] = ..., close: bool = ...) -> None: ...

class Choice(_message.Message):
    __slots__ = ("action", "outlook", "reasons", "close")
    ACTION_FIELD_NUMBER: _ClassVar[int]
    OUTLOOK_FIELD_NUMBER: _ClassVar[int]
    REASONS_FIELD_NUMBER: _ClassVar[int]
    CLOSE_FIELD_NUMBER: _ClassVar[int]
    action: Action
    outlook: Outlook
    reasons: _containers.RepeatedCompositeFieldContainer[Reason]
    close: bool
    def __init__(self, action: _Optional[_Union[Action, str]] = ..., outlook: _Optional[_Union[Outlook, _Mapping]] = ..., reasons: _Optional[_Iterable[_Union[Reason, _Mapping]]] = ..., close: bool = ...) -> None: ...

class Reason(_message.Message):
    __slots__ = ("code", "tiles", "message", "stance", "values", "versus", "groups", "needs")
    class ValuesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: float
        def __init__(self, key: _Optional[str] = ..., value: _Optional[float] = ...) -> None: ...
    CODE_FIELD_NUMBER: _ClassVar[int]
    TILES_FIELD_NUMBER: _ClassVar[int]
    MESSAGE_FIELD_NUMBER: _ClassVar[int]
    STANCE_FIELD_NUMBER: _ClassVar[int]
    VALUES_FIELD_NUMBER: _ClassVar[int]
    VERSUS_FIELD_NUMBER: _ClassVar[int]
    GROUPS_FIELD_NUMBER: _ClassVar[int]
    NEEDS_FIELD_NUMBER: _ClassVar[int]
    code: ReasonCode
    tiles: _containers.RepeatedScalarFieldContainer[str]
    message: str
    stance: Stance
    values: _containers.ScalarMap[str, float]
    versus: str
    groups: _containers.RepeatedCompositeFieldContainer[_hand_pb2.Group]
    needs: _containers.RepeatedCompositeFieldContainer[_hand_pb2.Need]
    def __init__(self, code: _Optional[_Union[ReasonCode, str]] = ..., tiles: _Optional[_Iterable[str]] = ..., message: _Optional[str] = ..., stance: _Optional[_Union[Stance, str]] = ..., values: _Optional[_Mapping[str, float]] = ..., versus: _Optional[str] = ..., groups: _Optional[_Iterable[_Union[_hand_pb2.Group, _Mapping]]] = ..., needs: _Optional[_Iterable[_Union[_hand_pb2.Need, _Mapping]]] = ...) -> None: ...
