"""A log in JSON Lines. Values are copied as text, so that no number loses a digit."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache, partial
from typing import NamedTuple

from rummy_solver.cli.auditing.columns import Columns, require
from rummy_solver.cli.auditing.log import BadRow, Row, Verdict, quoted
from rummy_solver.cli.auditing.source import Line, is_too_long, too_long_row

_NAME = re.compile(r'\s*[{,]\s*("[^"\\]*(?:\\.[^"\\]*)*")\s*:\s*')
_decode_at = json.JSONDecoder().raw_decode
_encode = json.JSONEncoder(ensure_ascii=False).encode


class _Member(NamedTuple):
    name: str
    value: object
    name_text: str
    value_text: str


class JsonLog:
    """There is no header, so the columns are those that the lines in `head` have."""

    def __init__(self, lines: Iterator[Line], head: Iterable[Line], expected: Mapping[str, str]) -> None:
        names: dict[str, None] = {}
        for _, text in head:
            with suppress(BadRow):
                names |= dict.fromkeys(member.name for member in _members(text))
        # If no line can be read, each row's own error says more than a missing column would.
        if names:
            require(list(names), expected)
        self._lines = lines
        self._columns = lru_cache(maxsize=32)(partial(Columns, expected=expected))

    def rows(self) -> Iterator[Row]:
        for number, text in self._lines:
            if is_too_long(text):
                yield too_long_row(number)
            elif text.strip():
                yield self._row(number, text.rstrip("\r\n"))

    def header(self) -> str:
        return ""

    def written(self, row: Row, verdict: Verdict) -> str:
        return "{" + ", ".join([*row.kept, _encode(verdict._asdict())[1:]])

    def _row(self, number: int, text: str) -> Row:
        try:
            members = _members(text)
        except BadRow as error:
            return Row(number, len(text), {}, [f'"input_line": {_encode(text)}'], str(error))
        columns = self._columns(tuple([member.name for member in members]))
        kept = [f"{member.name_text}: {member.value_text}" for member in members]
        for place, name in columns.renamed.items():
            kept[place] = f'"{name}": {members[place].value_text}'
        if columns.repeated:
            return Row(number, len(text), {}, kept, f"the row has more than one {quoted(columns.repeated)}")
        return Row(number, len(text), columns.fields([member.value for member in members]), kept)


def _members(text: str) -> list[_Member]:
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
        name_text, start = found[1], found.end()
        name = json.loads(name_text) if "\\" in name_text else name_text[1:-1]
        value, end = _decode_at(text, start)
        members.append(_Member(name, value, name_text, text[start:end]))
    return members
