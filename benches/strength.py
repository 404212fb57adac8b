"""`make strength`: plays every match behind docs/strength.md, and rewrites its tables and chart.

Each finished chunk is kept under target/, so a run can stop and resume. Chunks are filed by how the players play, so a
change to the weights or the search starts those matches afresh.
"""

import hashlib
import json
import re
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from statistics import correlation, fmean
from typing import Any

from benches.strength_chart import chart
from rummy_solver import Round, Solver
from rummy_solver._requests import serialized
from rummy_solver.arena.match import Log, Match, Result
from rummy_solver.arena.runner import Runner, open_runner
from rummy_solver.arena.scores import Calibration, Estimate
from rummy_solver.cli.drawing.arena import tracked
from rummy_solver.v1.rules_pb2 import Rules
from tests.support.rounds import played_out

ROOT = Path(__file__).parent.parent
PAGE, CHART, KEPT = ROOT / "docs/strength.md", ROOT / "docs/strength.svg", ROOT / "target/strength"
RIVALS = ROOT / "benches/rivals"
# Tuning uses seeds below this, and training draws 64-bit seeds at random.
FIRST_SEED = 1_000_000_000
REVIEWED_ROUNDS = 1500
PRESETS = ("tiles", "cards13")
BASELINES = ("min-distance", "most-outs", "min-points")
STRICT = {"decks": 3, "triples": True, "long_sequence": 4, "max_meld_jokers": 1, "joker_melds": False}
SIDE_TABLES: dict[str, tuple[dict[str, Any], int]] = {
    "`tiles`, four players": ({"preset": "tiles"}, 4),
    "`cards13`, four players": ({"preset": "cards13"}, 4),
    "`tiles`, one deck": ({"preset": "tiles", "decks": 1}, 2),
    "`cards13`, three decks": ({"preset": "cards13", "decks": 3, "printed_jokers": 3}, 2),
    "`cards13`, strict": ({"preset": "cards13", **STRICT}, 2),
}


@dataclass
class Study:
    """Plays matches on request, each only once."""

    runner: Runner
    results: dict[tuple[Match, int], Result] = field(default_factory=dict)

    def play(self, player: str, rival: str, rules: Any, deals: int, seats: int = 2, **contest: Any) -> Result:
        """A rival whose name starts with `old ` has the first release's weights. `rules` is then a preset."""
        old_weights = (RIVALS / f"{rules}.bin").read_bytes() if rival.startswith("old ") else None
        game = serialized(Rules, rules)
        match = Match(player, rival.removeprefix("old "), game, seats, rival_weights=old_weights, **contest)
        if (match, deals) not in self.results:
            started = time.process_time()
            result = self.results[match, deals] = Result.of(self._logs(match, deals))
            spent = f"{time.process_time() - started:.0f} s"
            print(player, rival, rules, seats, contest, points(result), wins(result), spent, sep=" | ", file=sys.stderr)
        return self.results[match, deals]

    def _logs(self, match: Match, deals: int) -> Iterator[Log]:
        # The forecasts of a few deals change with any change in how either side plays.
        samples = [side.play((0, 2)) for side in (match, replace(match, player=match.rival, rival=match.player))]
        path = KEPT / f"{hashlib.sha256(repr((match, samples)).encode()).hexdigest()[:16]}.jsonl"
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a+b") as kept:
            kept.seek(0)
            # A line that a stop cut short is dropped.
            lines = [line for line in kept if line.endswith(b"\n")]
            kept.truncate(sum(map(len, lines)))
            done = 0
            for line in lines:
                if done < deals:
                    log = Log(*json.loads(line))
                    done += len(log.wins)
                    yield log
            rest = match.logs(self.runner, FIRST_SEED + done, deals - done)
            for log in tracked(rest, deals - done, f"{match.player} against {match.rival}", lambda log: len(log.wins)):
                kept.write(json.dumps(log).encode() + b"\n")
                yield log


def points(result: Result) -> str:
    return f"{round(result.net_points.mean, 2) or 0:+.2f} ± {result.net_points.margin:.2f}"


def wins(result: Result) -> str:
    return f"{100 * result.wins.mean:.1f}% ± {100 * result.wins.margin:.1f}"


