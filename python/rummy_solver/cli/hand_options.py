"""How a hand is typed. Only the groups are found here: the solver finds the tiles."""

import re
from collections.abc import Sequence
from functools import lru_cache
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

# The escapes are the full-width forms of `#`, `;`, `/` and `|`. A tag may hold a divider, but does not end with `;`.
_TAG = r"[#\uff03](?:[^\s,;\uff1b]|[;\uff1b](?=[^\s,]))*"
_TAG_OR_BAR = re.compile(rf"{_TAG}|(?P<divider>[/|\uff0f\uff5c])")
_TAG_OR_SEMICOLON = re.compile(rf"{_TAG}|(?P<divider>[;\uff1b])")
# These marks may stand between tiles, or between groups.
_MARK = re.compile(r"[,;\uff1b\r\n\[({]")
_BARE_SPACE = re.compile(r"(?<![,\s])\s+(?![,\s])")
# Lists as Python, Java and SQL print them.
_LIST = re.compile(r"\s*[\[({]([^\[\](){}]*)[\])}]\s*")
_LIST_OF_LISTS = re.compile(r"\s*[\[({]\s*([\[({].*[\])}])\s*[\])}]\s*", re.DOTALL)
_BETWEEN_LISTS = re.compile(r"(?<=[\])}])[\s,]*(?=[\[({])")


def divided(text: str, dividers: re.Pattern[str] = _TAG_OR_BAR) -> list[str]:
    """The text between each divider and the next."""
    cuts = [found.start() for found in dividers.finditer(text) if found["divider"]]
    return [text[start + 1 : end] for start, end in zip([-1, *cuts], [*cuts, len(text)], strict=True)]


def undivided(arguments: Sequence[str]) -> str:
    """All the tiles as one list. A tile in words, or a list in brackets, may take several arguments."""
    return ",".join(divided(",".join(divided(" ".join(arguments))), _TAG_OR_SEMICOLON))


def groups_in(arguments: Sequence[str]) -> list[str] | None:
    """The text of each group, or `None` if the tiles are not grouped.

    `/` and `|` always divide groups. Any other mark divides them only beside a run, which is two or more tiles:
    `3H 4H 5H, 7S 8S 9S` and `3H,4H,5H; 7S,8S,9S` are two groups each, but `3H, 4H, 5H` and `3H;4H;5H` are only tiles.
    """
    text = " ".join(arguments)
    nested = _LIST_OF_LISTS.fullmatch(text)
    parts = divided(nested[1] if nested else text)
    groups = _subdivided(parts)
    if nested or len(parts) > 1:
        return groups
    if _runs(arguments) > 1 and (len(groups) < 2 or _strays(arguments) <= _strays(groups)):
        return _subdivided(arguments)
    return groups if len(groups) > 1 else None


def tiles_in(text: str) -> list[str]:
    """Each tile of a list, as it was typed. Raises `InvalidRequest` if any is not a tile."""
    from rummy_solver.solver import Solver

    return [described.tile for described in Solver().describe_tiles(tiles=text, wild="none").tiles]


def _subdivided(parts: Sequence[str]) -> list[str]:
    if any(map(_MARK.search, parts)):
        for cut in (_at_brackets, _at_line_breaks, _at_semicolons, _at_commas):
            parts = [piece for part in parts for piece in cut(part)]
    return _filled(parts)


def _at_brackets(text: str) -> list[str]:
    lists = _BETWEEN_LISTS.split(text)
    # A list loses its own brackets, since a later cut could part them.
    return [found[1] if (found := _LIST.fullmatch(each)) else each for each in (lists if _has_run(lists) else [text])]


def _at_line_breaks(text: str) -> list[str]:
    lines = text.splitlines()
    return lines if _has_run(lines) else [text]


def _at_semicolons(text: str) -> list[str]:
    pieces = divided(text, _TAG_OR_SEMICOLON)
    return pieces if _has_run(pieces) else [",".join(pieces)]


def _at_commas(text: str) -> list[str]:
    """`3H 4H 5H,7S 8S 9S` is cut at its comma, and `3H,4H,5H 7S,8S,9S` at its space."""
    if "," not in text:
        return [text]
    at_commas = _filled(text.split(","))
    if len(at_commas) > 1 and all(map(_is_run, at_commas)):
        return at_commas
    readings = [_filled(_BARE_SPACE.split(text)), at_commas]
    return min((pieces for pieces in readings if _runs(pieces) > 1), key=_strays, default=[text])


def _filled(pieces: Sequence[str]) -> list[str]:
    return [piece for piece in pieces if piece.replace(",", "").strip()]


def _has_run(pieces: Sequence[str]) -> bool:
    return len(pieces) > 1 and any(map(_is_run, pieces))


def _runs(pieces: Sequence[str]) -> int:
    return sum(map(_is_run, pieces)) if len(pieces) > 1 else 0


def _strays(pieces: Sequence[str]) -> int:
    """Of two ways to cut a text, the one that was meant leaves fewer pieces that are not runs."""
    return len(pieces) - _runs(pieces)


@lru_cache(maxsize=512)
def _is_run(text: str) -> bool:
    try:
        return len(tiles_in(undivided([text]))) > 1
    except InvalidRequest:
        return False  # It may be one word of a tile. If it is a mistake, the command's own call reports it.
