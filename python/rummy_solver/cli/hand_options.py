"""How a hand is typed. Only the groups are found here: the solver finds the tiles."""

import re
from collections.abc import Sequence
from typing import Annotated

import typer

from rummy_solver.errors import InvalidRequest

Hand = Annotated[list[str], typer.Argument(help="The tiles, such as `3H 10s Q♦ JK` or `5 of Clubs`.", metavar="TILES")]
Wild = Annotated[
    str,
    typer.Option(
        "--wild", "-w", help="The wild indicator tile (`9H`), the wild number (`9`), or `none`.", metavar="TILE"
    ),
]

# `/` and `|` divide, except inside a tag. The escapes are the full-width forms of `#`, `/` and `|`.
_TAG_OR_DIVIDER = re.compile(r"[#\uff03][^\s,]*|(?P<divider>[/|\uff0f\uff5c])")


def divided(text: str) -> list[str]:
    """The text between each divider and the next."""
    cuts = [found.start() for found in _TAG_OR_DIVIDER.finditer(text) if found["divider"]]
    return [text[start + 1 : end] for start, end in zip([-1, *cuts], [*cuts, len(text)], strict=True)]


def undivided(arguments: Sequence[str]) -> str:
    """All the tiles as one list. A tile in words, or a list in brackets, may take several arguments."""
    return ",".join(divided(" ".join(arguments)))


def groups_in(typed: str | Sequence[str]) -> list[str] | None:
    """The text of each group, whether divided by `/` or `|` or given as one argument each; `None` if not grouped."""
    arguments = [typed] if isinstance(typed, str) else typed
    parts = divided(" ".join(arguments))
    if len(parts) == 1:
        # One quoted list is just a hand.
        if len(arguments) < 2 or sum(map(_is_list, arguments)) < 2:
            return None
        parts = list(arguments)
    return [part for part in parts if part.replace(",", "").strip()]


def tiles_in(text: str) -> list[str]:
    """Each tile of a list, as it was typed. Raises `InvalidRequest` if any is not a tile."""
    from rummy_solver.solver import Solver

    return [described.tile for described in Solver().describe_tiles(tiles=text, wild="none").tiles]


def _is_list(argument: str) -> bool:
    try:
        return len(tiles_in(argument)) > 1
    except InvalidRequest:
        return False  # It may be one word of a tile. If it is a mistake, the command's own call reports it.
