from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class TileValues(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    TILE_VALUES_UNSPECIFIED: _ClassVar[TileValues]
    TILE_VALUES_FACE: _ClassVar[TileValues]
    TILE_VALUES_TENS: _ClassVar[TileValues]
    TILE_VALUES_ACE_ONE: _ClassVar[TileValues]

class Exemption(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    EXEMPTION_UNSPECIFIED: _ClassVar[Exemption]
    EXEMPTION_ANY_MELD: _ClassVar[Exemption]
    EXEMPTION_PURE_FIRST: _ClassVar[Exemption]
    EXEMPTION_TWO_SEQUENCES: _ClassVar[Exemption]
TILE_VALUES_UNSPECIFIED: TileValues
TILE_VALUES_FACE: TileValues
TILE_VALUES_TENS: TileValues
TILE_VALUES_ACE_ONE: TileValues
EXEMPTION_UNSPECIFIED: Exemption
EXEMPTION_ANY_MELD: Exemption
EXEMPTION_PURE_FIRST: Exemption
EXEMPTION_TWO_SEQUENCES: Exemption

class Rules(_message.Message):
    __slots__ = ("preset", "hand_size", "decks", "printed_jokers", "max_players", "letter_ranks", "ace_high", "wild_keeps_pure", "long_sets", "loose_jokers", "tile_values", "joker_points", "exemption", "no_pure_points", "max_points", "wrong_show_points", "first_drop_points", "middle_drop_points", "valid_loser_points", "deal_show_half", "pick_discarded_joker", "discard_just_picked", "joker_melds", "max_meld_jokers", "long_sequence", "triples", "wrong_show_ends_round", "forfeit_points", "skip_ends_first_drop", "drop_out_of_turn", "starter_joker_stays", "finish_just_picked", "discard_twin")
    PRESET_FIELD_NUMBER: _ClassVar[int]
    HAND_SIZE_FIELD_NUMBER: _ClassVar[int]
    DECKS_FIELD_NUMBER: _ClassVar[int]
    PRINTED_JOKERS_FIELD_NUMBER: _ClassVar[int]
    MAX_PLAYERS_FIELD_NUMBER: _ClassVar[int]
    LETTER_RANKS_FIELD_NUMBER: _ClassVar[int]
    ACE_HIGH_FIELD_NUMBER: _ClassVar[int]
    WILD_KEEPS_PURE_FIELD_NUMBER: _ClassVar[int]
    LONG_SETS_FIELD_NUMBER: _ClassVar[int]
    LOOSE_JOKERS_FIELD_NUMBER: _ClassVar[int]
    TILE_VALUES_FIELD_NUMBER: _ClassVar[int]
    JOKER_POINTS_FIELD_NUMBER: _ClassVar[int]
    EXEMPTION_FIELD_NUMBER: _ClassVar[int]
    NO_PURE_POINTS_FIELD_NUMBER: _ClassVar[int]
    MAX_POINTS_FIELD_NUMBER: _ClassVar[int]
    WRONG_SHOW_POINTS_FIELD_NUMBER: _ClassVar[int]
    FIRST_DROP_POINTS_FIELD_NUMBER: _ClassVar[int]
    MIDDLE_DROP_POINTS_FIELD_NUMBER: _ClassVar[int]
    VALID_LOSER_POINTS_FIELD_NUMBER: _ClassVar[int]
    DEAL_SHOW_HALF_FIELD_NUMBER: _ClassVar[int]
    PICK_DISCARDED_JOKER_FIELD_NUMBER: _ClassVar[int]
    DISCARD_JUST_PICKED_FIELD_NUMBER: _ClassVar[int]
    JOKER_MELDS_FIELD_NUMBER: _ClassVar[int]
    MAX_MELD_JOKERS_FIELD_NUMBER: _ClassVar[int]
    LONG_SEQUENCE_FIELD_NUMBER: _ClassVar[int]
    TRIPLES_FIELD_NUMBER: _ClassVar[int]
    WRONG_SHOW_ENDS_ROUND_FIELD_NUMBER: _ClassVar[int]
    FORFEIT_POINTS_FIELD_NUMBER: _ClassVar[int]
    SKIP_ENDS_FIRST_DROP_FIELD_NUMBER: _ClassVar[int]
    DROP_OUT_OF_TURN_FIELD_NUMBER: _ClassVar[int]
    STARTER_JOKER_STAYS_FIELD_NUMBER: _ClassVar[int]
    FINISH_JUST_PICKED_FIELD_NUMBER: _ClassVar[int]
    DISCARD_TWIN_FIELD_NUMBER: _ClassVar[int]
    preset: str
    hand_size: int
    decks: int
    printed_jokers: int
    max_players: int
    letter_ranks: bool
    ace_high: bool
    wild_keeps_pure: bool
    long_sets: bool
    loose_jokers: bool
    tile_values: TileValues
    joker_points: int
    exemption: Exemption
    no_pure_points: int
    max_points: int
    wrong_show_points: int
    first_drop_points: int
    middle_drop_points: int
    valid_loser_points: int
    deal_show_half: bool
    pick_discarded_joker: bool
    discard_just_picked: bool
    joker_melds: bool
    max_meld_jokers: int
    long_sequence: int
    triples: bool
    wrong_show_ends_round: bool
    forfeit_points: int
    skip_ends_first_drop: bool
    drop_out_of_turn: bool
    starter_joker_stays: bool
    finish_just_picked: bool
    discard_twin: bool
    def __init__(self, preset: _Optional[str] = ..., hand_size: _Optional[int] = ..., decks: _Optional[int] = ..., printed_jokers: _Optional[int] = ..., max_players: _Optional[int] = ..., letter_ranks: bool = ..., ace_high: bool = ..., wild_keeps_pure: bool = ..., long_sets: bool = ..., loose_jokers: bool = ..., tile_values: _Optional[_Union[TileValues, str]] = ..., joker_points: _Optional[int] = ..., exemption: _Optional[_Union[Exemption, str]] = ..., no_pure_points: _Optional[int] = ..., max_points: _Optional[int] = ..., wrong_show_points: _Optional[int] = ..., first_drop_points: _Optional[int] = ..., middle_drop_points: _Optional[int] = ..., valid_loser_points: _Optional[int] = ..., deal_show_half: bool = ..., pick_discarded_joker: bool = ..., discard_just_picked: bool = ..., joker_melds: bool = ..., max_meld_jokers: _Optional[int] = ..., long_sequence: _Optional[int] = ..., triples: bool = ..., wrong_show_ends_round: bool = ..., forfeit_points: _Optional[int] = ..., skip_ends_first_drop: bool = ..., drop_out_of_turn: bool = ..., starter_joker_stays: bool = ..., finish_just_picked: bool = ..., discard_twin: bool = ...) -> None: ...
