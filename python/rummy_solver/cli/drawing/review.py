"""A reviewed round: its lesson and totals, each move with its grade, and on request the reasons and the luck."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from rummy_solver.cli.drawing.faces import Faces
from rummy_solver.cli.drawing.reasons import listed
from rummy_solver.cli.drawing.screen import BAD, counted
from rummy_solver.cli.drawing.tables import table_of_moves
from rummy_solver.cli.drawing.units import Unit, unit_of
from rummy_solver.cli.drawing.wrapping import Wrapped
from rummy_solver.v1 import round_pb2
from rummy_solver.v1.round_pb2 import Decision, Move
from rummy_solver.v1.solver_pb2 import ReviewRoundResponse

_VERBS = {
    round_pb2.MOVE_KIND_DRAW_OPEN: "take",
    round_pb2.MOVE_KIND_DRAW_CLOSED: "draw",
    round_pb2.MOVE_KIND_DROP: "drop",
    round_pb2.MOVE_KIND_DISCARD: "discard",
    round_pb2.MOVE_KIND_DECLARE: "declare",
    round_pb2.MOVE_KIND_WRONG_SHOW: "show",
}
_GRADES = {
    round_pb2.GRADE_BEST: Text("best", "green"),
    round_pb2.GRADE_GOOD: Text("good", "green"),
    round_pb2.GRADE_INACCURACY: Text("inaccuracy", "yellow"),
    round_pb2.GRADE_MISTAKE: Text("mistake", "red"),
    round_pb2.GRADE_BLUNDER: Text("blunder", BAD),
}
_OUT_OF_TIME = Text("Time ran out before every move was reviewed.", "yellow")


def reviewed_round(
    reply: ReviewRoundResponse, faces: Faces, objective: str, *, details: bool
) -> Iterator[RenderableType]:
    """`objective` is the word for what the losses are measured in."""
    if not reply.decisions:
        yield (
            _OUT_OF_TIME if reply.truncated else Text("The player did not draw or drop, so there is nothing to review.")
        )
        return
    unit = unit_of(objective)
    yield Wrapped(faces.sentence(reply.summary))
    yield _totals(reply, unit)
    for number, turn in enumerate(_turns(reply.decisions), 1):
        yield Group(Text(f"Turn {number}", "bold"), *(_graded(each, faces, unit, details=details) for each in turn))
    if details:
        yield _course(reply.decisions, faces, unit)
        yield Text(f"Start: the move's value. Luck: what its {faces.noun} added. End: after the discard.", "dim")
    if reply.truncated:
        yield _OUT_OF_TIME


def _turns(decisions: Sequence[Decision]) -> list[Sequence[Decision]]:
    """Only the last turn can lack a discard."""
    return [decisions[start : start + 2] for start in range(0, len(decisions), 2)]


def _graded(decision: Decision, faces: Faces, unit: Unit, *, details: bool) -> RenderableType:
    """A good move's words are dim, so that the errors stand out."""
    is_error = decision.grade > round_pb2.GRADE_GOOD
    heading = Text.assemble(_move(decision.played, faces), ": ", _GRADES[decision.grade])
    if is_error or (details and decision.loss):
        heading.append(f", lost {unit.amount(decision.loss)}")
    words: list[RenderableType] = [Wrapped(faces.sentence(decision.summary))]
    if details:
        words.append(listed(decision.reasons, faces))
    return Group(heading, Padding(Group(*words), (0, 0, 0, 2), style="none" if is_error else "dim", expand=False))


def _course(decisions: Sequence[Decision], faces: Faces, unit: Unit) -> RenderableType:
    """How the outlook changed, with a row for each turn."""
    table = table_of_moves(["Turn", "Move"], "Start", "Luck", "End", "Win")
    table.columns.pop()  # Luck has no reasons.
    for number, turn in enumerate(_turns(decisions), 1):
        start, end = turn[0], turn[-1]
        table.add_row(
            Text(str(number), "dim"),
            _move(start.played, faces),
            unit.value(start.outlook.value),
            unit.change(start.luck) if start.luck else "",
            *((unit.value(end.outlook.value), f"{end.outlook.win_probability:.0%}") if len(turn) > 1 else ()),
        )
    return table


def _totals(reply: ReviewRoundResponse, unit: Unit) -> RenderableType:
    grades = Counter(decision.grade for decision in reply.decisions)
    summary = Text(", ").join(Text.assemble(_GRADES[grade], f" {grades[grade]}") for grade in sorted(grades))
    lost, moves = f"{unit.amount(reply.total_loss)} {unit.words}", counted(len(reply.decisions), "move")
    accuracy = Text.assemble("Accuracy: ", (f"{reply.accuracy:.0f}", "bold"), " out of 100")
    dropped = any(decision.played.kind == round_pb2.MOVE_KIND_DROP for decision in reply.decisions)
    drops = f"Of that, {unit.amount(reply.drop_loss)} came from {'dropping' if dropped else 'not dropping'}."
    return Group(
        *([accuracy + f", over {counted(reply.graded_moves, 'choice')}."] if reply.HasField("accuracy") else []),
        Text.assemble("Skill: lost ", (lost, "bold"), f" over {moves}: ", summary, "."),
        *([Text(drops)] if reply.drop_loss else []),
        Text.assemble("Luck: ", (f"{unit.change(reply.total_luck)} {unit.words}", "bold"), " from the closed pile."),
        Text(f"Together: {unit.change(reply.total_luck - reply.total_loss)} {unit.words}."),
    )


def _move(move: Move, faces: Faces) -> Text:
    verb = _VERBS[move.kind]
    return Text.assemble(f"{verb} ", faces.inline(move.tile)) if move.tile else Text(verb)
