"""Splits lines into CSV records, so that a stray quote spoils only its own line."""

import csv
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from rummy_solver.cli.auditing.log import Row
from rummy_solver.cli.auditing.source import MAX_LINE_CHARACTERS, Line, is_too_long, too_long_row

# A quote that is still open after this many lines is taken to be a stray one.
_MAX_RECORD_LINES = 1000


class Dialect(NamedTuple):
    """How a file separates its cells."""

    delimiter: str
    # Whether a space follows each delimiter, as when a person types the file.
    is_spaced: bool = False


def records(lines: Iterator[Line], dialect: Dialect) -> Iterator[Row]:
    """A row for each record, with its cells in `kept` and no fields yet."""
    csv.field_size_limit(MAX_LINE_CHARACTERS)
    taken: list[Line] = []
    put_back: deque[Line] = deque()

    def texts() -> Iterator[str]:
        while line := put_back.popleft() if put_back else next(lines, None):
            taken.append(line)
            if len(taken) > _MAX_RECORD_LINES or is_too_long(line[1]):
                raise csv.Error
            yield line[1]

    while True:
        try:
            for cells in csv.reader(
                texts(), delimiter=dialect.delimiter, skipinitialspace=dialect.is_spaced, strict=True
            ):
                yield Row(taken[0][0], sum(len(text) for _, text in taken), {}, cells)
                taken.clear()
            return
        except csv.Error:
            first, *rest = taken
            taken.clear()
            put_back.extendleft(reversed(rest))
            yield _spoiled(*first, dialect)


def _spoiled(number: int, text: str, dialect: Dialect) -> Row:
    if is_too_long(text):
        return too_long_row(number)
    error = "the row is not valid CSV: a cell that starts with a quote must end with one"
    return Row(number, len(text), {}, text.rstrip("\r\n").split(dialect.delimiter), error)
