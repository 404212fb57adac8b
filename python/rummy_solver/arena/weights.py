"""Weights files, of this release or an earlier one."""

from pathlib import Path

from rummy_solver import _native
from rummy_solver.errors import InvalidRequest


def read_weights(path: Path) -> bytes:
    """The file's bytes, checked now, so that an error can say which file is bad."""
    try:
        file = path.read_bytes()
        _native.weights_in(file)
    except OSError as error:
        raise InvalidRequest("BAD_OPTION", "weights", f"cannot read {path}: {error.strerror}") from None
    except _native.Refusal as refusal:
        reason, field, message = refusal.args
        raise InvalidRequest(reason, field, f"{path}: {message}") from None
    return file
