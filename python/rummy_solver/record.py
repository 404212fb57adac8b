"""The file that holds one player's record of a round. The core reads and writes its text."""

import json
from os import PathLike
from pathlib import Path
from typing import Any

from rummy_solver._methods import MAX_REQUEST_BYTES
from rummy_solver._requests import as_keywords
from rummy_solver.errors import InvalidRequest
from rummy_solver.solver import Solver


def load_record(path: str | PathLike[str]) -> dict[str, Any]:
    """Read a file that `Round.save` wrote, as the keywords of `review_round`.

    A file that is not a record raises `InvalidRequest`, and one that cannot be read raises `OSError`. The moves are
    checked later, by `review_round`.
    """
    with Path(path).open("rb") as file:
        data = file.read(MAX_REQUEST_BYTES + 1)
    if len(data) > MAX_REQUEST_BYTES:
        raise InvalidRequest("TOO_LARGE", "", f"the file is too large for a record: over {MAX_REQUEST_BYTES:,} bytes")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        message = f"the record is not Unicode text, at byte {error.start}: save it as UTF-8"
        raise InvalidRequest("MALFORMED_REQUEST", "", message) from None
    return as_keywords(Solver().read_record(text=text).record)
