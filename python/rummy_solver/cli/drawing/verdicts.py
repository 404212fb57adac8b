"""The replies that judge a hand."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from rummy_solver.cli.drawing.faces import Faces
from rummy_solver.cli.drawing.rack import Rack
from rummy_solver.cli.drawing.screen import BAD, GOOD, bullets, counted
from rummy_solver.v1.solver_pb2 import ArrangeHandResponse, CheckDeclarationResponse


def verdict(reply: CheckDeclarationResponse, faces: Faces) -> Iterator[RenderableType]:
    """A show, and why it is wrong if it is."""
    shown = reply.arrangement
    yield Rack(shown, faces, {"finish": reply.finish_tile})
    if reply.valid:
        yield Text("Valid show.", GOOD)
        return
    yield Text.assemble(("Wrong show.", BAD), f" It costs {counted(reply.penalty, 'point')}.")
    faults = [*shown.faults, *(fault for group in shown.groups for fault in group.faults)]
    yield bullets(fault.message for fault in faults)
    if reply.could_declare:
        yield Text("These tiles do make a valid show: `rummy-solver arrange` finds it.")


def arranged_hand(reply: ArrangeHandResponse, faces: Faces) -> Iterator[RenderableType]:
    """A hand, its points and its distance."""
    yield Rack(reply.arrangement, faces, {"finish": reply.finish_tile})
    if reply.distance == 0:
        yield Text("Ready to declare.", GOOD)
    else:
        points, draws = counted(reply.arrangement.points, "point"), counted(reply.distance, "draw")
        yield Text.assemble((points, "bold"), " as grouped, and ", (draws, "bold"), " from a show.")