def table(headings: list[str], rows: list[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [headings, ["---"] * len(headings), *rows])


def by_preset(study: Study, pairings: list[tuple[str, str, int]]) -> str:
    rows = []
    for player, rival, deals in pairings:
        results = [study.play(player, rival, preset, deals) for preset in PRESETS]
        rows.append([f"`{player}`", f"`{rival}`", f"{deals:,}", *(f(r) for r in results for f in (points, wins))])
    columns = [f"`{preset}`: {figure}" for preset in PRESETS for figure in ("net points", "wins")]
    return table(["Player", "Rival", "Deals", *columns], rows)


def calibration(study: Study, pairings: list[tuple[str, str, int]]) -> str:
    def cells(scores: Calibration | None) -> list[str]:
        assert scores
        return [f"{scores.mean_gap:.3f}", f"{scores.brier:.3f} ({scores.base_rate_brier:.3f})"]

    rows = []
    for player, rival, deals in pairings:
        for preset in PRESETS:
            result = study.play(player, rival, preset, deals)
            names = [f"`{name}`" for name in (preset, player, rival)]
            rows.append([*names, *cells(result.win_probability), *cells(result.feed_risk)])
    columns = [f"{forecast}: {score}" for forecast in ("Win", "Feed") for score in ("gap", "Brier (base rate)")]
    return table(["Rules", "Player", "Rival", *columns], rows)


def against_old(study: Study) -> str:
    pool, guarded, matching = {"pool_limit": 101}, "old club:fewest-points:drops", "club:match:drops"
    games: list[tuple[str, str, str, int, int, dict[str, int]]] = [
        ("101 pool", matching, guarded, 6, 1200, pool),
        ("101 pool", matching, guarded, 2, 6000, pool),
        ("Two deals", matching, "old club:drops", 2, 10000, {"match_deals": 2}),
        ("Points", "club:drops", "old club:drops", 6, 2000, {}),
        ("Points", "club:drops", "old club:drops", 2, 10000, {}),
    ]
    rows = []
    for name, player, rival, seats, deals, contest in games:
        result = study.play(player, rival, "cards13", deals, seats, **contest)
        figures = [wins(result), f"{1 / seats:.1%}", "" if contest else points(result)]
        rows.append([name, str(seats), f"`{player}`", f"`{rival}`", f"{deals:,}", *figures])
    return table(["Game", "Seats", "Player", "Rival", "Deals", "Wins", "Par", "Net points"], rows)


def six_seat_forecasts(study: Study) -> str:
    rows = []
    for rival, deals in (("old club:drops", 2000), ("club:drops", 1000)):
        result = study.play("club:drops", rival, "cards13", deals, 6)
        assert result.value_error
        assert result.win_probability
        excess = f"{result.value_error.mean:+.1f} ± {result.value_error.margin:.1f}"
        rows.append([f"`{rival}`", excess, f"{result.win_probability.mean_gap:.3f}"])
    return table(["Rival", "Net points stated at the first discard, less the result", "Win: gap"], rows)


def sections(study: Study) -> Iterator[tuple[str, str]]:
    yield "matches", against_old(study)
    yield "forecasts", six_seat_forecasts(study)
    yield "old", by_preset(study, [("expert", "old expert:unpruned", 4000), ("club", "old club", 15000)])
    expert, look_ahead = ("expert", "min-distance", 4000), ("expert", "club", 4000)
    field = [expert, ("expert:win", "min-distance", 2000)]
    field += [(player, "min-distance", 6000) for player in ("club", "casual", "beginner")]
    field += [(baseline, "min-distance", 20000) for baseline in BASELINES[1:]]
    yield "headline", by_preset(study, field)
    bars: dict[str, dict[str, Estimate]] = {
        preset: {p: study.play(p, rival, preset, deals).net_points for p, rival, deals in field if ":" not in p}
        for preset in PRESETS
    }
    CHART.write_text(chart(bars), encoding="utf-8")
    steps = [("casual", "beginner", 1000), ("club", "casual", 6000), look_ahead, ("club", "club:no-inference", 8000)]
    yield "levels", by_preset(study, steps)
    yield "calibration", calibration(study, [expert, look_ahead, ("club", "min-points", 2000)])
    side = [
        [name, *(points(study.play("club", rival, rules, 2000 // seats, seats)) for rival in BASELINES)]
        for name, (rules, seats) in SIDE_TABLES.items()
    ]
    yield "side", table(["Table", *(f"`{rival}`" for rival in BASELINES)], side)
    yield "luck", table(["Rules", "Mean luck", "Mean loss", "Share of the result"], [luck(name) for name in PRESETS])


def luck(preset: str) -> list[str]:
    """Reviews of rounds between two casual players. The share is how much of the result's variance is explained."""
    solver, lucks, losses, results = Solver(), [], [], []
    for seed in range(FIRST_SEED, FIRST_SEED + REVIEWED_ROUNDS):
        round = played_out(Round(rules=preset, seed=seed), level="casual")
        review = solver.review_round(**round.record(0), options={"level": "club"})
        lucks.append(review.total_luck)
        losses.append(review.total_loss)
        results.append(round.points[1] - round.points[0])
    share = correlation([luck - loss for luck, loss in zip(lucks, losses, strict=True)], results) ** 2
    mean_luck = Estimate.of(lucks)
    return [f"`{preset}`", f"{mean_luck.mean:+.2f} ± {mean_luck.margin:.2f}", f"{fmean(losses):.2f}", f"{share:.0%}"]


def main() -> None:
    with open_runner() as runner:
        for name, text in sections(Study(runner)):
            between_marks = re.compile(rf"(?<=<!-- {name} -->\n).*?(?=<!-- end -->)", re.DOTALL)
            page, found = between_marks.subn(text + "\n", PAGE.read_text(encoding="utf-8"), count=1)
            assert found == 1, f"{PAGE.name} has no place for the table {name!r}"
            PAGE.write_text(page, encoding="utf-8")


if __name__ == "__main__":
    main()
