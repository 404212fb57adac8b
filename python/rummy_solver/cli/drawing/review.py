"""A reviewed round: the grade of each of the player's moves, the luck of each turn, and the totals of both."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from rich.console import Group, RenderableType
from rich.styled import Styled
from rich.text import Text

from rummy_solver.cli.drawing.faces import Faces
from rummy_solver.cli.drawing.reasons import listed
from rummy_solver.cli.drawing.screen import BAD, counted
from rummy_solver.cli.drawing.tables import TRUNCATED, fitted, table_of_moves
from rummy_solver.cli.drawing.units import Unit, unit_of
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
_TURN_STARTS = (round_pb2.MOVE_KIND_DRAW_OPEN, round_pb2.MOVE_KIND_DRAW_CLOSED, round_pb2.MOVE_KIND_DROP)
_GRADES = {
    round_pb2.GRADE_BEST: Text("best", "green"),
    round_pb2.GRADE_GOOD: Text("good", "green"),
    round_pb2.GRADE_INACCURACY: Text("inaccuracy", "yellow"),
    round_pb2.GRADE_MISTAKE: Text("mistake", "red"),
    round_pb2.GRADE_BLUNDER: Text("blunder", BAD),
}


def reviewed_round(reply: ReviewRoundResponse, faces: Faces, objective: str) -> Iterator[RenderableType]:
    """`objective` is the word for what the losses are measured in."""
    if not reply.decisions:
        yield Text("The player did not draw or drop, so there is nothing to review.")
        return
    unit = unit_of(objective)
    yield _grades(reply.decisions, faces, unit)
    yield _course(reply.decisions, faces, unit)
    yield Text("Start: the move's value. Luck: what its tile added. End: after the discard.", "dim")
    yield _summary(reply, unit)
    if reply.truncated:
        yield TRUNCATED


def _grades(decisions: Sequence[Decision], faces: Faces, unit: Unit) -> RenderableType:
    table, turn = table_of_moves(["Turn", "Played", "Best", "Grade"], "Loss"), 0
    for decision in decisions:
        starts_turn = decision.played.kind in _TURN_STARTS
        turn += starts_turn
        table.add_row(
            Text(str(turn) if starts_turn else "", "dim"),
            _move(decision.played, faces),
            _move(decision.best, faces) if decision.grade != round_pb2.GRADE_BEST else "",
            _GRADES[decision.grade],
            unit.amount(decision.loss) if decision.loss else "",
            _why(decision, faces),
        )
    return fitted(table)


def _course(decisions: Sequence[Decision], faces: Faces, unit: Unit) -> RenderableType:
    """How the outlook changed, with a row for each turn."""
    table = table_of_moves(["Turn", "Move"], "Start", "Luck", "End", "Win")
    table.columns.pop()  # Luck has no reasons.
    # Only the last turn can lack a discard.
    for turn, (start, end) in enumerate(zip_longest(decisions[::2], decisions[1::2]), 1):
        table.add_row(
            Text(str(turn), "dim"),
            _move(start.played, faces),
            unit.value(start.outlook.value),
            unit.change(start.luck) if start.luck else "",
            *((unit.value(end.outlook.value), f"{end.outlook.win_probability:.0%}") if end else ()),
        )
    return table


def _summary(reply: ReviewRoundResponse, unit: Unit) -> RenderableType:
    grades = Counter(decision.grade for decision in reply.decisions)
    summary = Text(", ").join(Text.assemble(_GRADES[grade], f" {grades[grade]}") for grade in sorted(grades))
    lost, moves = f"{unit.amount(reply.total_loss)} {unit.words}", counted(len(reply.decisions), "move")
    return Group(
        Text.assemble("Skill: lost ", (lost, "bold"), f" over {moves}: ", summary, "."),
        Text.assemble("Luck: ", (f"{unit.change(reply.total_luck)} {unit.words}", "bold"), " from the closed pile."),
        Text(f"Together: {unit.change(reply.total_luck - reply.total_loss)} {unit.words}."),
    )


def _move(move: Move, faces: Faces) -> Text:
    verb = _VERBS[move.kind]
    return Text.assemble(f"{verb:<7} ", faces.inline(move.tile, aligned=True)) if move.tile else Text(verb)


def _why(decision: Decision, faces: Faces) -> RenderableType:
    """A good move's reason is dim, so that the errors stand out."""
    return Styled(listed(decision.reasons[:1], faces), "dim" if decision.grade <= round_pb2.GRADE_GOOD else "none")
