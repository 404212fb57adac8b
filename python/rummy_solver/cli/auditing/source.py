"""The lines of a log."""

from collections.abc import Iterator
from functools import partial
from typing import TextIO, TypeAlias

from rummy_solver.cli.auditing.log import MAX_ROW_CHARACTERS, BadLog, Row

# A line's number, and its text with its ending.
Line: TypeAlias = tuple[int, str]


def lines_of(file: TextIO) -> Iterator[Line]:
    """Every line. One that `is_too_long` is cut short."""
    read_line = partial(file.readline, MAX_ROW_CHARACTERS + 1)
    number = 0
    try:
        for number, text in enumerate(iter(read_line, ""), 1):
            yield number, text
            while is_too_long(text) and not text.endswith(("\n", "\r")):
                text = read_line()
    except UnicodeDecodeError as error:
        # Text is decoded a block at a time, so the bad byte may be some lines ahead.
        number += 1 + error.object.count(b"\n", 0, error.start)
        raise BadLog(f"is not UTF-8 text at line {number}: save it as UTF-8 (in Excel, 'CSV UTF-8')") from None
    except OSError as error:
        raise BadLog(f"cannot be read: {error.strerror}") from None


def is_too_long(text: str) -> bool:
    return len(text) > MAX_ROW_CHARACTERS


def too_long_row(number: int) -> Row:
    return Row(number, 0, {}, [], f"line {number} has over {MAX_ROW_CHARACTERS:,} characters, so it is not copied")
