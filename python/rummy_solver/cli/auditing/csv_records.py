"""Splits lines into CSV records, so that a stray quote spoils only its own line."""

import csv
from collections import deque
from collections.abc import Iterator

from rummy_solver.cli.auditing.log import MAX_ROW_CHARACTERS, Row
from rummy_solver.cli.auditing.source import Line, is_too_long, too_long_row

# A quote that is still open after this many lines is taken to be a stray one.
_MAX_RECORD_LINES = 1000
_STRAY_QUOTE = "the row is not valid CSV: a cell that starts with a quote must end with one"


def records(lines: Iterator[Line], delimiter: str, is_spaced: bool) -> Iterator[Row]:
    """A row for each record, with no fields yet. In a file that `is_spaced`, a space follows each delimiter."""
    csv.field_size_limit(MAX_ROW_CHARACTERS)
    taken: list[Line] = []
    put_back: deque[Line] = deque()
    size = 0

    def texts() -> Iterator[str]:
        nonlocal size
        while line := put_back.popleft() if put_back else next(lines, None):
            size = len(line[1]) + (size if taken else 0)
            taken.append(line)
            if len(taken) > _MAX_RECORD_LINES or size > MAX_ROW_CHARACTERS:
                raise csv.Error
            yield line[1]

    while True:
        try:
            for cells in csv.reader(texts(), delimiter=delimiter, skipinitialspace=is_spaced, strict=True):
                yield Row(taken[0][0], size, {}, cells)
                taken.clear()
            return
        except csv.Error:
            (number, text), *rest = taken
            taken.clear()
            put_back.extendleft(reversed(rest))
            cells = text.rstrip("\r\n").split(delimiter)
            yield too_long_row(number) if is_too_long(text) else Row(number, len(text), {}, cells, _STRAY_QUOTE)
