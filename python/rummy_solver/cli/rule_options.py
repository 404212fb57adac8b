"""The options that set the rules. The fields and their types come from the `Rules` message."""

from collections.abc import Iterable
from typing import Annotated

import typer
from google.protobuf.descriptor import FieldDescriptor

from rummy_solver.cli.choices import as_word, either, words
from rummy_solver.errors import InvalidRequest
from rummy_solver.v1.rules_pb2 import DESCRIPTOR

_FIELDS = {field.name: field for field in DESCRIPTOR.message_types_by_name["Rules"].fields if field.name != "preset"}
_BOOLEANS = {"true": True, "yes": True, "false": False, "no": False}

Preset = Annotated[
    str, typer.Option("--preset", "-p", help="The game: tiles or cards13.", metavar="NAME", rich_help_panel="Rules")
]
Overrides = Annotated[
    list[str] | None,
    typer.Option(
        "--rule",
        "-r",
        help=f"Override one rule, as in `ace_high=true`; repeat for more. The fields are {', '.join(_FIELDS)}.",
        metavar="FIELD=VALUE",
        rich_help_panel="Rules",
    ),
]
DEFAULT_PRESET = "tiles"
# The limit of `max_players`. The solver checks that the chosen rules have enough seats and tiles.
MOST_SEATS = 10


def chosen_rules(preset: str, overrides: Iterable[str] | None) -> dict[str, str | int]:
    """The fields of a `Rules` message. The core checks their ranges."""
    rules: dict[str, str | int] = {"preset": preset}
    for override in overrides or ():
        name, _, text = override.partition("=")
        field = _FIELDS.get(as_word(name).replace("-", "_"))
        if field is None:
            raise InvalidRequest("BAD_RULE", "rules", f"{name!r} is not a rule: use {either(list(_FIELDS))}")
        rules[field.name] = _value(field, text)
    return rules


def _value(field: FieldDescriptor, text: str) -> str | int:
    word = as_word(text)
    if field.enum_type is not None:
        if word in words(field.enum_type):
            return word
        wanted = either(words(field.enum_type))
    elif field.type == FieldDescriptor.TYPE_BOOL:
        if word in _BOOLEANS:
            return _BOOLEANS[word]
        wanted = "true or false"
    else:
        try:
            return int(word)
        except ValueError:
            wanted = "a whole number"
    raise InvalidRequest("BAD_RULE", f"rules.{field.name}", f"{field.name} cannot be {text!r}: after '=' put {wanted}")
