"""`make strength`: plays every match behind docs/strength.md, and rewrites its tables and chart.

Each finished chunk is kept under target/, so a run can stop and resume. Chunks are filed by how the players play, so a
change to the weights or the search starts those matches afresh.
"""

import hashlib
import json
import re
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from benches.strength_chart import chart
from rummy_solver._requests import serialized
from rummy_solver.arena.match import Log, Match, Result
from rummy_solver.arena.runner import Runner, open_runner
from rummy_solver.arena.scores import Calibration
from rummy_solver.cli.drawing.arena import tracked
from rummy_solver.v1.rules_pb2 import Rules

ROOT = Path(__file__).parent.parent
PAGE, CHART, KEPT = ROOT / "docs/strength.md", ROOT / "docs/strength.svg", ROOT / "target/strength"
# Tuning uses seeds below this, and training draws 64-bit seeds at random.
FIRST_SEED = 1_000_000_000
PRESETS = ("tiles", "cards13")
FULL_TABLE = {"tiles": 4, "cards13": 6}
POOL, POOL_PLAYER = {"pool_limit": 101}, "club:match:drops"
STRICT = {"decks": 3, "triples": True, "long_sequence": 4, "max_meld_jokers": 1, "joker_melds": False}
OTHER_TABLES: dict[str, tuple[dict[str, Any], int]] = {
    "`tiles`, four players": ({"preset": "tiles"}, 4),
    "`cards13`, four players": ({"preset": "cards13"}, 4),
    "`tiles`, one deck": ({"preset": "tiles", "decks": 1}, 2),
    "`cards13`, three decks": ({"preset": "cards13", "decks": 3, "printed_jokers": 3}, 2),
    "`cards13`, strict": ({"preset": "cards13", **STRICT}, 2),
}


class Row(NamedTuple):
    player: str
    rival: str
    deals: int


@dataclass
class Study:
    """Plays matches on request, each only once."""

    runner: Runner
    results: dict[tuple[Match, int], Result] = field(default_factory=dict)

    def play(self, row: Row, rules: Any, seats: int = 2, **contest: Any) -> Result:
        match = Match(row.player, row.rival, serialized(Rules, rules), seats, **contest)
        if (match, row.deals) not in self.results:
            started = time.process_time()
            result = self.results[match, row.deals] = Result.of(self._logs(match, row.deals))
            spent = f"{time.process_time() - started:.0f} s"
            print(*row, rules, seats, contest, points(result), wins(result), spent, sep=" | ", file=sys.stderr)
        return self.results[match, row.deals]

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


def gap(scores: Calibration | None) -> str:
    assert scores
    return f"{scores.mean_gap:.3f}"


def table(headings: list[str], rows: list[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [headings, ["---"] * len(headings), *rows])


def by_preset(headings: list[str], rows: Sequence[Row], cells: Callable[[str, Row], list[str]]) -> str:
    """A table with a row for each pairing, and the same columns for each preset."""
    columns = [f"`{preset}`: {heading}" for preset in PRESETS for heading in headings]
    lines = [
        [f"`{row.player}`", f"`{row.rival}`", f"{row.deals:,}", *(c for preset in PRESETS for c in cells(preset, row))]
        for row in rows
    ]
    return table(["Player", "Rival", "Deals", *columns], lines)


def heads_up(study: Study, rows: Sequence[Row]) -> str:
    def cells(preset: str, row: Row) -> list[str]:
        result = study.play(row, preset)
        return [points(result), wins(result)]

    return by_preset(["net points", "wins"], rows, cells)


def fair_shares(study: Study) -> str:
    def cells(preset: str, row: Row) -> list[str]:
        tables = {seats: study.play(row, preset, seats).wins for seats in (2, FULL_TABLE[preset])}
        return [f"{seats * share.mean:.2f} ± {seats * share.margin:.2f}" for seats, share in tables.items()]

    return by_preset(["two seats", "full table"], [Row("beginner", "club", 400), Row("casual", "club", 400)], cells)


def calibration(study: Study, rows: Sequence[Row]) -> str:
    def cells(preset: str, row: Row) -> list[str]:
        result = study.play(row, preset)
        return [gap(result.win_probability), gap(result.feed_risk)]

    return by_preset(["win", "feed"], rows, cells)


def with_drops(study: Study) -> str:
    games: list[tuple[str, int, Row, dict[str, int]]] = [
        ("Points", 6, Row("club:drops", "club", 300), {}),
        ("101 pool", 2, Row(POOL_PLAYER, "club:fewest-points:drops", 1500), POOL),
        ("101 pool", 6, Row(POOL_PLAYER, "club:fewest-points:drops", 200), POOL),
        ("Two deals", 2, Row(POOL_PLAYER, "club:drops", 1500), {"match_deals": 2}),
    ]
    lines = []
    for name, seats, row, contest in games:
        result = study.play(row, "cards13", seats, **contest)
        figure = f"wins {wins(result)}" if contest else f"{points(result)} net points"
        lines.append([name, str(seats), f"`{row.player}`", f"`{row.rival}`", f"{row.deals:,}", figure])
    return table(["Game", "Seats", "Player", "Rival", "Deals", "Result"], lines)


def match_chances(study: Study) -> str:
    pools = {2: 1500, 3: 800, 4: 500, 5: 400, 6: 300}
    results = [study.play(Row(POOL_PLAYER, POOL_PLAYER, n), "cards13", seats, **POOL) for seats, n in pools.items()]
    rows = [["Pools", *(f"{n:,}" for n in pools.values())], ["Gap", *(gap(each.match_chances) for each in results)]]
    return table(["Seats", *map(str, pools)], rows)


def other_tables(study: Study) -> str:
    rows = [
        [name, points(study.play(Row("club", "min-distance", 2000 // seats), rules, seats))]
        for name, (rules, seats) in OTHER_TABLES.items()
    ]
    return table(["Table", "Net points"], rows)


def sections(study: Study) -> Iterator[tuple[str, str]]:
    club = Row("club", "min-distance", 4000)
    field = [Row("expert", "min-distance", 2000), club, Row("most-outs", "min-distance", 10000)]
    yield "headline", heads_up(study, field)
    bars = {preset: {row.player: study.play(row, preset).net_points for row in field} for preset in PRESETS}
    CHART.write_text(chart(bars), encoding="utf-8")
    yield "chances", match_chances(study)
    yield "calibration", calibration(study, [Row("club", "club", 4000), club])
    yield "shares", fair_shares(study)
    yield "levels", heads_up(study, [Row("expert", "club", 2000), Row("club", "club:no-inference", 3000)])
    yield "drops", with_drops(study)
    yield "tables", other_tables(study)


def main() -> None:
    with open_runner() as runner:
        for name, text in sections(Study(runner)):
            between_marks = re.compile(rf"(?<=<!-- {name} -->\n).*?(?=<!-- end -->)", re.DOTALL)
            page, found = between_marks.subn(text + "\n", PAGE.read_text(encoding="utf-8"), count=1)
            assert found == 1, f"{PAGE.name} has no place for the table {name!r}"
            PAGE.write_text(page, encoding="utf-8")


if __name__ == "__main__":
    main()
