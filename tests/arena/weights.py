"""Weights files for tests."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from rummy_solver import _native

# The first release's weights, which have no header.
RELEASED = Path(__file__).parents[2] / "benches/rivals/cards13.bin"


def floats_in(path: Path) -> NDArray[np.float32]:
    return np.frombuffer(_native.weights_in(path.read_bytes()), "<f4")
