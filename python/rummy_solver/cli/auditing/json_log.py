"""A log in JSON Lines. Values are copied as text, so that no number loses a digit."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache, partial

from rummy_solver.cli.auditing.columns import Columns, Named, lacking, missing_from
from rummy_solver.cli.auditing.log import MAX_COLUMNS, BadRow, Row, Verdict, quoted
from rummy_solver.cli.auditing.source import Line, is_too_long, too_long_row

_NAME = re.compile(r'\s*[{,]\s*("[^"\\]*(?:\\.[^"\\]*)*")\s*:\s*')
_decode_at = json.JSONDecoder().raw_decode
_encode = json.JSONEncoder(ensure_ascii=False).encode


class JsonLog:
    """There is no header, so the columns are those that the lines in `head` have."""

    header = ()

    def __init__(self, lines: Iterator[Line], head: Iterable[Line], named: Named) -> None:
        names: dict[str, None] = {}
        for _, text in head:
            with suppress(BadRow):
                names |= dict.fromkeys(_unquoted(name) for name, _ in _members(text))
        # If no line can be read, each row's own error says more than a missing column would.
        if names and (missing := missing_from(names, named)):
            raise lacking(missing, f"its columns are {quoted(', '.join(names))}")
        self._lines = lines
        self._columns = lru_cache(maxsize=8)(partial(Columns, named=named))

    def rows(self) -> Iterator[Row]:
        for number, text in self._lines:
            if is_too_long(text):
                yield too_long_row(number)
            elif text.strip():
                yield self._row(number, text.rstrip("\r\n"))

    def written(self, row: Row, verdict: Verdict) -> str:
        return "{" + ", ".join([*row.kept, _encode(verdict._asdict())[1:]])

    def _row(self, number: int, text: str) -> Row:
        try:
            members = _members(text)
        except BadRow as error:
            return Row(number, len(text), {}, [f'"input_line": {_encode(text)}'], str(error))
        columns = self._columns(tuple([_unquoted(name) for name, _ in members]))
        kept = [f"{name}: {value}" for name, value in members]
        for place, name in columns.renamed.items():
            kept[place] = f'"{name}": {members[place][1]}'
        if columns.repeated:
            return Row(number, len(text), {}, kept, f"the row has more than one {quoted(columns.repeated)}")
        return Row(number, len(text), columns.fields([_unquoted(value) for _, value in members]), kept)


def _members(text: str) -> list[tuple[str, str]]:
    """The JSON of each name and of its value."""
    try:
        if not isinstance(json.loads(text), dict):
            raise BadRow("the line is not a JSON object")
    except json.JSONDecodeError as error:
        raise BadRow(f"the line is not valid JSON at character {error.pos + 1}: {error.msg}") from None
    except (RecursionError, ValueError):
        raise BadRow("the line's JSON is nested too deeply, or has too long a number") from None
    # The text is known to be an object, so a name can only follow its opening brace or the value before.
    members, end = [], 0
    while found := _NAME.match(text, end):
        _, end = _decode_at(text, found.end())
        members.append((found[1], text[found.end() : end]))
        if len(members) > MAX_COLUMNS:
            raise BadRow(f"the line has over {MAX_COLUMNS:,} columns")
    return members


def _unquoted(text: str) -> str:
    """A JSON value as a CSV cell would hold it."""
    return text if text[0] != '"' else json.loads(text) if "\\" in text else text[1:-1]
