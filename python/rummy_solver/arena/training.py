"""Self-play and fitting, alternately: each generation plays with the weights from the previous one."""

import math
from collections import deque
from collections.abc import Iterator
from functools import partial

import numpy as np
from threadpoolctl import threadpool_limits

from rummy_solver import _native
from rummy_solver.arena.network import Floats, Network
from rummy_solver.arena.runner import Runner, seed_ranges
from rummy_solver.v1.rules_pb2 import Rules

_CHUNK_ROUNDS = 250
# In these first generations the weights play too badly to finish a round, so a baseline moves for them.
_UNTRAINED_GENERATIONS = 2
# Each row is used for this many generations, once in each.
_REPLAYED_GENERATIONS = 6
# The weights of every so many generations join the rivals.
_RIVAL_GENERATIONS = 40
_BATCH_ROWS = 1024
_FIRST_RATE, _LAST_RATE = 6e-4, 1e-5
# Which of each network's outputs are chances: first for the value network, then for the opponent model.
_CHANCES = ([0, 1, *range(5, 13)], [0, 1, 2])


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
    replays: list[deque[Floats]] = [deque(maxlen=_REPLAYED_GENERATIONS) for _ in networks]
    for generation in range(generations):
        is_untrained = start is None and generation < _UNTRAINED_GENERATIONS
        play = partial(_self_play, preset, _file(networks), tuple(past), is_untrained)
        lessons = runner.map(play, seed_ranges(int(rng.integers(2**62)), rounds, _CHUNK_ROUNDS))
        rate = _LAST_RATE + (_FIRST_RATE - _LAST_RATE) * math.cos(math.pi / 2 * generation / generations) ** 2
        for network, replay, chunks in zip(networks, replays, zip(*lessons, strict=True), strict=True):
            replay.append(np.frombuffer(b"".join(chunks), "<f4").reshape(-1, network.inputs + network.outputs + 1))
            _fit(network, np.concatenate(replay), rate, rng)
        if (generation + 1) % _RIVAL_GENERATIONS == 0:
            past.append(_file(networks))
        yield _file(networks)


def _start_from(file: bytes, networks: list[Network]) -> None:
    floats: Floats = np.frombuffer(_native.weights_in(file), "<f4")
    for network in networks:
        floats = network.start_from(floats)


def _file(networks: list[Network]) -> bytes:
    return _native.weights_header() + b"".join(network.to_bytes() for network in networks)


def _self_play(
    preset: str, weights: bytes, past: tuple[bytes, ...], is_untrained: bool, seeds: tuple[int, int]
) -> tuple[bytes, bytes]:
    return _native.self_play(Rules(preset=preset).SerializeToString(), seeds, weights, list(past), is_untrained)


def _fit(network: Network, rows: Floats, rate: float, rng: np.random.Generator) -> None:
    order = rng.permutation(len(rows))
    # One thread sums in one order, so the result does not depend on the number of cores.
    with threadpool_limits(1):
        for batch in np.array_split(order, max(1, len(rows) // _BATCH_ROWS)):
            network.learn(rows[batch], rate)
