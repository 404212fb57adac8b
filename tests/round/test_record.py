import json
import re
import tracemalloc
from pathlib import Path

import pytest

from rummy_solver import Round, load_record
from rummy_solver.v1.round_pb2 import GRADE_BLUNDER
from rummy_solver.v1.rules_pb2 import Rules
from tests.support.hands import SOLVER, refused
from tests.support.rounds import idle_turn, played_out
from tests.support.terminal import lines, run

# Never change it: it stands for the files that users have.
VERSION_1 = Path(__file__).parents[1] / "released/data/record-version-1.json"
TEXT = VERSION_1.read_text(encoding="utf-8")


@pytest.fixture
def saved(tmp_path):
    def write(content):
        file = tmp_path / "round.json"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return file

    return write


def changed(**fields):
    return json.dumps(json.loads(TEXT) | fields)


@pytest.mark.parametrize("is_over", [False, True])
def test_what_is_saved_is_loaded_with_every_rule_filled_in(tmp_path, is_over):
    rules = {"preset": "cards13", "max_points": 0, "ace_high": False}
    round = Round(rules=rules, players=3, seed=1)
    (played_out(round) if is_over else round).save(tmp_path / "round.json", seat=2)
    assert load_record(tmp_path / "round.json") == round.record(2) | {"rules": SOLVER.get_rules(rules=rules).rules}
    assert list(json.loads((tmp_path / "round.json").read_text())["rules"]) == list(Rules.DESCRIPTOR.fields_by_name)


def test_house_rules_skips_and_forfeits_are_saved(tmp_path):
    round, file = Round(rules={"triples": True, "forfeit_points": 55}, players=3), tmp_path / "round.json"
    moves = [round.skip(), round.forfeit(round.dealer)]
    round.save(file, seat=0)
    record = load_record(file)
    assert (record["moves"], record["rules"].triples, record["rules"].forfeit_points) == (moves, True, 55)
    assert json.loads(file.read_text())["version"] == 3


def test_totals_are_saved_only_if_there_are_any(tmp_path):
    file = tmp_path / "round.json"
    for totals, kept in (([40, -7], {"totals": [40, -7]}), ([0, 0], {"totals": [0, 0]}), ([], {})):
        round = Round(totals=totals)
        round.save(file, seat=0)
        for record in (round.record(0), load_record(file), json.loads(file.read_text())):
            assert {name: value for name, value in record.items() if name == "totals"} == kept


@pytest.mark.parametrize(
    ("flags", "totals", "options"),
    [
        ("--pool-limit 101 --drop-margin 5", [70, 10], {"pool_limit": 101, "drop_margin": 5}),
        ("--deals-left 2 --total -20 --total 20", [-20, 20], {"deals_left": 2}),
    ],
)
def test_the_command_reviews_a_round_of_a_match(saved, flags, totals, options):
    command = f"review {saved(changed(version=2, totals=[70, 10]))} --level club {flags}"
    reply = SOLVER.review_round(**load_record(VERSION_1), totals=totals, options=options | {"level": "club"})
    assert json.loads(run(f"{command} --json").output)["total_luck"] == reply.total_luck
    assert f"Luck: {reply.total_luck:+.2%} in the chance of winning the match" in run(command).output


def test_the_longest_round_is_within_the_limits(tmp_path):
    round = Round()
    while round.turn is not None:
        idle_turn(round)
    round.save(tmp_path / "round.json", seat=0)
    assert len(load_record(tmp_path / "round.json")["moves"]) == 600


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: changed(moves=[{}] * 1_000_000), "TOO_LARGE"),
        (lambda: changed(moves=[{}] * 500_000).encode("utf-16"), "TOO_LARGE"),
        (lambda: changed(tiles=[""] * 1_000_000), "TOO_LARGE"),
        (lambda: changed(notes=[[]] * 1_000_000), "TOO_LARGE"),
        (lambda: changed(rules=dict.fromkeys(range(300_000), 0)), "TOO_LARGE"),
        (lambda: "\n" * 4_000_000 + "x", "MALFORMED_REQUEST"),
    ],
    ids=["moves", "utf-16", "tiles", "unknown field", "rules", "lines"],
)
def test_a_huge_list_is_refused_without_being_built(saved, make, reason):
    file = saved(make())
    tracemalloc.start()
    try:
        with refused(reason):
            load_record(file)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 4 * file.stat().st_size


