"""What a log is, in either format, and its limits."""

import reprlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

MAX_ROW_CHARACTERS = 1_000_000
MAX_COLUMNS = 2000
# In a cell that the audit reads. The others are only copied.
MAX_FIELD_CHARACTERS = 10_000
# The most requests that the service takes in a batch.
_BATCH_ITEMS = 1000

Item = TypeVar("Item")

_QUOTER = reprlib.Repr()
_QUOTER.maxstring = 160
quoted = _QUOTER.repr


class BadLog(Exception):
    """The log cannot be audited. The message continues a sentence that starts with the file's name."""


class BadRow(Exception):
    """One row cannot be judged."""


class Row(NamedTuple):
    """One show, as the log has it."""

    line: int
    characters: int
    # The text of each field that has a value.
    fields: dict[str, str]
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


def batches(items: Iterable[Item], characters: Callable[[Item], int]) -> Iterator[list[Item]]:
    """The items in lists. Long items make short lists, so that memory stays flat."""
    batch: list[Item] = []
    size = 0
    for item in items:
        batch.append(item)
        size += characters(item)
        if len(batch) == _BATCH_ITEMS or size >= MAX_ROW_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
