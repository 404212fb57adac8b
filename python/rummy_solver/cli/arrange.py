"""`rummy-solver arrange`."""

from typing import TYPE_CHECKING, Annotated

from rummy_solver.cli.choices import choice_option
from rummy_solver.cli.connection import with_solver
from rummy_solver.cli.hand_options import Hand, Wild, groups_in, undivided
from rummy_solver.cli.output import AsJson, Language, print_json, refusing_bad_input
from rummy_solver.cli.rule_options import DEFAULT_PRESET, Overrides, Preset, chosen_rules
from rummy_solver.v1.hand_pb2 import Goal

if TYPE_CHECKING:
    from rummy_solver._calls import Calls


@with_solver
def arrange(
    solver: "Calls",
    hand: Hand,
    wild: Wild,
    goal: Annotated[str, choice_option("--goal", Goal.DESCRIPTOR, "What to arrange for")] = "fewest-points",
    preset: Preset = DEFAULT_PRESET,
    overrides: Overrides = None,
    language: Language = "en",
    as_json: AsJson = False,
) -> None:
    """Find the best grouping of a hand, and say how far it is from a show.

    `rummy-solver arrange 3H 4H 5H 7S 8S JK 11C 11D 11H 2C 2D 6D 13S 12C --wild 9D`
    """
    with refusing_bad_input(as_json):
        rules = solver.get_rules(rules=chosen_rules(preset, overrides)).rules
        reply = solver.arrange_hand(rules=rules, wild=wild, tiles=undivided(hand), goal=goal, language=language)
    if as_json:
        print_json(reply)
    else:
        from rummy_solver.cli.drawing import Faces, arranged_hand, show

        show(arranged_hand(reply, Faces(rules, wild), regrouped=groups_in(hand) is not None))
