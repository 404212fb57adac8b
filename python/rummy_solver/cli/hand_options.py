"""How a hand is typed on the command line."""

import re
from typing import Annotated

import typer

Hand = Annotated[list[str], typer.Argument(help="The tiles, such as `3H 10s Q♦ JK`.", metavar="TILES")]
Wild = Annotated[
    str,
    typer.Option(
        "--wild", "-w", help="The wild indicator tile (`9H`), the wild number (`9`), or `none`.", metavar="TILE"
    ),
]

_DIVIDER = "/"
# A divider, or a tile up to the next one. Inside a tag, a slash is only part of the tag.
_WORD = re.compile(r"/|[^\s,/#]*#[^\s,]*|[^\s,/]+")


def tiles_in(*texts: str) -> list[str]:
    """Each tile as it was typed, however the tiles were grouped."""
    return [word for text in texts for word in _WORD.findall(text) if word != _DIVIDER]


def divided(text: str) -> list[list[str]]:
    """The tiles between each divider and the next."""
    parts: list[list[str]] = [[]]
    for word in _WORD.findall(text):
        if word == _DIVIDER:
            parts.append([])
        else:
            parts[-1].append(word)
    return parts


def groups_in(arguments: list[str]) -> list[list[str]] | None:
    """The groups, whether divided by slashes or quoted one by one; `None` if the tiles are not grouped."""
    parts = divided(" ".join(arguments))
    if len(parts) == 1:
        parts = [tiles_in(argument) for argument in arguments]
        # One quoted list is just a hand.
        if sum(len(part) > 1 for part in parts) < 2:
            return None
    return [part for part in parts if part]
