"""What the benchmarks share: seeded hands and positions, the bare server, and the printing of results."""

import random
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import psutil
from rich import box
from rich.console import Console
from rich.table import Table

from rummy_solver import Round, Solver

WILD = 9
SUITS = "SHDC"
PLAIN = [f"{number}{suit}" for number in range(1, 14) for suit in SUITS if number != WILD]
JOKERS = [f"{WILD}{suit}" for suit in SUITS] * 2 + ["JK"] * 2
FULL_SET = PLAIN * 2 + JOKERS


def _many_jokers(rng: random.Random, size: int) -> list[str]:
    jokers = rng.randint(3, 6)
    return rng.sample(JOKERS, jokers) + rng.sample(PLAIN * 2, size - jokers)


def _one_suit(rng: random.Random, size: int) -> list[str]:
    suit = rng.choice(SUITS)
    return rng.sample([tile for tile in FULL_SET if tile[-1] == suit], size)


def _few_numbers(rng: random.Random, size: int) -> list[str]:
    low = rng.randint(1, 10)
    return rng.sample([f"{number}{suit}" for number in range(low, low + 4) for suit in SUITS] * 2, size)


def _duplicates(rng: random.Random, size: int) -> list[str]:
    return [tile for tile in rng.sample(PLAIN, 8) for _ in range(2)][:size]


def _nearly_won(rng: random.Random, size: int) -> list[str]:
    runs = []
    for suit, length in zip(rng.sample(SUITS, 4), (3, 3, 3, 4), strict=True):
        low = rng.randint(1, 14 - length)
        runs += [f"{number}{suit}" for number in range(low, low + length)]
    return (runs + rng.sample(PLAIN, 2))[:size]


SHAPES: dict[str, Callable[[random.Random, int], list[str]]] = {
    "random": lambda rng, size: rng.sample(FULL_SET, size),
    "many jokers": _many_jokers,
    "one suit": _one_suit,
    "few numbers": _few_numbers,
    "duplicates": _duplicates,
    "nearly won": _nearly_won,
}


def hands(shape: str, count: int, size: int = 14, seed: int = 0) -> list[dict[str, Any]]:
    """The `tiles` and `wild` of some requests, one tile a string."""
    rng = random.Random(seed)
    return [{"tiles": rng.sample(SHAPES[shape](rng, size), size), "wild": str(WILD)} for _ in range(count)]


def played(round: Round, level: str) -> Iterator[tuple[Any, dict[str, Any]]]:
    """Play a round out, giving each position with the call that advises on it."""
    solver = Solver()
    while round.turn is not None:
        ask: Any = solver.suggest_discard if round.has_drawn else solver.suggest_draw
        view = round.view()
        yield ask, view
        round.follow(ask(**view, options={"level": level}))


@contextmanager
def bare_server() -> Iterator[tuple[str, psutil.Process]]:
    command = [sys.executable, "-m", "benches.bare"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdout
        yield f"127.0.0.1:{int(process.stdout.readline())}", psutil.Process(process.pid)


def processor_seconds(process: psutil.Process) -> float:
    return sum(process.cpu_times()[:2])


def megabytes(process: psutil.Process) -> float:
    return process.memory_info().rss / 1e6


def print_table(headings: list[str], rows: list[list[str]]) -> None:
    """Print in Markdown, ready for the docs."""
    table = Table(*headings, box=box.MARKDOWN)
    for column in table.columns[1:]:
        column.justify = "right"
    for row in rows:
        table.add_row(*row)
    Console(width=120).print(table)
