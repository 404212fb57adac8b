"""A move's reasons, each beside a mark that says whether it is for the move, against it, or only a fact."""

import re
from collections.abc import Iterable

from rich.table import Table
from rich.text import Text

from rummy_solver.cli.drawing.faces import Faces
from rummy_solver.cli.drawing.screen import BAD, GOOD, can_print, marked, plain
from rummy_solver.v1.advice_pb2 import STANCE_AGAINST, STANCE_FOR, Reason

_MARKS = {STANCE_FOR: Text("+", GOOD), STANCE_AGAINST: Text("-", BAD)}
_TAG = re.compile("[#\uff03].*")
# A tile may be spelled `joker`, which after these words is the message's own noun.
_NOT_THE_NOUN = r"(?!(?:(?<=\ba )|(?<=your )|(?<=discarded ))joker)"


def listed(reasons: Iterable[Reason], faces: Faces) -> Table:
    return marked((_mark(reason), _sentence(reason, faces)) for reason in reasons)


def _mark(reason: Reason) -> Text:
    return _MARKS.get(reason.stance) or Text("·" if can_print("·") else ".", "dim")


def _sentence(reason: Reason, faces: Faces) -> Text:
    """The message with its tiles drawn. It spells them as the user did, without their tags."""
    spellings = {_TAG.sub("", tile) for tile in (*reason.tiles, reason.versus) if tile}
    if not spellings:
        return plain(reason.message)
    # A tile in words has spaces in it, so the message cannot be split into words. A list of such tiles has commas.
    tile = rf"(?:{'|'.join(map(re.escape, sorted(spellings, key=len, reverse=True)))})(?!\w)"
    pieces = re.split(rf"(?<!\w){_NOT_THE_NOUN}({tile})(?:,(?= {tile}))?", reason.message)
    return Text().join(faces.inline(piece) if index % 2 else plain(piece) for index, piece in enumerate(pieces))
