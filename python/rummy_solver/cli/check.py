"""`rummy-solver check`."""

from typing import TYPE_CHECKING, Annotated

import typer

from rummy_solver.cli.connection import with_solver
from rummy_solver.cli.hand_options import Hand, Wild, groups_in, tiles_in
from rummy_solver.cli.output import AsJson, print_json, refusing_bad_input
from rummy_solver.cli.rule_options import DEFAULT_PRESET, Overrides, Preset, chosen_rules

if TYPE_CHECKING:
    from rummy_solver._calls import Calls

WRONG_SHOW = 1


@with_solver
def check(
    solver: "Calls",
    hand: Hand,
    wild: Wild,
    finish_tile: Annotated[str, typer.Option(help="The tile in the finish slot.", metavar="TILE")] = "",
    preset: Preset = DEFAULT_PRESET,
    overrides: Overrides = None,
    as_json: AsJson = False,
) -> None:
    """Judge a show. Exits with 1 if it is wrong.

    Put `/` between groups, or quote each group, to judge that grouping. Otherwise the solver looks for a valid one.

    `rummy-solver check 3H 4H 5H / 7S 8S JK / 11C 11D 11H / 2C 3C 4C 5C 6C -w 13`
    """
    with refusing_bad_input(as_json):
        rules = solver.get_rules(rules=chosen_rules(preset, overrides)).rules
        groups = groups_in(hand)
        tiles = tiles_in(*hand) if groups is None else []
        reply = solver.check_declaration(rules=rules, wild=wild, tiles=tiles, layout=groups, finish_tile=finish_tile)
    if as_json:
        print_json(reply)
    else:
        from rummy_solver.cli.drawing import Faces, show, verdict

        show(verdict(reply, Faces(rules, wild)))
    if not reply.valid:
        raise typer.Exit(WRONG_SHOW)
