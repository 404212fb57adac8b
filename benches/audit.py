"""`make bench-audit`: `rummy-solver audit` must judge 100,000 rows in 10 s, and a million in the same memory."""

import csv
import json
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from itertools import cycle, islice
from pathlib import Path
from typing import Any, TextIO

import psutil

from benches.harness import SHAPES, WILD, print_table
from rummy_solver import Solver
from tests.support.serving import COMMAND, Server, environment

FEW, MANY = 100_000, 1_000_000
DISTINCT_SHOWS = 10_000
MOST_SECONDS = 10
MOST_GROWTH_MB = 5

Show = dict[str, Any]


def shows() -> Iterator[Show]:
    """Hands of each shape in four groups, with the solver's own verdict as the one to expect."""
    rng, solver = random.Random(0), Solver()
    for number, shape in zip(range(DISTINCT_SHOWS), cycle(SHAPES.values())):
        tiles = shape(rng, 14)
        layout = [tiles[:3], tiles[3:6], tiles[6:9], tiles[9:]]
        reply = solver.check_declaration(layout=layout, wild=str(WILD))
        yield dict(id=number, wild=WILD, layout=layout, valid=reply.valid, points=reply.arrangement.points)


def write_csv(file: TextIO, rows: Iterable[Show]) -> None:
    writer = csv.DictWriter(file, ["id", "wild", "layout", "valid", "points"])
    writer.writeheader()
    writer.writerows(row | {"layout": " / ".join(map(" ".join, row["layout"]))} for row in rows)


def write_json(file: TextIO, rows: Iterable[Show]) -> None:
    file.writelines(f"{json.dumps(row)}\n" for row in rows)


def measure(log: Path, flags: list[str]) -> tuple[float, float, float]:
    """The command's seconds on the clock and on a processor, start-up included, and its peak resident memory in MB."""
    command = [*COMMAND, "audit", str(log), "--expect-valid", "valid", "--expect-points", "points", *flags]
    peak, busy, start = 0, 0.0, time.perf_counter()
    with psutil.Popen(command, env=environment(), stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
        # Sampled, because the peak that the system reports for a child includes its parent's memory before `exec`.
        while process.poll() is None:
            peak = max(peak, process.memory_info().rss)
            busy = sum(process.cpu_times()[:2])
            time.sleep(0.01)
        assert process.returncode == 0, process.stderr.read()
    return time.perf_counter() - start, busy, peak / 1e6


def main() -> None:
    distinct, table, is_met = list(shows()), [], True
    with tempfile.TemporaryDirectory() as folder, Server() as server:
        log = Path(folder, "log")
        cases: list[tuple[str, Callable[[TextIO, Iterable[Show]], None], list[str]]] = [
            ("CSV", write_csv, []),
            ("JSON Lines", write_json, []),
            ("CSV, with `--server`", write_csv, ["--server", server.address]),
        ]
        for name, write, flags in cases:
            seconds, peaks = {}, {}
            for count in (FEW, MANY):
                with log.open("w", newline="") as file:
                    write(file, islice(cycle(distinct), count))
                seconds[count], busy, peaks[count] = measure(log, flags)
                figures = (
                    f"{seconds[count]:.1f}",
                    f"{busy:.1f}",
                    f"{count / seconds[count]:,.0f}",
                    f"{peaks[count]:.1f}",
                )
                table.append([name, f"{count:,}", *figures])
            is_met &= seconds[FEW] <= MOST_SECONDS and peaks[MANY] - peaks[FEW] <= MOST_GROWTH_MB
    print_table(["Log", "Rows", "Seconds", "Processor seconds", "Rows a second", "Peak memory, MB"], table)
    target = f"{FEW:,} rows in at most {MOST_SECONDS} s, and {MANY:,} in at most {MOST_GROWTH_MB} MB more"
    print(f"{target}: {'met' if is_met else 'missed'}")
    sys.exit(not is_met)


if __name__ == "__main__":
    main()
