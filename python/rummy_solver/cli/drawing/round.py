"""A round in play: the piles, the moves as they are made, and the scores."""

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.table import Column, Table
from rich.text import Text

from rummy_solver.cli.drawing.faces import Faces
from rummy_solver.cli.drawing.rack import Rack
from rummy_solver.cli.drawing.screen import GOOD, counted, plain
from rummy_solver.cli.drawing.wrapping import Wrapped
from rummy_solver.v1 import advice_pb2, round_pb2
from rummy_solver.v1.round_pb2 import Move
from rummy_solver.v1.solver_pb2 import PlayRoundResponse

_ACTIONS = {
    round_pb2.MOVE_KIND_DRAW_OPEN: "took {} from the open pile",
    round_pb2.MOVE_KIND_DRAW_CLOSED: "drew from the closed pile",
    round_pb2.MOVE_KIND_DROP: "dropped out",
    round_pb2.MOVE_KIND_DISCARD: "discarded {}",
    round_pb2.MOVE_KIND_DECLARE: "declared, finishing with {}",
    round_pb2.MOVE_KIND_WRONG_SHOW: "made a wrong show, finishing with {}",
    round_pb2.MOVE_KIND_SKIP: "skipped the turn",
    round_pb2.MOVE_KIND_FORFEIT: "left the round",
}
# Enough to remind the player, and few enough to fit on a line.
_OPEN_TILES_SHOWN = 8


def piles(table: advice_pb2.Table, faces: Faces) -> Text:
    """The line above the rack at the start of a turn."""
    *buried, top = table.open_pile[-_OPEN_TILES_SHOWN:]
    under = f" over {' '.join(faces[tile].name for tile in reversed(buried))}" if buried else ""
    return Text.assemble(
        (f"Turn {table.turns_taken + 1}", "bold"),
        "   Wild ",
        (faces.wild_number, "bold"),
        f"   Closed {table.closed_count}   Open ",
        faces.inline(top),
        (under, "dim"),
    )


def turn_taken(name: str, moves: Sequence[Move], faces: Faces) -> Text:
    """One player's turn as a sentence. It never names the tile of a closed draw."""

    def action(move: Move) -> Text:
        before, names_tile, after = _ACTIONS[move.kind].partition("{}")
        return Text.assemble(before, faces.inline(move.tile) if names_tile else "", after)

    return Text.assemble((name, "bold"), " ", Text(" and ").join(map(action, moves)), ".")


def scores(names: Sequence[str], ended: PlayRoundResponse, faces: Faces) -> Iterator[RenderableType]:
    """The hands of a show and of those who lost to it, then what each player pays."""
    table = Table(Column("Player"), Column("Points", justify="right"), Column("For"), box=None, pad_edge=False)
    was_declared = ended.record.moves[-1].kind == round_pb2.MOVE_KIND_DECLARE
    for name, seat, outcome in zip(names, ended.scores, ended.outcomes, strict=True):
        if outcome == round_pb2.OUTCOME_EMPTY_SEAT:
            continue
        if was_declared and outcome in (round_pb2.OUTCOME_WON, round_pb2.OUTCOME_LOST):
            yield Group(Text(name, "bold"), Rack(seat.arrangement, faces))
        is_itemised = len(seat.items) > 1
        items = "; ".join(f"{item.message} ({item.points:+})" if is_itemised else item.message for item in seat.items)
        why = Text("Won the round", GOOD) if outcome == round_pb2.OUTCOME_WON else plain(items)
        table.add_row(name, str(seat.points), Wrapped(why))
    yield table
    if round_pb2.OUTCOME_UNSPECIFIED in ended.outcomes:
        yield Text(f"The round has reached the turn limit, or has no {faces.noun} left to draw, so nobody won.")
    elif not ended.HasField("winner"):
        yield Text("The wrong show ended the round, so nobody won.")


def standing(points: int, distance: int, *, grouped: bool) -> Text:
    """The line under the rack. One that is not in groups shows the points of its best grouping."""
    if distance == 0:
        return Text("The hand is complete.", GOOD)
    how = "as grouped" if grouped else "at best"
    return Text(f"{counted(points, 'point')} {how}, and {counted(distance, 'draw')} from a show.")
