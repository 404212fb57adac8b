"""How the other players are typed for a hint: those still in the round, and those who have left it."""

from collections.abc import Sequence
from itertools import zip_longest

from rummy_solver.cli.hand_options import divided
from rummy_solver.errors import InvalidRequest

Player = dict[str, str | int]


def opponents_in(texts: Sequence[str], totals: Sequence[int]) -> list[Player]:
    """From each `--opponent` and each `--opponent-total`. Either may be given alone."""
    if texts and totals and len(texts) != len(totals):
        message = f"there are {len(texts)} of --opponent and {len(totals)} of --opponent-total: give one for each"
        raise InvalidRequest("BAD_OPTION", "table.opponents", message)
    return [
        {**_parts("--opponent", text or "", ("holding", "discarded", "passed"), "table.opponents"), "total": total or 0}
        for text, total in zip_longest(texts, totals)
    ]


def has_discarded(opponent: Player) -> bool:
    """Whether an opponent is shown to have had a turn, which ends with a discard."""
    return any(isinstance(tiles, str) and tiles.strip() for tiles in opponent.values())


def leaver_in(text: str) -> Player:
    """From one `--left`."""
    parts = _parts("--left", text, ("penalty", "total", "holding"), "table.left")
    try:
        penalty, total = int(parts["penalty"]), int(parts.get("total", "").strip() or 0)
    except ValueError:
        message = f"--left {text!r} must be penalty / total / holding, with whole numbers first, as in '20 / 45 / 5H'"
        raise InvalidRequest("BAD_OPTION", "table.left", message) from None
    return {**parts, "penalty": penalty, "total": total}


def _parts(flag: str, text: str, names: Sequence[str], field: str) -> dict[str, str]:
    parts = divided(text)
    if len(parts) > len(names):
        message = f"{flag} {text!r} has {len(parts)} parts: give at most {' / '.join(names)}"
        raise InvalidRequest("BAD_OPTION", field, message)
    return dict(zip(names, parts, strict=False))
