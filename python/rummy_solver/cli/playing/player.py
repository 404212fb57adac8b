"""The player's turns: shows the rack, and reads commands until one of them is a legal move."""

from collections.abc import Callable, Sequence
from typing import Any

from rich.console import Group
from rich.table import Column, Table
from rich.text import Text

from rummy_solver._calls import Calls
from rummy_solver.cli.choices import either
from rummy_solver.cli.drawing import Faces, Plan, discard_advice, draw_advice, show
from rummy_solver.cli.drawing.round import piles, standing
from rummy_solver.cli.drawing.screen import BAD, GOOD, counted, plain
from rummy_solver.cli.drawing.verdicts import fault_list
from rummy_solver.cli.hand_options import tiles_in
from rummy_solver.cli.match_options import objective_of
from rummy_solver.cli.playing.prompt import ask, confirm
from rummy_solver.errors import InvalidRequest
from rummy_solver.round import Round
from rummy_solver.v1.hand_pb2 import Arrangement
from rummy_solver.v1.round_pb2 import Move

_HELP = {
    "open, o": "Take the top of the open pile.",
    "closed, c": "Draw from the closed pile.",
    "drop": "Leave the round instead of drawing, if the rules allow it.",
    "skip": "Let your turn pass without drawing.",
    "forfeit": "Leave the round at any point in your turn, and pay the penalty for it.",
    "{NOUN}": "Discard that {noun}, such as 7H, qs, JK or 5 of clubs.",
    "declare [{NOUN}]": "Show your hand in its best grouping, with {NOUN} as the finish {noun}.",
    "sort [ORDER]": "Keep the rack sorted by melds, points, suit or number.",
    "hint, h": "Ask what an expert would do.",
    "hint details": "The same, with the reasons and the figures.",
    "quit": "Stop the program, with no scores.",
}
_SHORT_FORMS = {"o": "open", "c": "closed", "h": "hint", "s": "sort", "?": "help", "throw": "discard"}
_GOALS = {"melds": "nearest-win", "points": "fewest-points", "suit": None, "number": None}
_HINTED_DISCARDS = 5


class Player:
    """The person at the keyboard. Each command returns the move that it made, if it made one."""

    def __init__(self, solver: Calls, round: Round, faces: Faces, language: str) -> None:
        self._solver, self._round, self._faces, self._language = solver, round, faces, language
        self._order = "melds"
        self._rack = Arrangement()
        self._drawn = ""
        self._commands: dict[str, Callable[[], Move | None]] = {
            "open": round.draw_open,
            "closed": round.draw_closed,
            "drop": round.drop,
            "skip": round.skip,
            "forfeit": round.forfeit,
            "help": self._help,
        }
        self._commands_with_text: dict[str, Callable[[str], Move | None]] = {
            "discard": self._discard,
            "declare": self._declare,
            "sort": self._sort,
            "hint": self._hint,
        }

    def move(self) -> Move:
        print()
        if self._round.has_drawn:
            self._show_draw()
        else:
            show([piles(self._round.view()["table"], self._faces)])
            self._sort("")
        while True:
            try:
                if move := self._run_command(ask(self._prompt())):
                    self._drawn = move.tile
                    return move
            except InvalidRequest as error:
                self._complain(error.message)

    def _prompt(self) -> str:
        if self._round.has_drawn:
            return f"A {self._faces.noun} to discard, declare, sort, hint or help> "
        may_drop = self._round.state().HasField("drop_points")
        return f"open, closed, {'drop, ' if may_drop else ''}sort, hint or help> "

    def _run_command(self, words: Sequence[str]) -> Move | None:
        if not words:
            return None
        name, *rest = words
        name = _SHORT_FORMS.get(name.lower(), name.lower())
        if name in self._commands and not rest:
            return self._commands[name]()
        if name in self._commands_with_text:
            return self._commands_with_text[name](" ".join(rest))
        if self._round.has_drawn and name not in self._commands:
            return self._discard(" ".join(words))
        wanted = f"one {self._faces.noun} to discard" if self._round.has_drawn else "open or closed to draw"
        self._complain(f"{' '.join(words)[:40]!r} is not a valid move: type {wanted}, or help")
        return None

    def _complain(self, message: str) -> None:
        show([Text.assemble(("Try again: ", "yellow"), plain(message))])

    def _show_draw(self) -> None:
        """The rack as it was, with the new tile beside it."""
        cue = [Text("You can declare.", GOOD)] if self._round.state().legal_finishes else []
        show([Group(Plan(self._rack, self._faces, {"drawn": self._drawn}), *cue)])

    def _sort(self, order: str) -> None:
        order = order.lower() or self._order
        if order not in _GOALS:
            self._complain(f"sort by {either(list(_GOALS))}")
            return
        self._order, hand = order, self._hand()
        goal = _GOALS[order]
        arranged = self._solver.arrange_hand(**hand, goal=goal or "fewest-points")
        # Only a hint knows the table, and so which tiles are live. After the draw, it would give the discard away.
        knows_table = order == "melds" and not self._round.has_drawn
        if knows_table:
            self._rack = self._solver.suggest_move(self._round.state(), options={"level": "club"}).plan
        elif goal:
            self._rack = arranged.arrangement
        else:
            by_number = hand["tiles"]
            by_suit = sorted(by_number, key=lambda tile: self._faces[tile].suit, reverse=True)
            self._rack = Arrangement(ungrouped=by_suit if order == "suit" else by_number)
        rack = Plan(self._rack, self._faces, {"finish": arranged.finish_tile if goal else ""}, counts=knows_table)
        points = (self._rack if goal else arranged.arrangement).points
        show([Group(rack, standing(points, arranged.distance, grouped=bool(goal)))])

    def _hint(self, wanted: str) -> None:
        if wanted.lower() not in ("", "details"):
            self._complain("type hint, or hint details")
            return
        view: dict[str, Any] = self._round.view()
        view |= {"options": {"top": _HINTED_DISCARDS}, "language": self._language}
        objective, details = objective_of(view), bool(wanted)
        print()
        if self._round.has_drawn:
            show(discard_advice(self._solver.suggest_discard(**view), self._faces, objective, details=details))
        else:
            open_tile = view["table"].open_pile[-1]
            show(draw_advice(self._solver.suggest_draw(**view), open_tile, self._faces, objective, details=details))
        print()

    def _help(self) -> None:
        table = Table.grid(Column(style="bold", no_wrap=True), Column(), padding=(0, 2))
        nouns = {"noun": self._faces.noun, "NOUN": self._faces.noun.upper()}
        for command, meaning in _HELP.items():
            table.add_row(Text(command.format(**nouns)), meaning.format(**nouns))
        show([table])

    def _discard(self, tile: str) -> Move | None:
        if len(tiles_in(tile)) != 1:
            self._complain(f"name one {self._faces.noun} to discard")
            return None
        return self._round.discard(tile)

    def _declare(self, finish_tile: str) -> Move | None:
        if not self._round.has_drawn:
            self._complain("draw first, and then declare")
            return None
        verdict = self._solver.check_declaration(**self._hand(), finish_tile=finish_tile, language=self._language)
        if not verdict.valid:
            warning = Text(f"That is a wrong show, which costs {counted(verdict.penalty, 'point')}.", BAD)
            show([Group(warning, fault_list(verdict.arrangement, self._faces))])
            if not confirm("Declare anyway?", default=False):
                return None
        return self._round.declare(finish_tile)

    def _hand(self) -> dict[str, Any]:
        view = self._round.view()
        return {name: view[name] for name in ("rules", "wild", "tiles")}
