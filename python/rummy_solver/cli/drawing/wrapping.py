"""Keeps text in India's scripts within the terminal's width.

Most terminals give a vowel sign such as the one in `का` a cell of its own, but Rich may count it as none. So a line
that Rich wraps or pads to the full width would be too long. Translated text must also be in a table's last column.
"""

import unicodedata
from dataclasses import dataclass

from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.measure import Measurement
from rich.segment import Segment
from rich.text import Text


def _most_cells(text: Text) -> int:
    return sum(1 if unicodedata.category(character) == "Mc" else cell_len(character) for character in text.plain)


@dataclass(frozen=True)
class Wrapped:
    """Text whose lines fit, whichever way the terminal counts."""

    text: Text

    def __rich_measure__(self, console: Console, options: ConsoleOptions) -> Measurement:
        return Measurement(1, _most_cells(self.text))

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        lines = [self.text]
        for width in range(options.max_width, 0, -1):
            lines = list(self.text.wrap(console, width))
            if all(_most_cells(line) <= options.max_width for line in lines):
                break
        yield from lines


@dataclass(frozen=True)
class Unpadded:
    """A drawing with no spaces at the ends of its lines."""

    drawing: RenderableType

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for line in console.render_lines(self.drawing, options, pad=False):
            while line and line[-1].text.isspace():
                line.pop()
            yield from line[:-1]
            yield from (Segment(last.text.rstrip(), last.style) for last in line[-1:])
            yield Segment.line()
