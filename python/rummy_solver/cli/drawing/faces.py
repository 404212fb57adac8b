"""What a tile looks like, whichever way it was spelled."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from rich.text import Text

from rummy_solver.cli.drawing.screen import can_print, plain
from rummy_solver.errors import InvalidRequest
from rummy_solver.solver import Solver
from rummy_solver.v1.rules_pb2 import Rules
from rummy_solver.v1.solver_pb2 import DescribeTilesResponse

JOKER_MARK = "*"

_SYMBOLS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
_RED_SUITS = ("H", "D")
_STANDARD_TILE = re.compile(r"\b((?:1[0-3]|[1-9AJQK])[SHDC]|JK)\b")


@dataclass(frozen=True)
class Face:
    """A tile's number and suit letter. A printed joker is `JK`, with no suit."""

    number: str
    suit: str
    joker: bool

    @property
    def symbol(self) -> str:
        symbol = _SYMBOLS.get(self.suit, "")
        return symbol if can_print(symbol) else self.suit

    @property
    def style(self) -> str:
        # Each tile brings its own ground, so that black is black on a dark terminal too.
        ink = "red3" if self.suit in _RED_SUITS else "grey0"
        return f"bold {ink} on {'light_goldenrod1' if self.joker else 'grey100'}"

    @property
    def name(self) -> str:
        return self.number + self.symbol


class Faces:
    """Reads the tiles of one round. The core is asked, since only it knows the spellings and what is wild."""

    def __init__(self, rules: Rules, wild: str) -> None:
        self._rules = Rules()
        self._rules.CopyFrom(rules)
        # A newer server may send rules that this solver would refuse.
        self._rules.DiscardUnknownFields()
        self._wild = wild
        self.noun = "card" if rules.letter_ranks else "tile"

    def __getitem__(self, tile: str) -> Face:
        (described,) = self._describe([tile]).tiles
        face = described.face
        return Face(face[:-1], face[-1], described.is_joker) if described.suit else Face(face, "", joker=True)

    @property
    def wild_number(self) -> str:
        """The number whose tiles are wild, if one is."""
        number = self._describe([]).wild_number
        return self[f"{number}S"].number if number else ""

    def inline(self, tile: str, *, aligned: bool = False) -> Text:
        """A tile small enough for a line of text. `aligned` makes all tiles one width, for a column."""
        face = self[tile]
        mark = JOKER_MARK if face.joker and face.suit else ""
        return Text.assemble((f"{face.name:>3}{mark:1}" if aligned else face.name + mark, face.style))

    def standard(self, tiles: str) -> str:
        """Tiles respelled for a request whose sentences will be drawn: `as` or `joker` would pass there for a word."""
        try:
            return " ".join(described.face for described in self._describe([tiles]).tiles)
        except InvalidRequest:
            return tiles  # The request itself is refused, with the right field.

    def sentence(self, message: str) -> Text:
        """The solver's words, with each tile in the standard spelling drawn as one."""
        pieces = _STANDARD_TILE.split(message)
        return Text().join(self.inline(piece) if index % 2 else plain(piece) for index, piece in enumerate(pieces))

    def points(self, tiles: Sequence[str]) -> int:
        """What tiles cost outside any meld."""
        return sum(described.points for described in self._describe(tiles).tiles)

    def _describe(self, tiles: Sequence[str]) -> DescribeTilesResponse:
        return Solver().describe_tiles(rules=self._rules, wild=self._wild, tiles=tiles)
