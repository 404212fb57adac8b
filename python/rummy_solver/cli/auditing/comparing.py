"""Compares each verdict with the one that the log expects."""

from collections.abc import Collection, Iterator
from enum import Enum

from rummy_solver.cli.auditing.log import Row, Verdict
from rummy_solver.cli.auditing.shows import whole_number

# Each option's name is also the name of its field in a row.
EXPECT_VALID = "--expect-valid"
EXPECT_POINTS = "--expect-points"

_TRUTHS = {
    **dict.fromkeys(["true", "t", "yes", "y", "1", "valid"], True),
    **dict.fromkeys(["false", "f", "no", "n", "0", "invalid"], False),
}


class Finding(Enum):
    """A way in which a row fails to agree."""

    ONLY_LOG_ACCEPTS = "Wrong show, but valid in the log"
    ONLY_LOG_REFUSES = "Valid show, but wrong in the log"
    MORE_POINTS = "More points than in the log"
    FEWER_POINTS = "Fewer points than in the log"
    NOT_JUDGED = "Not judged"
    UNREADABLE_VALID = "Expected verdict is empty, or is not true or false"
    UNREADABLE_POINTS = "Expected points are empty, or are not a whole number"


DISAGREEMENTS = {Finding.ONLY_LOG_ACCEPTS, Finding.ONLY_LOG_REFUSES, Finding.MORE_POINTS, Finding.FEWER_POINTS}


def findings(row: Row, verdict: Verdict, options: Collection[str]) -> Iterator[Finding]:
    """Nothing, if the row was judged and agrees under each of the options."""
    if verdict.points is None:
        yield Finding.NOT_JUDGED
        return
    if EXPECT_VALID in options:
        valid = _truth(row.fields.get(EXPECT_VALID))
        if valid is None:
            yield Finding.UNREADABLE_VALID
        elif valid != verdict.valid:
            yield Finding.ONLY_LOG_ACCEPTS if valid else Finding.ONLY_LOG_REFUSES
    if EXPECT_POINTS in options:
        points = whole_number(row.fields.get(EXPECT_POINTS))
        if points is None:
            yield Finding.UNREADABLE_POINTS
        elif points != verdict.points:
            yield Finding.MORE_POINTS if verdict.points > points else Finding.FEWER_POINTS


def _truth(value: object) -> bool | None:
    number = whole_number(value)
    return _TRUTHS.get(str(value if number is None else number).strip().lower())
