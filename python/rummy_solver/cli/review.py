"""`rummy-solver review`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rummy_solver.cli.choices import choice_option
from rummy_solver.cli.connection import BAD_INPUT, fail, with_solver
from rummy_solver.cli.output import AsJson, Language, print_json, printable, refusing_bad_input
from rummy_solver.v1.advice_pb2 import Level, Objective

if TYPE_CHECKING:
    from rummy_solver._calls import Calls


@with_solver
def review(
    solver: "Calls",
    file: Annotated[Path, typer.Argument(help="A record from `play --save` or `Round.save`.", metavar="FILE")],
    objective: Annotated[
        str, choice_option("--objective", Objective.DESCRIPTOR, "The objective to grade by")
    ] = "net-points",
    level: Annotated[str, choice_option("--level", Level.DESCRIPTOR, "How deeply to search")] = "expert",
    language: Language = "en",
    as_json: AsJson = False,
) -> None:
    """Grade each of a player's moves in a saved round, using only what that player could see."""
    from rummy_solver.record import load_record

    with refusing_bad_input(as_json):
        try:
            record = load_record(file)
        except OSError as error:
            raise fail(printable(f"cannot read {file}: {error.strerror}"), BAD_INPUT) from None
        reply = solver.review_round(**record, options={"objective": objective, "level": level}, language=language)
    if as_json:
        print_json(reply)
    else:
        from rummy_solver.cli.drawing import Faces, reviewed_round, show

        show(reviewed_round(reply, Faces(solver.get_rules(rules=record["rules"]).rules, record["wild"]), objective))
