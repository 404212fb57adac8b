"""A move's reasons, each beside a mark that says whether it is for the move, against it, or only a fact."""

from collections.abc import Iterable

from rich.table import Table
from rich.text import Text

from rummy_solver.cli.drawing.faces import Faces
from rummy_solver.cli.drawing.screen import BAD, GOOD, can_print, marked
from rummy_solver.v1.advice_pb2 import STANCE_AGAINST, STANCE_FOR, Reason

_MARKS = {STANCE_FOR: Text("+", GOOD), STANCE_AGAINST: Text("-", BAD)}


def listed(reasons: Iterable[Reason], faces: Faces) -> Table:
    return marked((_mark(reason), faces.sentence(reason.message)) for reason in reasons)


def _mark(reason: Reason) -> Text:
    return _MARKS.get(reason.stance) or Text("·" if can_print("·") else ".", "dim")
