"""Runs one round: the bots' turns, the scores, the standings and the review."""

from pathlib import Path
from typing import NamedTuple

from rich.text import Text

from rummy_solver._calls import Calls
from rummy_solver.cli.connection import BAD_INPUT, fail, printable
from rummy_solver.cli.drawing import Faces, reviewed_round, show
from rummy_solver.cli.drawing.round import scores, turn_taken
from rummy_solver.cli.drawing.screen import counted
from rummy_solver.cli.playing.contest import Contest
from rummy_solver.cli.playing.player import Player
from rummy_solver.cli.playing.prompt import Quit, confirm
from rummy_solver.round import Round
from rummy_solver.v1.round_pb2 import OUTCOME_LOST, OUTCOME_UNSPECIFIED, OUTCOME_WON, Move
from rummy_solver.v1.rules_pb2 import Rules
from rummy_solver.v1.solver_pb2 import ScoreRoundResponse, SuggestDiscardResponse, SuggestDrawResponse

_PLAYER = 0


class Bots(NamedTuple):
    """How the opponents play."""

    level: str
    drop_margin: float


class Game:
    """The next round of a contest, with the player in seat 0. `seed` and `record` are those of the whole contest."""

    def __init__(
        self, solver: Calls, rules: Rules, contest: Contest, bots: Bots, seed: int, record: Path | None, language: str
    ) -> None:
        self._solver, self._rules, self._contest, self._bots, self._language = solver, rules, contest, bots, language
        self._seed, self._names, self._options = seed + contest.rounds_played, list(contest.seated), contest.options()
        if record and contest.is_match:
            record = record.parent / f"{record.stem}-{contest.rounds_played + 1}{record.suffix}"
        self._record = record
        self._round = Round(rules=rules, players=len(self._names), seed=self._seed, totals=contest.totals)
        self._wild = self._round.view()["wild"]
        self._faces = Faces(rules, self._wild)
        self._player = Player(solver, self._round, self._faces, self._options, language)
        # A round that is void or abandoned has no scores.
        self.settled: ScoreRoundResponse | None = None

    def play(self) -> bool:
        """Play to the end, and add the round to the contest. Returns false if the player quit."""
        goes_on = True
        if self._contest.rounds_played:
            print()
        else:
            self._bot_advice(_PLAYER)  # The solver refuses bad options now, and not after the player's first turn.
        self._save()
        opponents = counted(len(self._names) - 1, f"{self._bots.level} bot")
        opening = f"Seed {self._seed}, against {opponents}. {self._names[self._round.dealer]} dealt, and turned up "
        show([Text.assemble(opening, self._faces.inline(self._wild), " as the indicator.")])
        try:
            while (seat := self._round.turn) is not None:
                moves: list[Move] = []
                while self._round.turn == seat:
                    moves.append(self._player.move() if seat == _PLAYER else self._round.follow(self._bot_advice(seat)))
                    self._save()
                show([turn_taken(self._names[seat], moves, self._faces)])
            print()
            self.settled = self._settle()
            self._contest.add_round(self.settled.seats if self.settled else [])
            if self._contest.is_match:
                print()
                show(self._contest.drawing())
            self._offer_review()
        except Quit:
            goes_on = False
        if self._record:
            print(printable(f"Your record of the round is in {self._record}."))
        return goes_on

    def _bot_advice(self, seat: int) -> SuggestDrawResponse | SuggestDiscardResponse:
        ask = self._solver.suggest_discard if self._round.has_drawn else self._solver.suggest_draw
        return ask(**self._round.view(), options=self._options | self._bots._asdict() | {"seed": self._seed + seat})

    def _save(self) -> None:
        """Called after every move, so that the record is kept even if the game is interrupted."""
        if self._record:
            try:
                self._round.save(self._record, _PLAYER)
            except OSError as error:
                raise fail(f"cannot write {self._record}: {error.strerror}", BAD_INPUT) from None

    def _settle(self) -> ScoreRoundResponse | None:
        outcomes = self._round.outcomes
        if OUTCOME_UNSPECIFIED in outcomes:
            noun = self._faces.noun
            show([Text(f"The round has reached the turn limit, or has no {noun} left to draw. Nobody scores.")])
            return None
        was_declared = OUTCOME_WON in outcomes and OUTCOME_LOST in outcomes
        seats = []
        for seat, outcome in enumerate(outcomes):
            view = self._round.view(seat)
            shows_hand = was_declared and outcome in (OUTCOME_WON, OUTCOME_LOST)
            tiles = view["tiles"] if shows_hand else []
            turns, total = view["table"].turns_taken, view["table"].total
            seats.append({"outcome": outcome, "tiles": tiles, "had_no_turn": turns == 0, "total": total})
        settled = self._solver.score_round(
            rules=self._rules, wild=self._wild, seats=seats, language=self._language, **self._contest.scoring()
        )
        show(scores(self._names, settled.seats, outcomes, self._faces))
        return settled

    def _offer_review(self) -> None:
        print()
        if confirm("Review your moves?", default=True):
            print()
            review = self._solver.review_round(
                **self._round.record(_PLAYER), options=self._options, language=self._language
            )
            show(reviewed_round(review, self._faces, self._options["objective"], details=False))
