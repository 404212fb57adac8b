"""A match on mirrored deals: each deal is played once with the player in each seat, and the rival in all the others."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from rummy_solver import _native
from rummy_solver._methods import refusals
from rummy_solver.arena.runner import Runner, seed_ranges
from rummy_solver.arena.scores import Calibration, Estimate

_CHUNK_DEALS = 25


class Log(NamedTuple):
    """The player's results for each deal of a chunk, and forecasts for each discard."""

    net_points: list[float]
    wins: list[float]
    penalties: list[float]
    win_forecasts: list[tuple[float, bool]]
    feed_forecasts: list[tuple[float, bool]]
    value_errors: list[float]
    match_forecasts: list[tuple[float, bool]]


@dataclass(frozen=True)
class Match:
    """The players and the game. `rules` is a serialized `Rules`. Weights replace a side's built-in ones.

    With `pool_limit` or `match_deals`, each deal is a whole pool or deals match.
    """

    player: str
    rival: str
    rules: bytes = b""
    seats: int = 2
    weights: bytes | None = None
    rival_weights: bytes | None = None
    pool_limit: int = 0
    match_deals: int = 0

    def play(self, seeds: tuple[int, int]) -> Log:
        """Play one deal for each seed of a half-open range."""
        sides = [(self.player, self.weights), (self.rival, self.rival_weights)]
        with refusals():
            return Log(*_native.play_deals(self.rules, sides, self.seats, (self.pool_limit, self.match_deals), seeds))

    def logs(self, runner: Runner, first_seed: int, deals: int) -> Iterator[Log]:
        """Play `deals` deals, a chunk at a time."""
        return runner.map(self.play, seed_ranges(first_seed, deals, _CHUNK_DEALS))


@dataclass(frozen=True)
class Result:
    """The player's results per round, or per match. A deal's rounds are related, so each deal is one sample."""

    deals: int
    net_points: Estimate
    wins: Estimate
    penalty: Estimate
    win_probability: Calibration | None
    feed_risk: Calibration | None
    # The net points stated at the first discard of a round, less those that came.
    value_error: Estimate | None
    # The chances that `ScoreMatch` gives between rounds.
    match_chances: Calibration | None

    @classmethod
    def of(cls, logs: Iterable[Log]) -> "Result":
        """Sum up the logs of two or more deals."""
        whole = Log(*([item for part in parts for item in part] for parts in zip(*logs, strict=True)))
        return cls(
            deals=len(whole.wins),
            net_points=Estimate.of(whole.net_points),
            wins=Estimate.of(whole.wins),
            penalty=Estimate.of(whole.penalties),
            win_probability=Calibration.of(whole.win_forecasts),
            feed_risk=Calibration.of(whole.feed_forecasts),
            value_error=Estimate.of(whole.value_errors) if len(whole.value_errors) > 1 else None,
            match_chances=Calibration.of(whole.match_forecasts),
        )
