"""A small dense network and its optimiser. The core does the inference; this only fits the weights."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

_MOMENTUM, _SMOOTHING, _EPSILON = 0.9, 0.999, 1e-8
_WEIGHT_DECAY = 0.1
# What the chances count for in a pair. They are many, and would leave little of the network for the points.
_PAIRED_CHANCES = 0.2


class Network:
    """ReLU layers, fitted by Adam. The outputs listed in `chances` are logits, and the rest are plain numbers."""

    def __init__(self, widths: Sequence[int], chances: Sequence[int], rng: np.random.Generator) -> None:
        self.inputs, self.outputs = widths[0], widths[-1]
        self._chances = list(chances)
        # Each layer is a row for each input and then the bias, as the core reads it.
        self._layers = [
            np.vstack([rng.normal(0, fan_in**-0.5, (fan_in, fan_out)), np.zeros(fan_out)]).astype(np.float32)
            for fan_in, fan_out in pairwise(widths)
        ]
        self._means = [np.zeros_like(layer) for layer in self._layers]
        self._squares = [np.zeros_like(layer) for layer in self._layers]
        self._steps = 0

    def start_from(self, floats: Floats) -> Floats:
        """Take the weights from the start of `floats`, and return the rest."""
        for layer in self._layers:
            stored, floats = floats[: layer.size].reshape(layer.shape), floats[layer.size :]
            # A hidden unit that is only padding keeps its random weights, since with zeros it would never learn.
            is_stored = stored.any(axis=0) | (layer is self._layers[-1])
            layer[:, is_stored] = stored[:, is_stored]
        return floats

    def to_bytes(self) -> bytes:
        """The weights, as the core reads them."""
        return b"".join(layer.astype("<f4").tobytes() for layer in self._layers)

    def rescale(self, output: int, factor: float, shift: float) -> None:
        """Multiply one output by `factor`, and then add `shift`."""
        self._layers[-1][:, output] *= factor
        self._layers[-1][-1, output] += shift

    def learn(self, rows: Floats, rate: float, pairs: Floats | None = None) -> None:
        """Take one step on rows of inputs, then targets, then a weight. A target that is NaN is unknown.

        Each of `pairs` is two such rows, of which only the difference is learned.
        """
        singles = len(rows)
        if pairs is not None:
            rows = np.concatenate([rows, pairs.reshape(-1, rows.shape[1])])
        activations = [rows[:, : self.inputs]]
        for layer in self._layers[:-1]:
            activations.append(np.maximum(activations[-1] @ layer[:-1] + layer[-1], 0))
        guess = activations[-1] @ self._layers[-1][:-1] + self._layers[-1][-1]
        guess[:, self._chances] = 0.5 + 0.5 * np.tanh(0.5 * guess[:, self._chances])
        # The gradient of cross-entropy for a chance, and of squared error for a number.
        error = np.nan_to_num(guess - rows[:, self.inputs : -1]) * (rows[:, -1:] / np.float32(len(rows)))
        paired = error[singles:].reshape(-1, 2, self.outputs)
        paired -= paired.mean(axis=1, keepdims=True)
        paired[:, :, self._chances] *= _PAIRED_CHANCES
        self._steps += 1
        for index in reversed(range(len(self._layers))):
            gradient = np.vstack([activations[index].T @ error, error.sum(axis=0)])
            if index:
                error = (error @ self._layers[index][:-1].T) * (activations[index] > 0)
            self._step(index, gradient, rate)

    def _step(self, index: int, gradient: Floats, rate: float) -> None:
        layer, mean, square = self._layers[index], self._means[index], self._squares[index]
        mean += (1 - _MOMENTUM) * (gradient - mean)
        square += (1 - _SMOOTHING) * (gradient * gradient - square)
        # The moments of a dead unit would decay into subnormal numbers, which are very slow.
        mean[np.abs(mean) < 1e-20] = 0
        np.maximum(square, 1e-24, out=square)
        unbiased = (1 - _SMOOTHING**self._steps) ** 0.5 / (1 - _MOMENTUM**self._steps)
        layer -= rate * (unbiased * mean / (np.sqrt(square) + _EPSILON) + _WEIGHT_DECAY * layer)
