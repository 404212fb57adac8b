"""Seeds, records and weights that users kept from a release still mean the same. Advice and grades may improve."""

import json
import random
import struct
from itertools import pairwise
from pathlib import Path

import pytest
from google.protobuf.json_format import MessageToDict

from rummy_solver import Round, Solver, load_record
from rummy_solver.v1.round_pb2 import MoveKind
from tests.released.snapshot import DATA, released
from tests.support.rounds import idle_turn
from tests.support.terminal import run

RECORD = DATA / "record-version-1.json"
# The layer widths of each file's two networks, inputs first.
HEADERLESS_NETWORKS = [[130, 96, 32, 5], [54, 32, 3]]
VERSION_1_NETWORKS = [[156, 128, 32, 13], [54, 32, 3]]


@pytest.mark.parametrize("name", released("deals"))
def test_a_seed_deals_and_reshuffles_the_same_tiles(name: str) -> None:
    expected = released("deals")[name]
    round, draws = Round(**expected["table"]), expected["draws"].split()
    records = [round.record(seat) for seat in range(expected["table"]["players"])]
    assert [" ".join(record["tiles"]) for record in records] == expected["hands"]
    for field in ("dealer", "wild", "open_tile"):
        assert records[0][field] == expected[field]
    assert len(draws) > expected["closed_count"]
    assert [idle_turn(round) for _ in draws] == draws


@pytest.mark.parametrize("version", ["1", "2", "2-totals"])
def test_a_record_loads_as_it_was_written(version: str) -> None:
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


def test_a_version_2_record_keeps_its_totals(solver: Solver) -> None:
    record = load_record(DATA / "record-version-2-totals.json")
    assert list(record["totals"]) == [40, 0, 75]
    assert solver.review_round(**record, options={"pool_limit": 101}).decisions


def random_floats(networks: list[list[int]]) -> bytes:
    count = sum((inputs + 1) * outputs for widths in networks for inputs, outputs in pairwise(widths))
    rng = random.Random(0)
    return struct.pack(f"<{count}f", *(rng.uniform(-0.1, 0.1) for _ in range(count)))


def version_1_header(networks: list[list[int]]) -> bytes:
    numbers = [1, *(number for widths in networks for number in (len(widths), *widths))]
    return b"RSWF" + struct.pack(f"<{len(numbers)}I", *numbers)


@pytest.mark.parametrize(
    "content",
    [random_floats(HEADERLESS_NETWORKS), version_1_header(VERSION_1_NETWORKS) + random_floats(VERSION_1_NETWORKS)],
    ids=["headerless", "version 1"],
)
def test_a_weights_file_is_played(tmp_path: Path, content: bytes) -> None:
    (file := tmp_path / "weights.bin").write_bytes(content)
    match = "match club min-distance --deals 4 --json"
    result = run(f"{match} --weights '{file}'")
    assert result.exit_code == 0, result.output
    # Random weights play differently from the built-in ones, so the file was used.
    assert json.loads(result.stdout) != json.loads(run(match).stdout)
