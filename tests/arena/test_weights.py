"""Weights files, and which side of a match plays with them."""

import json
import math
import struct
from pathlib import Path
from typing import Any

import pytest

from rummy_solver import _native
from tests.arena.weights import RELEASED, floats_in
from tests.support.terminal import run

MATCH = "match club club --preset cards13 --deals 6 --workers 1 --json"
HEADER, FLOATS = _native.weights_header(), floats_in(RELEASED).tobytes()


def played(flags: str = "") -> Any:
    result = run(f"{MATCH} {flags}")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


@pytest.fixture
def blank(tmp_path: Path) -> str:
    """Weights that know nothing, and so play differently from any others."""
    (tmp_path / "blank.bin").write_bytes(HEADER + bytes(len(FLOATS)))
    return f"'{tmp_path / 'blank.bin'}'"


def test_a_file_with_a_header_plays_as_the_same_weights_without(tmp_path: Path) -> None:
    (tmp_path / "new.bin").write_bytes(HEADER + FLOATS)
    result = played(f"--weights '{tmp_path / 'new.bin'}' --rival-weights '{RELEASED}'")
    assert result["net_points"] == {"mean": 0, "margin": 0}


def test_a_header_may_describe_smaller_networks(tmp_path: Path) -> None:
    header = HEADER[:8] + struct.pack("<9I", 4, 130, 96, 32, 5, 3, 54, 32, 3)
    (tmp_path / "small.bin").write_bytes(header + RELEASED.read_bytes())
    assert floats_in(tmp_path / "small.bin").tobytes() == FLOATS


def test_weights_are_for_both_sides_unless_the_rival_has_its_own(blank: str) -> None:
    both = played(f"--weights {blank}")
    assert both == played(f"--weights {blank} --rival-weights {blank}") != played()
    assert both["net_points"] == {"mean": 0, "margin": 0}


def test_each_side_plays_with_its_own_weights(blank: str) -> None:
    worse, better = played(f"--weights {blank} --rival-weights built-in"), played(f"--rival-weights {blank}")
    assert -worse["net_points"]["mean"] == better["net_points"]["mean"] > 0


@pytest.mark.parametrize("flag", ["--weights", "--rival-weights"])
@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (HEADER[:4] + struct.pack("<I", 99) + HEADER[8:] + FLOATS, "version 99"),
        (HEADER[:12], "header is cut short"),
        (HEADER + FLOATS[:-4], "the networks need"),
        (RELEASED.read_bytes()[:-1], "the networks need"),
        (b"", "0 bytes"),
        (HEADER + struct.pack("<f", math.nan) + FLOATS[4:], "not a usable number"),
    ],
    ids=["newer", "short header", "short floats", "short and headerless", "empty", "NaN"],
)
def test_a_bad_file_is_named_with_its_fault(tmp_path: Path, flag: str, content: bytes, cause: str) -> None:
    (tmp_path / "bad.bin").write_bytes(content)
    result = run(f"{MATCH} {flag} '{tmp_path / 'bad.bin'}'")
    assert (result.exit_code, "bad.bin: " in result.stderr, cause in result.stderr) == (2, True, True), result.stderr
