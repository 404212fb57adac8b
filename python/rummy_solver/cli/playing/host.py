"""Runs a round or a match: the bots' turns, the scores, the standings and the reviews."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rich.text import Text

from rummy_solver._calls import Calls
from rummy_solver._requests import as_keywords
from rummy_solver.cli.connection import printable
from rummy_solver.cli.drawing import Faces, reviewed_round, show
from rummy_solver.cli.drawing.round import scores, turn_taken
from rummy_solver.cli.drawing.screen import counted
from rummy_solver.cli.drawing.standings import standings
from rummy_solver.cli.match_options import objective_of
from rummy_solver.cli.playing import saving
from rummy_solver.cli.playing.player import Player
from rummy_solver.cli.playing.prompt import confirm
from rummy_solver.round import Round
from rummy_solver.v1.round_pb2 import Move, RoundResult, SeatScore
from rummy_solver.v1.rules_pb2 import Rules

_PLAYER = 0


@dataclass
class Host:
    """The player has seat 0. Each round of a match takes the next seed. Leaving early raises `Quit`."""

    solver: Calls
    rules: Rules
    bots: int
    bot_options: dict[str, Any]
    seed: int
    record: Path | None
    language: str
    last_scores: list[SeatScore] = field(default_factory=list)

    @property
    def _names(self) -> list[str]:
        return ["You", *(f"Bot {seat}" for seat in range(1, self.bots + 1))]

    def play_round(self) -> None:
        round = Round(rules=self.rules, players=self.bots + 1, seed=self.seed)
        try:
            self._play(round, self.seed, self.record)
            self._offer_review(round)
        finally:
            _name_record(self.record)

    def play_match(self, pool_limit: int, deals: int) -> None:
        """A pool does not go on without the player."""
        table: dict[str, Any] = dict(rules=self.rules, players=self.bots + 1)
        table |= dict(dealer=Round(**table, seed=self.seed).dealer, pool_limit=pool_limit, deals=deals)
        results: list[RoundResult] = []
        match = self.solver.score_match(**table)
        while not match.winners and not match.standings[_PLAYER].eliminated:
            seed, record = self.seed + len(results), self.record and saving.numbered(self.record, len(results) + 1)
            round = Round(**as_keywords(match.next_round), seed=seed)
            try:
                results.append(self._play(round, seed, record))
                match = self.solver.score_match(**table, rounds=results)
                print()
                show(standings(self._names, match, len(results), pool_limit, deals))
                self._offer_review(round)
            finally:
                _name_record(record)

    def _play(self, round: Round, seed: int, record: Path | None) -> RoundResult:
        if seed == self.seed:
            # The solver refuses bad options now, and not after the player's first turn.
            self.solver.suggest_move(round.state(), options=self.bot_options)
        else:
            print()
        faces, names = self._faces(round), self._names
        player = Player(self.solver, round, faces, self.language)
        opponents = counted(len(round.view()["table"].opponents), f"{self.bot_options['level']} bot")
        opening = f"Seed {seed}, against {opponents}. {names[round.dealer]} dealt, and turned up "
        if record:
            saving.save(round, _PLAYER, record)
        show([Text.assemble(opening, faces.inline(round.view()["wild"]), " as the indicator.")])
        while (seat := round.turn) is not None:
            moves: list[Move] = []
            options = self.bot_options | {"seed": seed + seat}
            while round.turn == seat:
                is_bot = seat != _PLAYER
                advice = self.solver.suggest_move(round.state(), options=options) if is_bot else None
                moves.append(round.follow(advice) if advice else player.move())
                if record:  # After every move, so that the record is kept even if the game is interrupted.
                    saving.save(round, _PLAYER, record)
            show([turn_taken(names[seat], moves, faces)])
        print()
        ended = round.state(language=self.language)
        show(scores(names, ended, faces))
        self.last_scores = list(ended.scores)
        return ended.result

    def _faces(self, round: Round) -> Faces:
        return Faces(self.rules, round.view(_PLAYER)["wild"])

    def _offer_review(self, round: Round) -> None:
        print()
        if confirm("Review your moves?", default=True):
            print()
            record = round.record(_PLAYER)
            review = self.solver.review_round(**record, language=self.language)
            show(reviewed_round(review, self._faces(round), objective_of(record), details=False))


def _name_record(record: Path | None) -> None:
    if record and record.exists():
        print(printable(f"Your record of the round is in {record}."))
