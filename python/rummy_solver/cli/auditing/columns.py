"""Finds the columns that the audit reads, and names the columns that it keeps."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count
from typing import TypeAlias

import typer

from rummy_solver.cli.auditing.log import BadLog, Verdict, quoted

SHOW_FIELDS = ("wild", "layout", "tiles", "finish_tile", "preset")
EXPECT_VALID, EXPECT_POINTS = "--expect-valid", "--expect-points"

# By field, the column that an option names.
Named: TypeAlias = Mapping[str, str]

_SEPARATORS = re.compile(r"[\s_-]+")
# In lower case. SQL writes `NULL` or `\N`.
_NO_VALUE = ("", "null", "\\n")


def key(name: str) -> str:
    """The same for `finish_tile`, `Finish Tile` and `finishTile`."""
    return _SEPARATORS.sub("", name).casefold()


def named_columns(pairs: Iterable[str], valid: str | None, points: str | None) -> Named:
    named = {field: name for field, name in ((EXPECT_VALID, valid), (EXPECT_POINTS, points)) if name is not None}
    fields = {key(field): field for field in SHOW_FIELDS}
    for pair in pairs:
        field, _, name = pair.partition("=")
        if key(field) not in fields or not key(name):
            raise typer.BadParameter(f"--column {pair!r} is not FIELD=COLUMN. The fields are {', '.join(SHOW_FIELDS)}.")
        named[fields[key(field)]] = name
    return named


def missing_from(names: Iterable[str], named: Named) -> list[str]:
    """The columns that every log needs, or that an option names, and that are not among these."""
    keys = set(map(key, names))
    needed = [fields for fields in (["wild"], ["layout", "tiles"]) if named.keys().isdisjoint(fields)]
    missing = [" or ".join(fields) for fields in needed if keys.isdisjoint(fields)]
    return missing + [f"{quoted(name)} for {field}" for field, name in named.items() if key(name) not in keys]


def lacking(missing: list[str], found: str) -> BadLog:
    return BadLog(f"has no column {', and no column '.join(missing)}: {found}. --column FIELD=COLUMN names your own.")


class Columns:
    """The columns of a CSV file, or of one line of JSON."""

    def __init__(self, names: Sequence[str], named: Named) -> None:
        keys = list(map(key, names))
        # After `--column layout=tiles`, that column is not the tiles too.
        wanted = {field: field for field in SHOW_FIELDS if key(field) not in map(key, named.values())} | dict(named)
        self._places = {field: keys.index(key(name)) for field, name in wanted.items() if key(name) in keys}
        self.repeated = next((name for name in wanted.values() if keys.count(key(name)) > 1), None)
        # By place, a free name for each column that has the name of an added one.
        free = {name: _free_names(name, set(keys)) for name in Verdict._fields}
        self.renamed = {place: next(free[name]) for place, name in enumerate(keys) if name in free}

    def fields(self, cells: Sequence[str]) -> dict[str, str]:
        return {field: cells[at] for field, at in self._places.items() if cells[at].strip().lower() not in _NO_VALUE}


def _free_names(name: str, taken: set[str]) -> Iterator[str]:
    choices = (f"input_{name}_{number}".removesuffix("_1") for number in count(1))
    return (choice for choice in choices if key(choice) not in taken)