def test_a_refused_save_leaves_the_old_file(saved):
    file = saved(TEXT)
    with refused("BAD_OPTION", "seat"):
        Round().save(file, seat=2)
    assert file.read_text() == TEXT


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_any_unicode_and_line_end_reads_the_same(saved, encoding, line_end):
    assert load_record(saved(TEXT.replace("\n", line_end).encode(encoding))) == load_record(VERSION_1)


def test_every_way_to_write_a_field_reads_the_same(saved):
    plain = {"rules": {"preset": "tiles", "max_points": 70, "tile_values": "TILE_VALUES_TENS"}, "open_tile": "9H"}
    plain |= {"tiles": ["1S 2D"], "moves": [{"seat": 0, "kind": "MOVE_KIND_SKIP"}] * 3, "pool_limit": 101}
    other = {"rules": {"preset": "tiles", "maxPoints": "7e1", "tileValues": "tens", "decks": None}, "tiles": "1S 2D"}
    other |= {"moves": [{"kind": 7}, {"kind": "skip"}, {"seat": "0", "kind": "Move-Kind-Skip", "tile": None}]}
    other = changed(**other, version="2", open_tile="9H", poolLimit=101.0, totals=None).replace("open_tile", "openTile")
    assert load_record(saved(other)) == load_record(saved(changed(**plain)))
    assert load_record(saved(changed(rules="cards13")))["rules"] == Rules(preset="cards13")


def test_meta_is_kept_as_it_was_written():
    meta = '{"table": 12345678901234567890123, "note": "पान </b>", "none": null}'
    text = SOLVER.write_record(record=Round().state().record, meta=meta).text
    assert SOLVER.read_record(text=text).meta == meta


def test_a_saved_drop_that_ends_a_pool_is_a_blunder(tmp_path):
    round = Round(rules="cards13", players=4, dealer=3, empty_seats=[2], totals=[90, 0, 120, 0], pool_limit=101)
    round.drop()
    round.save(tmp_path / "round.json", seat=0)
    record = load_record(tmp_path / "round.json")
    assert (record["pool_limit"], record["empty_seats"]) == (101, [2])
    assert SOLVER.review_round(**record, options={"level": "club"}).decisions[0].grade == GRADE_BLUNDER
    result = run(f"review {tmp_path / 'round.json'}")
    assert ("blunder" in result.output, "points game" in result.output) == (True, False)


def test_the_command_says_when_totals_have_no_match(saved):
    file = saved(changed(version=2, totals=[70, 10], moves=[]))
    assert "judged as a points game" in run(f"review {file}").stderr
    assert run(f"review {file} --pool-limit 101").stderr == ""


def test_whole_numbers_may_have_a_point(saved):
    assert load_record(saved(re.sub(r": (\d+),", r": \1.0,", TEXT))) == load_record(VERSION_1)


@pytest.mark.parametrize(
    "spell",
    [
        lambda number, suit: f"{suit.lower()}-{number}",
        lambda number, suit: {"1": "A", "10": "T", "13": "K"}.get(number, number) + "♠♥♦♣"["SHDC".index(suit)],
        lambda number, suit: {"S": "Black-B", "H": "Red-A", "D": "Red-B", "C": "Black-A"}[suit] + f"_{number}#id",
    ],
)
def test_any_spelling_reviews_the_same(saved, spell):
    respelled = re.sub(r'"(\d+)([SHDC])"', lambda tile: f'"{spell(*tile.groups())}"', TEXT).replace('"JK"', '"🃏"')
    assert respelled != TEXT

    def grades(file):
        return [(each.grade, each.loss) for each in SOLVER.review_round(**load_record(file)).decisions]

    assert grades(saved(respelled)) == grades(VERSION_1)


