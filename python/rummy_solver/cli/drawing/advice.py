"""The replies that advise: the move to play with its reasons, then every legal move in a table."""

from collections.abc import Iterable, Iterator, Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from rummy_solver.cli.drawing.faces import Faces
from rummy_solver.cli.drawing.rack import Rack
from rummy_solver.cli.drawing.screen import GOOD, bullets
from rummy_solver.cli.drawing.tables import TRUNCATED, fitted, table_of_moves
from rummy_solver.v1 import advice_pb2
from rummy_solver.v1.hand_pb2 import Arrangement
from rummy_solver.v1.solver_pb2 import SuggestDiscardResponse, SuggestDrawResponse

# Each action's name in the table, and as advice.
_ACTIONS = {
    advice_pb2.ACTION_DRAW_OPEN: ("open pile", "Take the open tile."),
    advice_pb2.ACTION_DRAW_CLOSED: ("closed pile", "Draw from the closed pile."),
    advice_pb2.ACTION_DROP: ("drop", "Drop out of the round."),
}


def discard_advice(reply: SuggestDiscardResponse, faces: Faces) -> Iterator[RenderableType]:
    """The hand to keep, the tile to discard, and the ranked discards."""
    tile = faces.inline(reply.discard)
    if reply.declare:
        yield Rack(reply.arrangement, faces, {"finish": reply.discard})
        yield Text.assemble(("Declare", GOOD), ", with ", tile, " as the finish tile.")
        return

    yield Rack(reply.arrangement, faces, {"discard": reply.discard})
    # A weak level's discard may not be among the candidates that were asked for.
    chosen = next((each for each in reply.candidates if each.tile == reply.discard), advice_pb2.Candidate())
    yield Group(Text.assemble(("Discard ", "bold"), tile), _every(chosen.reasons, faces))
    if chosen.outs:
        yield _outs(chosen.outs, faces)

    table = table_of_moves(["Tile"], "Value", "Win", "Away", "Points", "Outs", "Feed")
    for candidate in reply.candidates:
        table.add_row(
            faces.inline(candidate.tile, aligned=True),
            *_outlook(candidate.outlook),
            str(candidate.distance),
            str(candidate.points),
            str(sum(out.live for out in candidate.outs)),
            f"{candidate.feed_risk:.0%}",
            _main_reason(candidate.reasons, faces),
            style="bold" if candidate.tile == reply.discard else None,
        )
    yield fitted(table)
    yield Text("Away: draws from a show. Outs: live tiles. Feed: next player takes it.", "dim")
    if reply.truncated:
        yield TRUNCATED


def draw_advice(
    reply: SuggestDrawResponse, hand: Arrangement, open_tile: str, faces: Faces
) -> Iterator[RenderableType]:
    """The hand beside the open tile, how to start the turn, and the ranked choices."""
    yield Rack(hand, faces, {"open": open_tile})
    reasons = (reason for choice in reply.choices if choice.action == reply.action for reason in choice.reasons)
    yield Group(Text(_ACTIONS[reply.action][1], "bold"), _every(reasons, faces))

    table = table_of_moves(["Move"], "Value", "Win", "Penalty")
    for choice in reply.choices:
        table.add_row(
            _ACTIONS[choice.action][0],
            *_outlook(choice.outlook),
            f"{choice.outlook.expected_penalty:.1f}",
            _main_reason(choice.reasons, faces),
            style="bold" if choice.action == reply.action else None,
        )
    yield fitted(table)
    if reply.truncated:
        yield TRUNCATED


def _outlook(outlook: advice_pb2.Outlook) -> tuple[str, str]:
    return f"{outlook.value:+.2f}", f"{outlook.win_probability:.0%}"


def _every(reasons: Iterable[advice_pb2.Reason], faces: Faces) -> Table:
    return bullets(map(faces.explain, reasons))


def _main_reason(reasons: Sequence[advice_pb2.Reason], faces: Faces) -> Text:
    return faces.explain(reasons[0]) if reasons else Text()


def _outs(outs: Sequence[advice_pb2.Out], faces: Faces) -> Table:
    """Each out and its live copies."""
    grid = Table.grid(padding=(0, 1))
    listed = (Text.assemble(faces.inline(out.tile), (f"({out.live})", "dim")) for out in outs)
    grid.add_row(Text("Outs (live):", no_wrap=True), Text(" ").join(listed))
    return grid
