"""What lasts from one round to the next: who is still in, their totals, and when the match is over."""

from collections.abc import Sequence
from typing import Any

from rich.console import RenderableType
from rich.text import Text

from rummy_solver.cli.drawing.screen import counted
from rummy_solver.cli.drawing.standings import standings
from rummy_solver.cli.match_options import advice_options
from rummy_solver.v1.round_pb2 import SeatScore

YOU = "You"


class Contest:
    """A pool, a deals match or, with neither, a single round. The person at the keyboard has the first seat."""

    def __init__(self, bots: int, pool_limit: int, deals: int) -> None:
        self._pool_limit, self._deals = pool_limit, deals
        self._totals = dict.fromkeys([YOU, *(f"Bot {seat}" for seat in range(1, bots + 1))], 0)
        self.is_match = bool(pool_limit or deals)
        self.seated = list(self._totals)
        self.rounds_played = 0

    @property
    def is_over(self) -> bool:
        """A pool does not go on without the person."""
        if self._pool_limit:
            return YOU not in self.seated or len(self.seated) == 1
        return self.rounds_played >= max(self._deals, 1)

    @property
    def totals(self) -> list[int]:
        """Those of the seated players. A single round has none."""
        return [self._totals[name] for name in self.seated] if self.is_match else []

    def options(self) -> dict[str, Any]:
        """The `Options` of advice in the next round."""
        return advice_options(self._pool_limit, self._deals and self._deals - self.rounds_played)

    def scoring(self) -> dict[str, Any]:
        """The keywords of `score_round` that say what totals count."""
        return {"scoring": "chips"} if self._deals else {"pool_limit": self._pool_limit}

    def add_round(self, scores: Sequence[SeatScore]) -> None:
        """A void round has no scores, and still counts as a deal."""
        self.rounds_played += 1
        for name, score in list(zip(self.seated, scores, strict=False)):
            self._totals[name] = score.total
            if score.eliminated:
                self.seated.remove(name)

    def drawing(self) -> list[RenderableType]:
        """The standings, leader first, and the result once there is one."""
        ranked = dict(sorted(self._totals.items(), key=lambda entry: entry[1], reverse=bool(self._deals)))
        if self._deals:
            title, heading = f"After deal {self.rounds_played} of {self._deals}", "Chips"
        else:
            title, heading = f"After {counted(self.rounds_played, 'round')} of a {self._pool_limit} pool", "Total"
        table = standings(title, heading, ranked, ranked.keys() - self.seated)
        return [table, Text(self._result(), "bold")] if self.is_over else [table]

    def _result(self) -> str:
        if self._pool_limit:
            return f"{self.seated[0]} won the pool." if len(self.seated) == 1 else "You are out of the pool."
        leaders = [name for name, total in self._totals.items() if total == max(self.totals)]
        return f"{' and '.join(leaders)} {'won' if len(leaders) == 1 else 'tied for'} the match."
