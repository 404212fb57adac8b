"""Finds the columns that the audit reads, and names the columns that it keeps."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, count

from rummy_solver.cli.auditing.log import BadLog, Verdict, quoted

SHOW_FIELDS = ("wild", "layout", "tiles", "finish_tile", "preset")

_SEPARATORS = re.compile(r"[\s_-]+")


def key(name: str) -> str:
    """The same for `finish_tile`, `Finish Tile` and `finishTile`."""
    return _SEPARATORS.sub("", name).casefold()


def missing_from(names: Iterable[str]) -> list[str]:
    """Which of the columns that every log needs are not among these."""
    keys = set(map(key, names))
    return [" or ".join(choices) for choices in (["wild"], ["layout", "tiles"]) if keys.isdisjoint(choices)]


def require(names: Sequence[str], expected: Mapping[str, str]) -> None:
    """Refuse a log that lacks a column which is needed, or which an option names."""
    keys = set(map(key, names))
    missing = missing_from(names)
    missing += [f"{quoted(name)} for {option}" for option, name in expected.items() if key(name) not in keys]
    if missing:
        raise BadLog(f"has no column {missing[0]}: its columns are {quoted(', '.join(names))}")


class Columns:
    """The columns of a CSV file, or of one line of JSON.

    `expected` gives the column that each `--expect-` option names. That column's field is named after the option.
    """

    def __init__(self, names: Sequence[str], expected: Mapping[str, str]) -> None:
        keys = [key(name) for name in names]
        wanted = {**{field: field for field in SHOW_FIELDS}, **expected}
        self._places = {field: keys.index(key(name)) for field, name in wanted.items() if key(name) in keys}
        self.repeated = next((name for name in wanted.values() if keys.count(key(name)) > 1), None)
        self.renamed = _new_names(keys)

    def fields(self, values: Sequence[object]) -> dict[str, object]:
        return {field: values[place] for field, place in self._places.items() if not _is_empty(values[place])}


def _new_names(keys: list[str]) -> dict[int, str]:
    """By place, a free name for each column that has the name of an added one."""
    taken = set(keys)
    choices = {name: chain([f"input_{name}"], map(f"input_{name}_{{}}".format, count(2))) for name in Verdict._fields}
    return {
        place: next(choice for choice in choices[name] if key(choice) not in taken)
        for place, name in enumerate(keys)
        if name in choices
    }


def _is_empty(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())
