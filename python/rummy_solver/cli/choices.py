"""The protos' enums as words: `LEVEL_CLUB` is `club`, and `OBJECTIVE_NET_POINTS` is `net-points`."""

from typing import Any

import typer
from google.protobuf.descriptor import EnumDescriptor


def words(enum: EnumDescriptor) -> list[str]:
    """The values that a user can choose."""
    unspecified, *values = enum.values
    prefix = unspecified.name.removesuffix("UNSPECIFIED")
    return [as_word(value.name.removeprefix(prefix)) for value in values]


def as_word(text: str) -> str:
    return text.strip().lower().replace("_", "-")


def either(choices: list[str]) -> str:
    """`a, b or c`."""
    return f"{', '.join(choices[:-1])} or {choices[-1]}"


def choice_option(flag: str, enum: EnumDescriptor, help: str, **settings: Any) -> Any:
    """An option that takes one of an enum's words."""
    choices = words(enum)

    def parse(text: str) -> str:
        if as_word(text) not in choices:
            raise typer.BadParameter(f"{text!r} is not {either(choices)}.")
        return as_word(text)

    return typer.Option(flag, help=f"{help}: {either(choices)}.", parser=parse, metavar="NAME", **settings)
