"""Times the same requests natively and as WebAssembly in Node. The two take turns, and each keeps its median."""

import json
import statistics
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benches.harness import hands, played, print_table
from rummy_solver import Round, _native
from rummy_solver.v1.advice_pb2 import Level
from rummy_solver.v1.solver_pb2 import ArrangeHandRequest, SuggestDiscardRequest

ROUNDS = 20
TURNS = 7


def positions() -> Iterator[dict[str, Any]]:
    """Each position after a draw, in seeded rounds under both presets."""
    for seed in range(ROUNDS):
        round = Round(seed=seed, rules={"preset": ["tiles", "cards13"][seed % 2]})
        yield from (view for _, view in played(round, "club") if round.has_drawn)


def hints(views: list[dict[str, Any]], level: Level) -> list[bytes]:
    return [SuggestDiscardRequest(**view, options={"level": level}).SerializeToString() for view in views]


def native_seconds(method: str, requests: list[bytes]) -> float:
    start = time.perf_counter()
    for request in requests:
        _native.call(method, request)
    return time.perf_counter() - start


def wasm_seconds(node: subprocess.Popen[str], method: str, requests: list[bytes]) -> float:
    assert node.stdout
    print(json.dumps({"method": method, "requests": [each.hex() for each in requests]}), file=node.stdin, flush=True)
    return float(node.stdout.readline())


def row(node: subprocess.Popen[str], name: str, method: str, requests: list[bytes]) -> list[str]:
    turns = [(native_seconds(method, requests), wasm_seconds(node, method, requests)) for _ in range(TURNS)]
    native, wasm = (statistics.median(seconds) / len(requests) * 1e6 for seconds in zip(*turns, strict=True))
    return [name, f"{len(requests):,}", f"{native:,.1f}", f"{wasm:,.1f}", f"{wasm / native:.2f}"]


def main() -> None:
    views = list(positions())
    arrangements = [ArrangeHandRequest(**hand).SerializeToString() for hand in hands("random", 5000)]
    command = ["node", str(Path(__file__).with_suffix(".mjs"))]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as node:
        rows = [
            row(node, "ArrangeHand", "ArrangeHand", arrangements),
            row(node, "SuggestDiscard: CLUB", "SuggestDiscard", hints(views, Level.LEVEL_CLUB)),
            row(node, "SuggestDiscard: EXPERT", "SuggestDiscard", hints(views, Level.LEVEL_EXPERT)),
            row(node, "SuggestDiscard: MASTER", "SuggestDiscard", hints(views[::20], Level.LEVEL_MASTER)),
        ]
    print_table(["Call", "Requests", "Native, µs", "WebAssembly, µs", "Ratio"], rows)


if __name__ == "__main__":
    main()
