"""`rummy-solver check`."""

from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from rummy_solver.cli.connection import with_solver
from rummy_solver.cli.hand_options import Hand, Wild, groups_in, undivided
from rummy_solver.cli.output import AsJson, Language, print_json, refusing_bad_input
from rummy_solver.cli.rule_options import DEFAULT_PRESET, Overrides, Preset, chosen_rules
from rummy_solver.errors import InvalidRequest
from rummy_solver.v1.rules_pb2 import Rules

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
    language: Language = "en",
    as_json: AsJson = False,
) -> None:
    """Judge a show. Exits with 1 if it is wrong.

    Put `/`, `|`, `;`, a comma or a line break between groups, or quote each group, to judge that grouping. Otherwise
    the solver looks for a valid one. Part of a hand, or a single group, is drawn and labelled, and exits with 2.

    `rummy-solver check 3H 4H 5H / 7S 8S JK / 11C 11D 11H / 2C 3C 4C 5C 6C -w 13`
    """
    with refusing_bad_input(as_json):
        rules = solver.get_rules(rules=chosen_rules(preset, overrides)).rules
        groups = groups_in(hand)
        tiles = undivided(hand) if groups is None else ""
        try:
            reply = solver.check_declaration(
                rules=rules, wild=wild, tiles=tiles, layout=groups, finish_tile=finish_tile, language=language
            )
        except InvalidRequest as error:
            if error.reason == "WRONG_TILE_COUNT" and error.field != "finish_tile" and not as_json:
                _label_groups(solver, rules, wild, groups or [tiles], language)
            raise
    if as_json:
        print_json(reply)
    else:
        from rummy_solver.cli.drawing import Faces, show, verdict

        show(verdict(reply, Faces(rules, wild), regrouped=groups is None))
    if not reply.valid:
        raise typer.Exit(WRONG_SHOW)


def _label_groups(solver: "Calls", rules: Rules, wild: str, groups: list[str], language: str) -> None:
    """Draw groups that are not a whole show, if one hand could hold them."""
    from rummy_solver.cli.drawing import Faces, labelled_groups, show

    with suppress(InvalidRequest):
        checked = solver.check_groups(rules=rules, wild=wild, layout=groups, language=language)
        show(labelled_groups(checked.arrangement, Faces(rules, wild)))
