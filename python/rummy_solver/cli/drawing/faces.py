"""What a tile looks like, whichever way it was spelled."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from rich.text import Text

from rummy_solver.cli.drawing.screen import can_print, plain
from rummy_solver.solver import Solver
from rummy_solver.v1.advice_pb2 import Reason
from rummy_solver.v1.rules_pb2 import Rules

JOKER_MARK = "*"

_SYMBOLS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
_RED_SUITS = ("H", "D")
# More than any plain tile costs.
_JOKER_POINTS = 100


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
        self._solver = Solver()
        self._rules = Rules(letter_ranks=rules.letter_ranks, joker_points=_JOKER_POINTS)
        self._uncapped = Rules()
        self._uncapped.CopyFrom(rules)
        self._uncapped.max_points = self._uncapped.no_pure_points = 0
        self._wild = wild

    def __getitem__(self, tile: str) -> Face:
        if self._is_joker(tile, wild="none"):
            return Face("JK", "", joker=True)
        # Any tile melds with two jokers, and `stands_for` gives its standard spelling.
        meld = self._solver.check_groups(rules=self._rules, wild="none", layout=[[tile, "JK", "JK"]])
        (group,) = meld.arrangement.groups
        standard = next(face for sent, face in zip(group.tiles, group.stands_for, strict=True) if sent != "JK")
        return Face(standard[:-1], standard[-1], self._is_joker(tile, self._wild))

    @property
    def wild_number(self) -> str:
        """The number whose tiles are wild, if one is."""
        spades = (self[f"{number}S"] for number in range(1, 14))
        return next((face.number for face in spades if face.joker), "")

    def inline(self, tile: str, *, aligned: bool = False) -> Text:
        """A tile small enough for a line of text. `aligned` makes all tiles one width, for a column."""
        face = self[tile]
        mark = JOKER_MARK if face.joker and face.suit else ""
        return Text.assemble((f"{face.name:>3}{mark:1}" if aligned else face.name + mark, face.style))

    def explain(self, reason: Reason) -> Text:
        """A reason's message, with its tiles named as they are drawn."""

        def respell(word: re.Match[str]) -> str:
            return self[word[0]].name if word[0] in reason.tiles else word[0]

        return plain(re.sub(r"[^\s,:]+", respell, reason.message))

    def points(self, tiles: Sequence[str]) -> int:
        """What tiles cost outside any meld."""
        return self._points(tiles, self._uncapped, self._wild) if tiles else 0

    def _is_joker(self, tile: str, wild: str) -> bool:
        return self._points([tile], self._rules, wild) == _JOKER_POINTS

    def _points(self, tiles: Sequence[str], rules: Rules, wild: str) -> int:
        return self._solver.check_groups(rules=rules, wild=wild, layout={"ungrouped": tiles}).arrangement.points
