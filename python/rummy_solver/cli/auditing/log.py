"""What a log is, in either format."""

import reprlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, Protocol, TypeVar

# The most requests that the service takes in a batch.
BATCH_ITEMS = 1000
# Long rows make short batches, so that memory stays flat.
_BATCH_CHARACTERS = 1_000_000

Item = TypeVar("Item")

_QUOTER = reprlib.Repr()
_QUOTER.maxstring = 160
_QUOTER.maxlist = 15


class BadLog(Exception):
    """The log cannot be audited. The message continues a sentence that starts with the file's name."""


class BadRow(Exception):
    """One row cannot be judged."""


class Row(NamedTuple):
    """One show, as the log has it."""

    line: int
    characters: int
    # The values that the audit reads, each under its name in `Columns`. An empty value is left out.
    fields: dict[str, object]
    # The text of every column, for the output.
    kept: list[str]
    # Why the row could not be read, if it could not.
    error: str = ""


class Verdict(NamedTuple):
    """The columns that the audit adds."""

    valid: bool | None = None
    points: int | None = None
    faults: Sequence[str] = ()
    error: str | None = None


class Log(Protocol):
    """Reads rows in one format, and gives the text to write for them in the same format."""

    def rows(self) -> Iterator[Row]: ...

    def header(self) -> str: ...

    def written(self, row: Row, verdict: Verdict) -> str: ...


def batches(items: Iterable[Item], characters: Callable[[Item], int]) -> Iterator[list[Item]]:
    """The items, in lists that are small enough to hold in memory."""
    batch: list[Item] = []
    size = 0
    for item in items:
        batch.append(item)
        size += characters(item)
        if len(batch) == BATCH_ITEMS or size >= _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def quoted(value: object) -> str:
    """A value from the log, short enough for a message."""
    return _QUOTER.repr(value)
