"""`rummy-solver hint`."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from rummy_solver.cli.choices import choice_option
from rummy_solver.cli.connection import with_solver
from rummy_solver.cli.hand_options import Hand, Wild, tiles_in, undivided
from rummy_solver.cli.match_options import (
    DEFAULT_OBJECTIVE,
    DealsLeft,
    DropMargin,
    PoolLimit,
    advice_options,
    match_option,
)
from rummy_solver.cli.output import AsJson, Details, Language, print_json, refusing_bad_input
from rummy_solver.cli.rule_options import DEFAULT_PRESET, Overrides, Preset, chosen_rules
from rummy_solver.cli.table_options import has_discarded, leaver_in, opponents_in
from rummy_solver.errors import InvalidRequest
from rummy_solver.v1.advice_pb2 import Level, Objective

if TYPE_CHECKING:
    from rummy_solver._calls import Calls

_table = partial(typer.Option, rich_help_panel="The table")
_advice = partial(typer.Option, rich_help_panel="Advice")
_advice_choice = partial(choice_option, rich_help_panel="Advice")

_STARTER = "If the open joker was dealt, not discarded, add --open-is-starter to take it."


@with_solver
def hint(
    solver: "Calls",
    hand: Hand,
    wild: Wild,
    open_pile: Annotated[str, _table(help="The open pile, from bottom to top.", metavar="TILES")] = "",
    open_is_starter: Annotated[
        bool,
        _table(
            "--open-is-starter", help="The top open tile was dealt. A lone joker in the first turn counts as dealt."
        ),
    ] = False,
    just_picked: Annotated[str, _table(help="The tile that you just took from the open pile.", metavar="TILE")] = "",
    opponents: Annotated[
        list[str] | None,
        _table(
            "--opponent",
            help="Tiles that an opponent took and still holds / discarded / did not take, as in `'5H 6H / 13S / 2C'`. "
            "Repeat for each opponent, starting with the next to play.",
            metavar="TILES",
        ),
    ] = None,
    left: Annotated[
        list[str] | None,
        _table(
            help="A player who has left the round: what they pay / their total before it / the open tiles that they "
            "took with them, as in `20` or `'40 / 65 / 5H'`. Repeat for each.",
            metavar="PLAYER",
        ),
    ] = None,
    turns_taken: Annotated[int | None, _table(help="Turns that you have finished.", metavar="N")] = None,
    closed_count: Annotated[int | None, _table(help="Tiles left in the closed pile.", metavar="N")] = None,
    pool_limit: PoolLimit = 0,
    deals_left: DealsLeft = 0,
    total: Annotated[int, match_option(help="Your total before this round.")] = 0,
    opponent_totals: Annotated[
        list[int] | None,
        match_option("--opponent-total", help="An opponent's total. Repeat for each, starting with the next to play."),
    ] = None,
    drop_margin: DropMargin = 0,
    objective: Annotated[
        str | None,
        _advice_choice("--objective", Objective.DESCRIPTOR, "What to play for", show_default=DEFAULT_OBJECTIVE),
    ] = None,
    level: Annotated[str, _advice_choice("--level", Level.DESCRIPTOR, "How well to play")] = "expert",
    seed: Annotated[int, _advice(help="Changes which mistakes a weak level makes.", metavar="N")] = 0,
    top: Annotated[int, _advice(help="Show the details, with only the best N discards.", metavar="N")] = 0,
    details: Details = False,
    preset: Preset = DEFAULT_PRESET,
    overrides: Overrides = None,
    language: Language = "en",
    as_json: AsJson = False,
) -> None:
    """Advise on a turn: where to draw or, once you have drawn, what to discard.

    `rummy-solver hint 3H 4H 5H 7S 8S JK 11C 11D 11H 2C 2D 6D 13S 12C 9H --wild 9D`
    """
    with refusing_bad_input(as_json), _explaining_count(just_picked):
        rules = solver.get_rules(rules=chosen_rules(preset, overrides)).rules
        tiles, rivals = tiles_in(undivided(hand)), opponents_in(opponents or (), opponent_totals or ())
        if not as_json:
            from rummy_solver.cli.drawing import Faces, discard_advice, draw_advice, show

            faces, details = Faces(rules, wild), details or top > 0
            tiles = [faces.standard(tile) for tile in tiles]
            open_pile, just_picked = faces.standard(open_pile), faces.standard(just_picked)
            for rival in rivals:
                rival |= {part: faces.standard(text) for part, text in rival.items() if isinstance(text, str)}
        table = {
            "open_pile": open_pile,
            "open_is_starter": open_is_starter,
            "opponents": rivals,
            "left": [leaver_in(text) for text in left or ()],
            "total": total,
            "turns_taken": turns_taken,
            "closed_count": closed_count,
        }
        options = advice_options(pool_limit, deals_left, objective)
        options |= {"level": level, "seed": seed, "top": top, "drop_margin": drop_margin}

        if just_picked or len(tiles) > rules.hand_size:
            discards = solver.suggest_discard(
                rules=rules,
                wild=wild,
                tiles=tiles,
                table=table,
                just_picked=just_picked,
                options=options,
                language=language,
            )
            if as_json:
                return print_json(discards)
            return show(discard_advice(discards, faces, options["objective"], details=details))

        suggest = partial(solver.suggest_draw, rules=rules, wild=wild, tiles=tiles, options=options, language=language)
        draws, pile = suggest(table=table), tiles_in(open_pile)
        # Before anyone has discarded, a lone joker can only have been dealt.
        if draws.unavailable and len(pile) == 1 and not turns_taken and not any(map(has_discarded, rivals)):
            draws = suggest(table=table | {"open_is_starter": True})
        if as_json:
            return print_json(draws)
        open_tile = pile[-1] if pile else ""
        notes = [_STARTER] if draws.unavailable else []
        return show([*draw_advice(draws, open_tile, faces, options["objective"], details=details), *notes])


@contextmanager
def _explaining_count(just_picked: str) -> Iterator[None]:
    """Add to the solver's refusal of a hand's size, which is about only one of the two kinds of hint."""
    try:
        yield
    except InvalidRequest as error:
        if (error.reason, error.field) != ("WRONG_TILE_COUNT", "tiles"):
            raise
        advice = "A hint takes a hand before the draw, or with one more tile after it"
        if just_picked:
            advice = "With --just-picked, the hand includes that tile"
        raise InvalidRequest(error.reason, error.field, f"{error.message}. {advice}") from None
