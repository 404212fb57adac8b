from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class MeldKind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    MELD_KIND_UNSPECIFIED: _ClassVar[MeldKind]
    MELD_KIND_PURE_SEQUENCE: _ClassVar[MeldKind]
    MELD_KIND_IMPURE_SEQUENCE: _ClassVar[MeldKind]
    MELD_KIND_SET: _ClassVar[MeldKind]
    MELD_KIND_INVALID: _ClassVar[MeldKind]

class FaultCode(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    FAULT_CODE_UNSPECIFIED: _ClassVar[FaultCode]
    FAULT_CODE_NO_PURE_SEQUENCE: _ClassVar[FaultCode]
    FAULT_CODE_NO_SECOND_SEQUENCE: _ClassVar[FaultCode]
    FAULT_CODE_UNGROUPED_TILES: _ClassVar[FaultCode]
    FAULT_CODE_TOO_SHORT: _ClassVar[FaultCode]
    FAULT_CODE_TOO_LONG: _ClassVar[FaultCode]
    FAULT_CODE_REPEATED_SUIT: _ClassVar[FaultCode]
    FAULT_CODE_GAP: _ClassVar[FaultCode]
    FAULT_CODE_REPEATED_NUMBER: _ClassVar[FaultCode]
    FAULT_CODE_WRAPS_AROUND: _ClassVar[FaultCode]
    FAULT_CODE_MIXED_TILES: _ClassVar[FaultCode]
    FAULT_CODE_INVALID_GROUP: _ClassVar[FaultCode]
    FAULT_CODE_NOT_HAND_SIZE: _ClassVar[FaultCode]
    FAULT_CODE_JOKERS_ALONE: _ClassVar[FaultCode]
    FAULT_CODE_TOO_MANY_JOKERS: _ClassVar[FaultCode]
    FAULT_CODE_JOKER_IN_TRIPLE: _ClassVar[FaultCode]
    FAULT_CODE_NO_LONG_SEQUENCE: _ClassVar[FaultCode]

class Goal(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    GOAL_UNSPECIFIED: _ClassVar[Goal]
    GOAL_FEWEST_POINTS: _ClassVar[Goal]
    GOAL_NEAREST_WIN: _ClassVar[Goal]

class Suit(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    SUIT_UNSPECIFIED: _ClassVar[Suit]
    SUIT_SPADES: _ClassVar[Suit]
    SUIT_HEARTS: _ClassVar[Suit]
    SUIT_DIAMONDS: _ClassVar[Suit]
    SUIT_CLUBS: _ClassVar[Suit]
MELD_KIND_UNSPECIFIED: MeldKind
MELD_KIND_PURE_SEQUENCE: MeldKind
MELD_KIND_IMPURE_SEQUENCE: MeldKind
MELD_KIND_SET: MeldKind
MELD_KIND_INVALID: MeldKind
FAULT_CODE_UNSPECIFIED: FaultCode
FAULT_CODE_NO_PURE_SEQUENCE: FaultCode
FAULT_CODE_NO_SECOND_SEQUENCE: FaultCode
FAULT_CODE_UNGROUPED_TILES: FaultCode
FAULT_CODE_TOO_SHORT: FaultCode
FAULT_CODE_TOO_LONG: FaultCode
FAULT_CODE_REPEATED_SUIT: FaultCode
FAULT_CODE_GAP: FaultCode
FAULT_CODE_REPEATED_NUMBER: FaultCode
FAULT_CODE_WRAPS_AROUND: FaultCode
FAULT_CODE_MIXED_TILES: FaultCode
FAULT_CODE_INVALID_GROUP: FaultCode
FAULT_CODE_NOT_HAND_SIZE: FaultCode
FAULT_CODE_JOKERS_ALONE: FaultCode
FAULT_CODE_TOO_MANY_JOKERS: FaultCode
FAULT_CODE_JOKER_IN_TRIPLE: FaultCode
FAULT_CODE_NO_LONG_SEQUENCE: FaultCode
GOAL_UNSPECIFIED: Goal
GOAL_FEWEST_POINTS: Goal
GOAL_NEAREST_WIN: Goal
SUIT_UNSPECIFIED: Suit
SUIT_SPADES: Suit
SUIT_HEARTS: Suit
SUIT_DIAMONDS: Suit
SUIT_CLUBS: Suit

class Group(_message.Message):
    __slots__ = ("tiles",)
    TILES_FIELD_NUMBER: _ClassVar[int]
    tiles: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, tiles: _Optional[_Iterable[str]] = ...) -> None: ...

class Layout(_message.Message):
    __slots__ = ("groups", "ungrouped")
    GROUPS_FIELD_NUMBER: _ClassVar[int]
    UNGROUPED_FIELD_NUMBER: _ClassVar[int]
    groups: _containers.RepeatedCompositeFieldContainer[Group]
    ungrouped: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, groups: _Optional[_Iterable[_Union[Group, _Mapping]]] = ..., ungrouped: _Optional[_Iterable[str]] = ...) -> None: ...

class CheckedGroup(_message.Message):
    __slots__ = ("tiles", "kind", "stands_for", "points", "faults", "needs")
    TILES_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    STANDS_FOR_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    FAULTS_FIELD_NUMBER: _ClassVar[int]
    NEEDS_FIELD_NUMBER: _ClassVar[int]
    tiles: _containers.RepeatedScalarFieldContainer[str]
    kind: MeldKind
    stands_for: _containers.RepeatedScalarFieldContainer[str]
    points: int
    faults: _containers.RepeatedCompositeFieldContainer[Fault]
    needs: _containers.RepeatedCompositeFieldContainer[Need]
    def __init__(self, tiles: _Optional[_Iterable[str]] = ..., kind: _Optional[_Union[MeldKind, str]] = ..., stands_for: _Optional[_Iterable[str]] = ..., points: _Optional[int] = ..., faults: _Optional[_Iterable[_Union[Fault, _Mapping]]] = ..., needs: _Optional[_Iterable[_Union[Need, _Mapping]]] = ...) -> None: ...

class Need(_message.Message):
    __slots__ = ("tile", "live")
    TILE_FIELD_NUMBER: _ClassVar[int]
    LIVE_FIELD_NUMBER: _ClassVar[int]
    tile: str
    live: int
    def __init__(self, tile: _Optional[str] = ..., live: _Optional[int] = ...) -> None: ...

class Arrangement(_message.Message):
    __slots__ = ("groups", "ungrouped", "points", "complete", "faults")
    GROUPS_FIELD_NUMBER: _ClassVar[int]
    UNGROUPED_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    COMPLETE_FIELD_NUMBER: _ClassVar[int]
    FAULTS_FIELD_NUMBER: _ClassVar[int]
    groups: _containers.RepeatedCompositeFieldContainer[CheckedGroup]
    ungrouped: _containers.RepeatedScalarFieldContainer[str]
    points: int
    complete: bool
    faults: _containers.RepeatedCompositeFieldContainer[Fault]
    def __init__(self, groups: _Optional[_Iterable[_Union[CheckedGroup, _Mapping]]] = ..., ungrouped: _Optional[_Iterable[str]] = ..., points: _Optional[int] = ..., complete: bool = ..., faults: _Optional[_Iterable[_Union[Fault, _Mapping]]] = ...) -> None: ...

class Fault(_message.Message):
    __slots__ = ("code", "tiles", "message", "values")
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
    VALUES_FIELD_NUMBER: _ClassVar[int]
    code: FaultCode
    tiles: _containers.RepeatedScalarFieldContainer[str]
    message: str
    values: _containers.ScalarMap[str, float]
    def __init__(self, code: _Optional[_Union[FaultCode, str]] = ..., tiles: _Optional[_Iterable[str]] = ..., message: _Optional[str] = ..., values: _Optional[_Mapping[str, float]] = ...) -> None: ...

class TileDescription(_message.Message):
    __slots__ = ("tile", "face", "number", "suit", "is_joker", "points")
    TILE_FIELD_NUMBER: _ClassVar[int]
    FACE_FIELD_NUMBER: _ClassVar[int]
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    SUIT_FIELD_NUMBER: _ClassVar[int]
    IS_JOKER_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    tile: str
    face: str
    number: int
    suit: Suit
    is_joker: bool
    points: int
    def __init__(self, tile: _Optional[str] = ..., face: _Optional[str] = ..., number: _Optional[int] = ..., suit: _Optional[_Union[Suit, str]] = ..., is_joker: bool = ..., points: _Optional[int] = ...) -> None: ...
