"""`rummy-solver review`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rummy_solver.cli.choices import choice_option
from rummy_solver.cli.connection import BAD_INPUT, fail, with_solver
from rummy_solver.cli.match_options import (
    DEFAULT_OBJECTIVE,
    DealsLeft,
    DropMargin,
    PoolLimit,
    advice_options,
    match_option,
)
from rummy_solver.cli.output import AsJson, Details, Language, print_json, refusing_bad_input
from rummy_solver.v1.advice_pb2 import Level, Objective

if TYPE_CHECKING:
    from rummy_solver._calls import Calls

_NO_MATCH = (
    "This record has totals but names no match, so it is judged as a points game.\n"
    "To judge it as part of its match, add --pool-limit N or --deals-left N.\n"
)


@with_solver
def review(
    solver: "Calls",
    file: Annotated[Path, typer.Argument(help="A record from `play --save` or `Round.save`.", metavar="FILE")],
    objective: Annotated[
        str | None,
        choice_option("--objective", Objective.DESCRIPTOR, "The objective to grade by", show_default=DEFAULT_OBJECTIVE),
    ] = None,
    level: Annotated[str, choice_option("--level", Level.DESCRIPTOR, "The level that judges")] = "expert",
    pool_limit: PoolLimit = 0,
    deals_left: DealsLeft = 0,
    totals: Annotated[
        list[int] | None,
        match_option("--total", help="A total before the round, in place of the record's. Repeat for each seat."),
    ] = None,
    drop_margin: DropMargin = 0,
    details: Details = False,
    language: Language = "en",
    as_json: AsJson = False,
) -> None:
    """Grade a player's moves in a saved round, by only what that player could see, and measure the luck."""
    from rummy_solver.record import load_record

    with refusing_bad_input(as_json):
        try:
            record = load_record(file)
        except OSError as error:
            raise fail(f"cannot read {file}: {error.strerror}", BAD_INPUT) from None
        if totals:
            record["totals"] = totals
        if not (pool_limit or deals_left):
            pool_limit, deals_left = record.get("pool_limit", 0), record.get("deals_left", 0)
        if "totals" in record and not (pool_limit or deals_left):
            typer.echo(_NO_MATCH, err=True)
        options = advice_options(pool_limit, deals_left, objective)
        options |= {"level": level, "drop_margin": drop_margin}
        if as_json:
            return print_json(solver.review_round(**record, options=options, language=language))
        from rummy_solver.cli.drawing import Faces, reviewed_round, show

        faces = Faces(solver.get_rules(rules=record["rules"]).rules, record["wild"])
        record["tiles"] = [faces.standard(tiles) for tiles in record["tiles"]]
        record["open_tile"] = faces.standard(record["open_tile"])
        for move in record["moves"]:
            move.tile = faces.standard(move.tile)
        reply = solver.review_round(**record, options=options, language=language)
    return show(reviewed_round(reply, faces, options["objective"], details=details))
