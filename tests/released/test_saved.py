"""Seeds, records and weights that users kept from the release still mean the same. Advice and grades may improve."""

import json
import random
import struct
from itertools import pairwise
from pathlib import Path

import pytest
from google.protobuf.json_format import MessageToDict

from rummy_solver import Solver, load_record
from rummy_solver.v1.round_pb2 import MoveKind
from tests.released.snapshot import DATA, deal, released
from tests.support.terminal import run

RECORD = DATA / "record-version-1.json"
# The layer widths of the two released networks, inputs first.
NETWORKS = ([130, 96, 32, 5], [54, 32, 3])


@pytest.mark.parametrize("name", released("deals"))
def test_a_seed_deals_and_reshuffles_the_same_tiles(name: str) -> None:
    expected = released("deals")[name]
    assert len(expected["draws"].split()) > expected["closed_count"]
    assert deal(expected["table"]) == expected


@pytest.mark.parametrize("version", [1, 2])
def test_a_record_loads_as_it_was_written(version: int) -> None:
    file = DATA / f"record-version-{version}.json"
    record, written = load_record(file), json.loads(file.read_text(encoding="utf-8"))
    for name in ("wild", "players", "seat", "dealer", "tiles", "open_tile"):
        assert record[name] == written[name]
    moves = [{"seat": move.seat, "kind": MoveKind.Name(move.kind), "tile": move.tile} for move in record["moves"]]
    assert moves == written["moves"]
    assert MessageToDict(record["rules"], preserving_proto_field_name=True) == written["rules"]


def test_a_version_1_record_keeps_the_rules_that_it_could_not_name(solver: Solver) -> None:
    for preset in ("tiles", "cards13"):
        named = load_record(RECORD)["rules"]
        named.preset = preset
        rules = solver.get_rules(rules=named).rules
        assert (rules.joker_melds, rules.max_meld_jokers, rules.long_sequence) == (True, 0, 3)
        assert (rules.triples, rules.wrong_show_ends_round) == (False, False)


def test_every_own_move_of_a_version_1_record_is_reviewed(solver: Solver) -> None:
    record = load_record(RECORD)
    own = [(index, move) for index, move in enumerate(record["moves"]) if move.seat == record["seat"]]
    assert [(each.move_index, each.played) for each in solver.review_round(**record).decisions] == own


def test_a_version_2_record_is_reviewed_past_its_skips_and_forfeits(solver: Solver) -> None:
    decisions = solver.review_round(**load_record(DATA / "record-version-2.json")).decisions
    assert [each.move_index for each in decisions] == [0, 1, 11, 12]


def test_a_weights_file_without_a_header_is_played(tmp_path: Path) -> None:
    count = sum((inputs + 1) * outputs for widths in NETWORKS for inputs, outputs in pairwise(widths))
    rng, file = random.Random(0), tmp_path / "weights.bin"
    file.write_bytes(struct.pack(f"<{count}f", *(rng.uniform(-0.1, 0.1) for _ in range(count))))
    match = "match club --deals 4 --workers 1 --json"
    result = run(f"{match} --weights '{file}'")
    assert result.exit_code == 0, result.output
    # Random weights play differently from the built-in ones, so the file was used.
    assert json.loads(result.stdout) != json.loads(run(match).stdout)
