"""The files that `play --save` writes. It replaces only what it wrote itself."""

import glob
from pathlib import Path

from rummy_solver.cli.connection import BAD_INPUT, fail
from rummy_solver.round import Round


def numbered(path: Path, round_number: int) -> Path:
    return path.with_name(f"{path.stem}-{round_number}{path.suffix}")


def check_unused(path: Path, *, is_match: bool) -> None:
    """Refuse before the first deal, so that no game is cut short."""
    pattern = f"{glob.escape(path.stem)}-[1-9]*{glob.escape(path.suffix)}"
    of_rounds = (file for file in path.parent.glob(pattern) if file.stem.removeprefix(f"{path.stem}-").isdigit())
    for file in sorted(of_rounds) if is_match else [path]:
        if file.is_file() and file.stat().st_size:
            raise fail(f"{file} already exists: give --save another name, or move that file", BAD_INPUT)


def save(round: Round, seat: int, path: Path) -> None:
    try:
        round.save(path, seat)
    except OSError as error:
        raise fail(f"cannot write {path}: {error.strerror}", BAD_INPUT) from None
