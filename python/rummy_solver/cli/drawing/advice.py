"""A hint: the plan and the coach's summary, and on request the reasons and every legal move in a table."""

from collections.abc import Iterable, Iterator, Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from rummy_solver.cli.drawing.faces import Faces
from rummy_solver.cli.drawing.rack import Plan
from rummy_solver.cli.drawing.reasons import listed
from rummy_solver.cli.drawing.tables import TRUNCATED, fitted, table_of_moves
from rummy_solver.cli.drawing.units import unit_of
from rummy_solver.cli.drawing.wrapping import Wrapped
from rummy_solver.v1 import advice_pb2
from rummy_solver.v1.solver_pb2 import SuggestDiscardResponse, SuggestDrawResponse

_ACTIONS = {
    advice_pb2.ACTION_DRAW_OPEN: "open pile",
    advice_pb2.ACTION_DRAW_CLOSED: "closed pile",
    advice_pb2.ACTION_DROP: "drop",
}
_RULING_OUT = (advice_pb2.REASON_CODE_DROP_ELIMINATES, advice_pb2.REASON_CODE_DROP_WITHIN_MARGIN)


def discard_advice(
    reply: SuggestDiscardResponse, faces: Faces, objective: str, *, details: bool
) -> Iterator[RenderableType]:
    """The hand to keep beside the tile to discard, and why."""
    yield Plan(reply.plan, faces, {"finish" if reply.declare else "discard": reply.discard})
    yield Wrapped(faces.sentence(reply.summary))
    if details and not reply.declare:
        yield from _ranked_discards(reply, faces, objective)
    if reply.truncated:
        yield TRUNCATED


def draw_advice(
    reply: SuggestDrawResponse, open_tile: str, faces: Faces, objective: str, *, details: bool
) -> Iterator[RenderableType]:
    """The hand beside the open tile, how to start the turn, and why."""
    yield Plan(reply.plan, faces, {"open": open_tile})
    yield Wrapped(faces.sentence(reply.summary))
    if details:
        yield from _ranked_draws(reply, faces, objective)
    if reply.truncated:
        yield TRUNCATED


def _ranked_discards(reply: SuggestDiscardResponse, faces: Faces, objective: str) -> Iterator[RenderableType]:
    # A weak level's discard may not be among the candidates that were asked for.
    chosen = next((each for each in reply.candidates if each.tile == reply.discard), advice_pb2.Candidate())
    equals = [faces.inline(each.tile) for each in reply.candidates if chosen.close and each.close and each != chosen]
    yield Group(listed(chosen.reasons, faces), *_equally_good(equals))
    if chosen.outs:
        yield _outs(chosen.outs, faces)

    table = table_of_moves([faces.noun.title()], "Value", "Win", "Away", "Outs", "Feed")
    for candidate, tie in zip(reply.candidates, _ties(reply.candidates), strict=True):
        table.add_row(
            faces.inline(candidate.tile, aligned=True) + tie,
            *_outlook(candidate.outlook, objective),
            str(candidate.distance),
            str(sum(out.live for out in candidate.outs)),
            f"{candidate.feed_risk:.0%}",
            listed(candidate.reasons[:1], faces),
            style="bold" if candidate.tile == reply.discard else None,
        )
    yield fitted(table)
    yield Text(f"Away: draws from a show. Outs: live {faces.noun}s. Feed: next player takes it.", "dim")


def _ranked_draws(reply: SuggestDrawResponse, faces: Faces, objective: str) -> Iterator[RenderableType]:
    chosen = next(each for each in reply.choices if each.action == reply.action)
    equals = [Text(_ACTIONS[each.action]) for each in reply.choices if chosen.close and each.close and each != chosen]
    yield Group(listed(chosen.reasons, faces), *_equally_good(equals))

    table = table_of_moves(["Move"], "Value", "Win", "Penalty")
    for choice, tie in zip(reply.choices, _ties(reply.choices), strict=True):
        table.add_row(
            _ACTIONS[choice.action] + tie,
            *_outlook(choice.outlook, objective),
            f"{choice.outlook.expected_penalty:.1f}",
            listed(choice.reasons[:1], faces),
            style="bold" if choice.action == reply.action else None,
        )
    yield fitted(table)
    if ruling := [reason for choice in reply.choices for reason in choice.reasons if reason.code in _RULING_OUT]:
        yield Group(Text("Ruled out: drop", "bold"), listed(ruling, faces))
    for choice in reply.unavailable:
        yield Group(Text(f"Not allowed: {_ACTIONS[choice.action]}", "bold"), listed(choice.reasons, faces))


def _outlook(outlook: advice_pb2.Outlook, objective: str) -> tuple[str, str]:
    return unit_of(objective).value(outlook.value), f"{outlook.win_probability:.0%}"


def _ties(moves: Iterable[advice_pb2.Candidate | advice_pb2.Choice]) -> list[str]:
    """The mark of each row. The best move is always close, so it is marked only if another is too."""
    close = [move.close for move in moves]
    return [" =" if is_close and sum(close) > 1 else "" for is_close in close]


def _equally_good(others: Sequence[Text]) -> list[Text]:
    return [Text.assemble("Equally good (=): ", Text(", ").join(others))] if others else []


def _outs(outs: Sequence[advice_pb2.Out], faces: Faces) -> Table:
    """Each out and its live copies."""
    grid = Table.grid(padding=(0, 1))
    counts = (Text.assemble(faces.inline(out.tile), (f"({out.live})", "dim")) for out in outs)
    grid.add_row(Text("Outs (live):", no_wrap=True), Text(" ").join(counts))
    return grid
