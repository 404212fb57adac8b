"""The lines of a file or of standard input."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from itertools import count
from pathlib import Path
from typing import BinaryIO, TypeAlias

from rummy_solver.cli.auditing.log import BadLog, Row

MAX_LINE_CHARACTERS = 10_000_000

# A line's number, and its text with its ending.
Line: TypeAlias = tuple[int, str]


class Source:
    """A stream of UTF-8 text."""

    def __init__(self, stream: BinaryIO) -> None:
        self._stream = stream
        self._text = io.TextIOWrapper(stream, encoding="utf-8-sig", newline="")

    def size(self) -> int | None:
        """The bytes in all, which a pipe does not know."""
        return os.fstat(self._stream.fileno()).st_size if self._stream.seekable() else None

    def position(self) -> int:
        """The bytes read so far, if there is a `size`."""
        return self._stream.tell() if self._stream.seekable() else 0

    def lines(self) -> Iterator[Line]:
        """Every line. One that `is_too_long` is cut short."""
        try:
            for number in count(1):
                text = self._read_line()
                if not text:
                    return
                yield number, text
                while is_too_long(text) and not text.endswith(("\n", "\r")):
                    text = self._read_line()
        except UnicodeDecodeError as error:
            # Text is decoded a block at a time, so the bad byte may be some lines ahead.
            number += error.object.count(b"\n", 0, error.start)
            raise BadLog(f"is not UTF-8 text at line {number}: save it as UTF-8 (in Excel, 'CSV UTF-8')") from None
        except OSError as error:
            raise _unreadable(error) from None

    def _read_line(self) -> str:
        return self._text.readline(MAX_LINE_CHARACTERS + 1)


@contextmanager
def open_source(file: str) -> Iterator[Source]:
    """Open a file, or standard input for `-`."""
    try:
        opened = nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb")  # noqa: SIM115
    except OSError as error:
        raise _unreadable(error) from None
    with opened as stream:
        yield Source(stream)


def is_too_long(text: str) -> bool:
    return len(text) > MAX_LINE_CHARACTERS


def too_long_row(number: int) -> Row:
    return Row(number, 0, {}, [], f"line {number} has over {MAX_LINE_CHARACTERS:,} characters, so it is not copied")


def _unreadable(error: OSError) -> BadLog:
    return BadLog(f"cannot be read: {error.strerror}")
