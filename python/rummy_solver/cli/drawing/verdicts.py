"""The replies that judge a hand."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.text import Text

from rummy_solver.cli.drawing.faces import Faces
from rummy_solver.cli.drawing.rack import Plan, Rack
from rummy_solver.cli.drawing.screen import BAD, GOOD, bullets, counted, plain
from rummy_solver.v1.hand_pb2 import FAULT_CODE_INVALID_GROUP, Arrangement, Fault
from rummy_solver.v1.solver_pb2 import ArrangeHandResponse, CheckDeclarationResponse


def verdict(reply: CheckDeclarationResponse, faces: Faces, *, regrouped: bool) -> Iterator[RenderableType]:
    """A show, and why it is wrong if it is."""
    shown = reply.arrangement
    yield Rack(shown, faces, {"finish": reply.finish_tile})
    if regrouped:
        yield Text(f"The {faces.noun}s were regrouped at their best. To judge your own groups, put / between them.")
    if reply.valid:
        yield Text("Valid show.", GOOD)
        return
    headline = Text.assemble(("Wrong show.", BAD), f" It costs {counted(reply.penalty, 'point')}.")
    yield Group(headline, fault_list(shown, faces))
    if reply.could_declare:
        yield Text(f"These {faces.noun}s do make a valid show: `rummy-solver arrange` finds it.")


def labelled_groups(groups: Arrangement, faces: Faces) -> Iterator[RenderableType]:
    """Part of a hand. Only each group's own faults apply to it."""
    yield Rack(groups, faces)
    if faults := [fault for group in groups.groups for fault in group.faults]:
        yield bullets(_explained(fault, faces) for fault in faults)


def fault_list(shown: Arrangement, faces: Faces) -> RenderableType:
    return bullets(_explained(fault, faces) for fault in _faults(shown))


def _faults(shown: Arrangement) -> Iterator[Fault]:
    """The faults of a show. Each group's own faults replace the fault that summarises them."""
    for fault in shown.faults:
        if fault.code != FAULT_CODE_INVALID_GROUP:
            yield fault
            continue
        for group in shown.groups:
            if set(group.tiles) <= set(fault.tiles):
                yield from group.faults


def _explained(fault: Fault, faces: Faces) -> Text:
    return Text(" ").join([plain(fault.message), *map(faces.inline, fault.tiles)])


def arranged_hand(reply: ArrangeHandResponse, faces: Faces, *, regrouped: bool) -> Iterator[RenderableType]:
    """A hand, its points and its distance."""
    yield Plan(reply.arrangement, faces, {"finish": reply.finish_tile})
    if regrouped:
        yield Text(f"The {faces.noun}s were regrouped. `rummy-solver check` judges your own groups.")
    if reply.distance == 0:
        yield Text("Ready to declare.", GOOD)
    else:
        points, draws = counted(reply.arrangement.points, "point"), counted(reply.distance, "draw")
        yield Text.assemble((points, "bold"), " as grouped, and ", (draws, "bold"), " from a show.")
