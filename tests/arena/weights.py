"""Weights files for tests."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from rummy_solver import _native

# A real file of the oldest kind: smaller networks, and no header.
RELEASED = Path(__file__).with_name("headerless.bin")


def floats_in(path: Path) -> NDArray[np.float32]:
    return np.frombuffer(_native.weights_in(path.read_bytes()), "<f4")