@pytest.mark.parametrize(
    ("content", "reason", "words"),
    [
        (changed(version=4, melds=[]), "BAD_OPTION", "upgrade"),
        (changed(version="one"), "MALFORMED_REQUEST", 'version is "one"'),
        (changed(version=None), "MALFORMED_REQUEST", "version"),
        (changed(format="chess"), "MALFORMED_REQUEST", "not a record"),
        (changed(rules=None), "MALFORMED_REQUEST", "missing rules"),
        (changed(openTile="7H"), "MALFORMED_REQUEST", "open_tile twice"),
        (changed(notes=None), "MALFORMED_REQUEST", '"notes"'),
        (changed(meta=[1]), "MALFORMED_REQUEST", "meta must be a JSON object"),
        (changed(seat=-1), "MALFORMED_REQUEST", "seat cannot be read"),
        (changed(moves=[{"kind": "knock"}]), "MALFORMED_REQUEST", "moves[0].kind"),
        (changed(rules={"dekcs": 1}), "MALFORMED_REQUEST", "dekcs"),
        (TEXT.replace('"players"', '"wild": "7H", "players"'), "MALFORMED_REQUEST", "duplicate field `wild`"),
        (TEXT[:200], "MALFORMED_REQUEST", "line "),
        ("\n", "MALFORMED_REQUEST", "empty"),
        (f"```json\n{TEXT}```", "MALFORMED_REQUEST", 'line 1 column 1, in "```json"'),
        ("[]", "MALFORMED_REQUEST", "not a record"),
        ("[" * 100_000, "TOO_LARGE", "values"),
        ("[" * 1000, "MALFORMED_REQUEST", "recursion"),
        ('{"wild": "é"}'.encode("latin-1"), "MALFORMED_REQUEST", "UTF-8"),
        (" " * 5_000_000, "TOO_LARGE", "bytes"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else None,
)
def test_a_file_that_is_not_a_record(saved, content, reason, words):
    with refused(reason, quoting=[words]):
        load_record(saved(content))


def test_the_command_sums_up_the_review_here_or_on_a_server(server_address):
    reply = SOLVER.review_round(**load_record(VERSION_1))
    output = run(f"review {VERSION_1}").output
    assert f"lost {reply.total_loss:.2f} points over {len(reply.decisions)} moves" in output
    assert f"Luck: {reply.total_luck:+.2f} points" in output
    assert f"Together: {reply.total_luck - reply.total_loss:+.2f} points." in output
    assert run(f"review {VERSION_1} --server {server_address}").output == output


def test_no_reason_is_cut_short_at_eighty_columns():
    """Half of a comparison can say the opposite of the whole."""
    narrow, wide = (lines(run(f"review {VERSION_1}", COLUMNS=columns).output) for columns in ("80", "160"))
    assert len(narrow) > len(wide)
    assert " ".join(narrow).split() == " ".join(wide).split()


def test_the_command_takes_an_objective_and_prints_json():
    reply = SOLVER.review_round(**load_record(VERSION_1), options={"objective": "win", "level": "club"})
    command = f"review {VERSION_1} --objective win --level club"
    assert json.loads(run(f"{command} --json").output)["total_loss"] == reply.total_loss
    assert f"lost {reply.total_loss:.1%} in win chance" in run(command).output


def test_the_command_names_what_is_wrong(saved, tmp_path):
    moves = json.loads(TEXT)["moves"]
    for file, words in ((saved(changed(moves=moves[:3] + moves[4:])), "moves[3]"), (tmp_path / "none", "cannot read")):
        result = run(f"review {file}")
        assert (result.exit_code, words in result.output) == (2, True)


def test_the_command_on_a_record_without_moves(saved):
    assert "nothing to review" in run(f"review {saved(changed(moves=[]))}").output
