"""A reviewed round: a row for each of the player's moves, and the total."""

from collections import Counter
from collections.abc import Iterator

from rich.console import RenderableType
from rich.styled import Styled
from rich.text import Text

from rummy_solver.cli.drawing.faces import Faces
from rummy_solver.cli.drawing.reasons import listed
from rummy_solver.cli.drawing.screen import BAD, counted
from rummy_solver.cli.drawing.tables import TRUNCATED, fitted, table_of_moves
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
    form, unit = (".1%", "in win chance") if objective == "win" else (".2f", "points")
    table, turn = table_of_moves(["Turn", "Played", "Best", "Grade"], "Loss"), 0
    for decision in reply.decisions:
        starts_turn = decision.played.kind in _TURN_STARTS
        turn += starts_turn
        table.add_row(
            Text(str(turn) if starts_turn else "", "dim"),
            _move(decision.played, faces),
            _move(decision.best, faces) if decision.grade != round_pb2.GRADE_BEST else "",
            _GRADES[decision.grade],
            f"{decision.loss:{form}}" if decision.loss else "",
            _why(decision, faces),
        )
    yield fitted(table)

    grades = Counter(decision.grade for decision in reply.decisions)
    summary = Text(", ").join(Text.assemble(_GRADES[grade], f" {grades[grade]}") for grade in sorted(grades))
    lost, moves = f"{reply.total_loss:{form}} {unit}", counted(len(reply.decisions), "move")
    yield Text.assemble("Lost ", (lost, "bold"), f" over {moves}: ", summary, ".")
    if reply.truncated:
        yield TRUNCATED


def _move(move: Move, faces: Faces) -> Text:
    verb = _VERBS[move.kind]
    return Text.assemble(f"{verb:<7} ", faces.inline(move.tile, aligned=True)) if move.tile else Text(verb)


def _why(decision: Decision, faces: Faces) -> RenderableType:
    """A good move's reason is dim, so that the errors stand out."""
    return Styled(listed(decision.reasons[:1], faces), "dim" if decision.grade <= round_pb2.GRADE_GOOD else "none")
