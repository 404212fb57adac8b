"""Turns a row's fields into a request, in whichever shape the log has them. The solver reads the tiles."""

import json
import re
from contextlib import suppress
from typing import Any

from rummy_solver.cli.auditing.columns import key
from rummy_solver.cli.auditing.log import MAX_FIELD_CHARACTERS, BadRow, Row, quoted
from rummy_solver.cli.hand_options import groups_in, tiles_in, undivided
from rummy_solver.v1.hand_pb2 import Layout
from rummy_solver.v1.rules_pb2 import Rules
from rummy_solver.v1.solver_pb2 import CheckDeclarationRequest

# Spreadsheets and data frames write 26 as 26.0 or 26,00.
_WHOLE_NUMBER = re.compile(r"([-+]?\d{1,9})(?:\.0*|,00?)?")
# A list of this many strings has a tile in each, not a group.
_SMALLEST_HAND = 13
_NO_GROUPS = (
    "layout has no groups: put / or | between them, or after the only one. "
    "To judge a hand at its best, put it in the column tiles"
)


def request_for(row: Row, rules: Rules) -> CheckDeclarationRequest:
    fields = row.fields
    if row.error or not ("layout" in fields or "tiles" in fields):
        raise BadRow(row.error or "the row has no layout and no tiles")
    for field, text in fields.items():
        if len(text) > MAX_FIELD_CHARACTERS:
            raise BadRow(f"{field} has over {MAX_FIELD_CHARACTERS:,} characters")
    wild = plain(fields.get("wild", ""))
    request = CheckDeclarationRequest(rules=rules, wild=wild, finish_tile=fields.get("finish_tile"))
    if "preset" in fields:
        request.rules.preset = fields["preset"]
    if "tiles" in fields:
        request.tiles.extend(_tiles(_decoded(fields["tiles"]), "tiles"))
    if "layout" in fields:
        _set_layout(request.layout, _decoded(fields["layout"]))
    return request


def plain(text: str) -> str:
    """The text without spaces around it, and a whole number in its shortest form."""
    found = _WHOLE_NUMBER.fullmatch(text.strip())
    return str(int(found[1])) if found else text.strip()


def _decoded(text: str) -> object:
    if text.lstrip().startswith(("[", "{")):
        with suppress(ValueError, RecursionError):
            return json.loads(text)
    return text


def _set_layout(layout: Layout, value: object) -> None:
    layout.SetInParent()  # An empty layout is a wrong show, not a hand to arrange.
    if isinstance(value, dict):
        parts = _known(value, "layout", ("groups", "ungrouped"))
        layout.ungrouped.extend(_tiles(parts.get("ungrouped"), "ungrouped"))
        value = parts.get("groups") or []
    for group in _groups(value):
        if isinstance(group, dict):
            parts = _known(group, "a group", ("tiles", "cards"))
            group = parts.get("tiles") or parts.get("cards")
        layout.groups.add(tiles=_tiles(group, "a group"))


def _groups(value: object) -> list[object]:
    # Tiles with no groups could be one group or a hand to arrange. The verdicts differ, so neither is guessed.
    if isinstance(value, str):
        if groups := groups_in([value]):
            return [*groups]
        tiles_in(undivided([value]))  # A misspelt tile may be what hides the groups.
    elif not isinstance(value, list):
        raise BadRow(f"groups cannot be {quoted(value)}: write text or a list")
    elif len(value) < _SMALLEST_HAND or not _is_all_text(value):
        return value
    raise BadRow(_NO_GROUPS)


def _known(value: dict[str, object], what: str, names: tuple[str, str]) -> dict[str, object]:
    """The members with these names. A server's own, such as an id, do not matter."""
    known = {key(name): member for name, member in value.items() if key(name) in names}
    if value and not known:
        raise BadRow(f"{what} needs {' or '.join(names)}, but has only {quoted(', '.join(value))}")
    return known


def _tiles(value: object, what: str) -> list[str]:
    tiles: list[Any] = [] if value is None else value if isinstance(value, list) else [value]
    if not _is_all_text(tiles):
        raise BadRow(f"{what} cannot be {quoted(value)}: write text, or a list with text for each tile")
    return tiles


def _is_all_text(items: list[object]) -> bool:
    return set(map(type, items)) <= {str}
