"""Turns a row's fields into a request, in whichever shape the log has them. The solver reads the tiles."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress

from rummy_solver.cli.auditing.log import BadRow, quoted
from rummy_solver.cli.hand_options import groups_in
from rummy_solver.v1.hand_pb2 import Layout
from rummy_solver.v1.rules_pb2 import Rules
from rummy_solver.v1.solver_pb2 import CheckDeclarationRequest

# Spreadsheets and data frames write 26 as 26.0 or 26,00.
_WHOLE_NUMBER = re.compile(r"\s*([-+]?\d{1,9})(?:\.0*|,00?)?\s*")
# Lists of lists that are not JSON, as Python and Java print them: `[['3H', '4H'], ['5H']]`.
_OUTER_LIST = re.compile(r"\s*\[\s*(\[.*\])\s*\]\s*", re.DOTALL)
_BETWEEN_LISTS = re.compile(r"(?<=\])[\s,]*(?=\[)")
# A list of this many strings has a tile in each, not a group.
_SMALLEST_HAND = 13
_NO_GROUPS = (
    "layout has no groups: put / or | between them, or after the only one. "
    "To judge a hand at its best, put it in the column tiles"
)


def request_for(fields: Mapping[str, object], rules: Rules) -> CheckDeclarationRequest:
    """Raises `BadRow` if a field has a shape that means nothing."""
    if "layout" not in fields and "tiles" not in fields:
        raise BadRow("the row has no layout and no tiles")
    request = CheckDeclarationRequest(rules=rules)
    try:
        if "wild" in fields:
            number = whole_number(fields["wild"])
            request.wild = _text(fields["wild"], "wild") if number is None else str(number)
        if "preset" in fields:
            request.rules.preset = _text(fields["preset"], "preset")
        if "finish_tile" in fields:
            request.finish_tile = _text(fields["finish_tile"], "finish_tile")
        if "tiles" in fields:
            request.tiles.extend(_tiles(_decoded(fields["tiles"]), "tiles"))
        if "layout" in fields:
            _set_layout(request.layout, _decoded(fields["layout"]))
    except UnicodeError:
        raise BadRow("the row has a \\u escape that is only half of a character") from None
    return request


def whole_number(value: object) -> int | None:
    found = _WHOLE_NUMBER.fullmatch(str(value)) if isinstance(value, str | int | float) else None
    return int(found[1]) if found else None


def _decoded(value: object) -> object:
    """The list or object in a cell that holds JSON. Any other value stays as it is."""
    if isinstance(value, str) and value.lstrip().startswith(("[", "{")):
        with suppress(ValueError, RecursionError):
            return json.loads(value)
    return value


def _set_layout(layout: Layout, value: object) -> None:
    layout.SetInParent()  # An empty layout is a wrong show, not a hand to arrange.
    if isinstance(value, dict):
        _check_names(value, "layout", ("groups", "ungrouped"))
        layout.ungrouped.extend(_tiles(value.get("ungrouped"), "ungrouped"))
        value = value.get("groups") or []
    for group in _groups(value):
        if isinstance(group, dict):
            _check_names(group, "a group", ("tiles",))
            group = group.get("tiles")
        layout.groups.add(tiles=_tiles(group, "a group"))


def _groups(value: object) -> list[object]:
    # Tiles with no groups could be one group or a hand to arrange. The verdicts differ, so neither is guessed.
    if isinstance(value, list):
        if len(value) >= _SMALLEST_HAND and _is_all_text(value):
            raise BadRow(_NO_GROUPS)
        return value
    if not isinstance(value, str):
        raise BadRow(f"layout cannot be {quoted(value)}: write text, a list of groups or a Layout object")
    outer = _OUTER_LIST.fullmatch(value)
    text = outer[1] if outer else value
    if groups := groups_in([text]):
        return [*groups]
    lists = _BETWEEN_LISTS.split(text)
    if not outer and len(lists) == 1:
        raise BadRow(_NO_GROUPS)
    return [*lists]


def _check_names(value: dict[str, object], what: str, names: tuple[str, ...]) -> None:
    for name in value:
        if name not in names:
            raise BadRow(f"{what} cannot have {quoted(name)}: it takes only {' and '.join(names)}")


def _tiles(value: object, what: str) -> list[str]:
    if value is None:
        return []
    if isinstance(value, str):
        return [value]
    if isinstance(value, list) and _is_all_text(value):
        return value
    raise BadRow(f"{what} cannot be {quoted(value)}: write text, or a list with text for each tile")


def _is_all_text(items: list[object]) -> bool:
    return set(map(type, items)) <= {str}


def _text(value: object, what: str) -> str:
    if not isinstance(value, str):
        raise BadRow(f"{what} cannot be {quoted(value)}: write text")
    return value
