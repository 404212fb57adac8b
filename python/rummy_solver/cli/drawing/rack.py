"""A hand drawn as tiles in their groups."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from rich import box
from rich.console import Console, ConsoleOptions, RenderResult
from rich.text import Text

from rummy_solver.cli.drawing.faces import JOKER_MARK, Face, Faces
from rummy_solver.cli.drawing.screen import counted
from rummy_solver.v1 import hand_pb2

_TILE_WIDTH = 3
_GAP = "  "
_FRAME = "dim"

_LABELS = {
    hand_pb2.MELD_KIND_PURE_SEQUENCE: Text("pure sequence", "green"),
    hand_pb2.MELD_KIND_IMPURE_SEQUENCE: Text("impure sequence", "green"),
    hand_pb2.MELD_KIND_SET: Text("set", "green"),
    hand_pb2.MELD_KIND_INVALID: Text("no meld", "red"),
}


@dataclass(frozen=True)
class _Block:
    """Tiles in one frame, with what each joker stands for, and the lines under them."""

    faces: list[Face]
    stand_ins: list[str]
    caption: list[Text]

    def split(self, most: int) -> Iterator["_Block"]:
        """Pieces of at most `most` tiles, for a narrow terminal. The last keeps the caption."""
        for start in range(0, len(self.faces), most):
            end = start + most
            yield _Block(self.faces[start:end], self.stand_ins[start:end], self.caption * (end >= len(self.faces)))

    def lines(self, frame: box.Box) -> list[Text]:
        def row(cells: list[Text], left: str, between: str, right: str) -> Text:
            return Text.assemble((left, _FRAME), Text.assemble((between, _FRAME)).join(cells), (right, _FRAME))

        numbers = [Text(f"{face.number:>2} ", face.style) for face in self.faces]
        suits = [Text(_suit_line(face), face.style) for face in self.faces]
        feet = [Text.assemble((frame.bottom * (_TILE_WIDTH - len(name)), _FRAME), name) for name in self.stand_ins]
        return [
            Text.assemble((frame.get_top([_TILE_WIDTH] * len(self.faces)), _FRAME)),
            row(numbers, frame.mid_left, frame.mid_vertical, frame.mid_right),
            row(suits, frame.mid_left, frame.mid_vertical, frame.mid_right),
            row(feet, frame.bottom_left, frame.bottom_divider, frame.bottom_right),
            *self.caption,
        ]


def _suit_line(face: Face) -> str:
    return f" {face.symbol}{JOKER_MARK if face.joker else ''}".ljust(_TILE_WIDTH)


class Rack:
    """An arrangement, each group above its label and points. `aside` maps a label to a tile shown after the hand."""

    def __init__(self, arrangement: hand_pb2.Arrangement, faces: Faces, aside: Mapping[str, str] | None = None) -> None:
        self._faces = faces
        self._blocks = [
            self._block(group.tiles, self._label(group), group.points, group.stands_for) for group in arrangement.groups
        ]
        loose = arrangement.ungrouped
        self._blocks.append(self._block(loose, [Text("ungrouped", "yellow")], faces.points(loose)))
        self._blocks += [self._block([tile], [Text(label, "bold")]) for label, tile in (aside or {}).items() if tile]

    def _label(self, group: hand_pb2.CheckedGroup) -> list[Text]:
        return [_LABELS[group.kind]]

    def _block(
        self, tiles: Sequence[str], label: list[Text], points: int = 0, stands_for: Sequence[str] = ()
    ) -> _Block:
        faces = [self._faces[tile] for tile in tiles]
        stand_ins = [
            self._faces[meant].name if meant and self._faces[meant] != face else ""
            for face, meant in zip_longest(faces, stands_for)
        ]
        return _Block(faces, stand_ins, [*label, Text(counted(points, "point"))] if points else label)

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        frame = box.ASCII2 if options.ascii_only else box.ROUNDED
        most_tiles = max(1, (options.max_width - 1) // (_TILE_WIDTH + 1))
        shelf: list[list[Text]] = []
        for block in self._blocks:
            for piece in block.split(most_tiles):
                lines = piece.lines(frame)
                if shelf and sum(_width(other) + len(_GAP) for other in shelf) + _width(lines) > options.max_width:
                    yield from _side_by_side(shelf)
                    shelf = []
                shelf.append(lines)
        yield from _side_by_side(shelf)


class Plan(Rack):
    """A hand in play, where a group that is not yet a meld is no fault, and shows what it needs."""

    def __init__(
        self, plan: hand_pb2.Arrangement, faces: Faces, aside: Mapping[str, str] | None = None, *, counts: bool = True
    ) -> None:
        self._counts = counts
        super().__init__(plan, faces, aside)

    def _label(self, group: hand_pb2.CheckedGroup) -> list[Text]:
        if not group.needs:
            return super()._label(group)
        return [Text("needs", "cyan"), *map(self._need, group.needs)]

    def _need(self, need: hand_pb2.Need) -> Text:
        return Text.assemble(self._faces.inline(need.tile), (f" {need.live} live" if self._counts else "", "dim"))


def _width(lines: list[Text]) -> int:
    return max(line.cell_len for line in lines)


def _side_by_side(shelf: list[list[Text]]) -> Iterator[Text]:
    widths = [_width(lines) for lines in shelf]
    for cells in zip_longest(*shelf, fillvalue=Text()):
        padded = (Text.assemble(cell, " " * (width - cell.cell_len)) for cell, width in zip(cells, widths, strict=True))
        line = Text(_GAP).join(padded)
        line.rstrip()
        yield line
