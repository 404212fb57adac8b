"""Self-play and fitting, alternately: each generation plays with the weights from the previous one."""

import math
from collections import deque
from collections.abc import Iterator
from functools import partial

import numpy as np
from threadpoolctl import threadpool_limits

from rummy_solver import _native
from rummy_solver.arena.calibration import correction
from rummy_solver.arena.match import Match
from rummy_solver.arena.network import Floats, Network
from rummy_solver.arena.runner import Runner, seed_ranges
from rummy_solver.v1.rules_pb2 import Rules

_CHUNK_ROUNDS = 100
# In these first generations the weights play too badly to finish a round, so a baseline moves for them.
_UNTRAINED_GENERATIONS = 2
# Each row is used for this many generations, once in each.
_REPLAYED_GENERATIONS = 6
# The weights of every so many generations join the rivals.
_RIVAL_GENERATIONS = 40
_BATCH_ROWS = 1024
_FIRST_RATE, _LAST_RATE = 1e-3, 1e-5
# Which of each network's outputs are chances: first for the value network, then for the opponent model.
_CHANCES = ([0, 1, *range(5, 13)], [0, 1, 2])
_WIN_OUTPUT = 0


def train(
    preset: str, generations: int, rounds: int, seed: int, runner: Runner, start: bytes | None = None
) -> Iterator[bytes]:
    """Yield the weights file after each generation of `rounds` rounds. The runner has no effect on it.

    `start` is a file from `read_weights`. Training begins with its weights, and it is one of the rivals.
    """
    rng = np.random.default_rng(seed)
    networks = [Network(*shape, rng) for shape in zip(_native.network_shapes(), _CHANCES, strict=True)]
    if start is not None:
        _start_from(start, networks)
    past = [] if start is None else [start]
    value, reading = networks
    replay: deque[tuple[bytes, bytes, bytes]] = deque(maxlen=_REPLAYED_GENERATIONS * math.ceil(rounds / _CHUNK_ROUNDS))
    for generation in range(generations):
        is_untrained = start is None and generation < _UNTRAINED_GENERATIONS
        play = partial(_self_play, preset, _file(networks), tuple(past), is_untrained)
        replay.extend(runner.map(play, seed_ranges(int(rng.integers(2**62)), rounds, _CHUNK_ROUNDS)))
        rate = _LAST_RATE + (_FIRST_RATE - _LAST_RATE) * math.cos(math.pi / 2 * generation / generations) ** 2
        values, pairs, readings = (b"".join(chunks) for chunks in zip(*replay, strict=True))
        _fit(value, values, pairs, rate, rng)
        _fit(reading, readings, b"", rate, rng)
        if (generation + 1) % _RIVAL_GENERATIONS == 0:
            past.append(_file(networks))
        if generation == generations - 1 and not is_untrained:
            _calibrate(preset, networks, runner, int(rng.integers(2**62)), 2 * rounds)
        yield _file(networks)


def _calibrate(preset: str, networks: list[Network], runner: Runner, seed: int, deals: int) -> None:
    """Self-play has weak rivals too, and learns from its own estimates, so its chances run a little high."""
    weights = _file(networks)
    match = Match("club", "club", Rules(preset=preset).SerializeToString(), weights=weights, rival_weights=weights)
    forecasts = [forecast for log in match.logs(runner, seed, deals) for forecast in log.win_forecasts]
    networks[0].rescale(_WIN_OUTPUT, *correction(forecasts))


def _start_from(file: bytes, networks: list[Network]) -> None:
    floats: Floats = np.frombuffer(_native.weights_in(file), "<f4")
    for network in networks:
        floats = network.start_from(floats)


def _file(networks: list[Network]) -> bytes:
    return _native.weights_header() + b"".join(network.to_bytes() for network in networks)


def _self_play(
    preset: str, weights: bytes, past: tuple[bytes, ...], is_untrained: bool, seeds: tuple[int, int]
) -> tuple[bytes, bytes, bytes]:
    return _native.self_play(Rules(preset=preset).SerializeToString(), seeds, weights, list(past), is_untrained)


def _fit(network: Network, single_rows: bytes, paired_rows: bytes, rate: float, rng: np.random.Generator) -> None:
    width = network.inputs + network.outputs + 1
    rows = np.frombuffer(single_rows, "<f4").reshape(-1, width)
    pairs = np.frombuffer(paired_rows, "<f4").reshape(-1, 2, width)
    steps = math.ceil((len(rows) + 2 * len(pairs)) / _BATCH_ROWS)
    # One thread sums in one order, so the result does not depend on the number of cores.
    with threadpool_limits(1):
        row_order, pair_order = rng.permutation(len(rows)), rng.permutation(len(pairs))
        for step in range(steps):
            network.learn(rows[row_order[step::steps]], rate, pairs[pair_order[step::steps]])
