"""Runs the round: the bots' turns, the scores and the review."""

from pathlib import Path

from rich.text import Text

from rummy_solver._calls import Calls
from rummy_solver.cli.connection import BAD_INPUT, fail
from rummy_solver.cli.drawing import Faces, reviewed_round, show
from rummy_solver.cli.drawing.round import scores, turn_taken
from rummy_solver.cli.drawing.screen import counted
from rummy_solver.cli.output import printable
from rummy_solver.cli.playing.player import Player
from rummy_solver.cli.playing.prompt import Quit, confirm
from rummy_solver.round import Round
from rummy_solver.v1.round_pb2 import OUTCOME_LOST, OUTCOME_UNSPECIFIED, OUTCOME_WON, Move
from rummy_solver.v1.rules_pb2 import Rules
from rummy_solver.v1.solver_pb2 import ScoreRoundResponse

_PLAYER = 0


class Game:
    """One round, with the player in seat 0."""

    def __init__(
        self, solver: Calls, rules: Rules, bots: int, level: str, seed: int, record: Path | None, language: str
    ) -> None:
        self._solver, self._rules, self._level, self._seed, self._record = solver, rules, level, seed, record
        self._language = language
        self._round = Round(rules=rules, players=bots + 1, seed=seed)
        self._names = ["You", *(f"Bot {seat}" for seat in range(1, bots + 1))]
        self._wild = self._round.view()["wild"]
        self._faces = Faces(rules, self._wild)
        self._player = Player(solver, self._round, self._faces, language)

    def play(self) -> ScoreRoundResponse | None:
        """Play to the end, and return the scores. A round that is void or abandoned has none."""
        settled = None
        self._save()
        opponents = counted(len(self._names) - 1, f"{self._level} bot")
        opening = f"Seed {self._seed}, against {opponents}. {self._names[self._round.dealer]} dealt, and turned up "
        show([Text.assemble(opening, self._faces.inline(self._wild), " as the indicator.")])
        try:
            while (seat := self._round.turn) is not None:
                moves: list[Move] = []
                while self._round.turn == seat:
                    moves.append(self._player.move() if seat == _PLAYER else self._bot_move(seat))
                    self._save()
                show([turn_taken(self._names[seat], moves, self._faces)])
            print()
            settled = self._settle()
            self._offer_review()
        except Quit:
            pass
        if self._record:
            print(printable(f"Your record of the round is in {self._record}."))
        return settled

    def _bot_move(self, seat: int) -> Move:
        ask = self._solver.suggest_discard if self._round.has_drawn else self._solver.suggest_draw
        return self._round.follow(ask(**self._round.view(), options={"level": self._level, "seed": self._seed + seat}))

    def _save(self) -> None:
        """Called after every move, so that the record is kept even if the game is interrupted."""
        if self._record:
            try:
                self._round.save(self._record, _PLAYER)
            except OSError as error:
                raise fail(printable(f"cannot write {self._record}: {error.strerror}"), BAD_INPUT) from None

    def _settle(self) -> ScoreRoundResponse | None:
        outcomes = self._round.outcomes
        if OUTCOME_UNSPECIFIED in outcomes:
            show([Text("The round has reached the turn limit, or has no tile left to draw. Nobody scores.")])
            return None
        was_declared = OUTCOME_WON in outcomes and OUTCOME_LOST in outcomes
        seats = []
        for seat, outcome in enumerate(outcomes):
            view = self._round.view(seat)
            shows_hand = was_declared and outcome in (OUTCOME_WON, OUTCOME_LOST)
            tiles = view["tiles"] if shows_hand else []
            seats.append({"outcome": outcome, "tiles": tiles, "had_no_turn": view["table"].turns_taken == 0})
        settled = self._solver.score_round(rules=self._rules, wild=self._wild, seats=seats, language=self._language)
        show(scores(self._names, settled.seats, outcomes, self._faces))
        return settled

    def _offer_review(self) -> None:
        print()
        if confirm("Review your moves?", default=True):
            print()
            review = self._solver.review_round(**self._round.record(_PLAYER), language=self._language)
            show(reviewed_round(review, self._faces, "net-points"))
