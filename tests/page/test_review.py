"""The review in Chromium, and the record file that the page shares with Python."""

import json

import pytest

from rummy_solver import Round, load_record
from rummy_solver.v1.round_pb2 import GRADE_GOOD
from tests.page.player import as_shown
from tests.page.racks import MARKUP
from tests.released.snapshot import DATA

pytestmark = pytest.mark.toolchains

VERSION_1, VERSION_2 = (DATA / f"record-version-{version}.json" for version in (1, 2))
RECORD = json.loads(VERSION_2.read_text())


def number(text):
    return pytest.approx(float(text.replace("\u2212", "-").rstrip("%")), abs=0.51 if "%" in text else 0.051)


def changed(**fields):
    return json.dumps(RECORD | fields).encode()


def test_the_review_steps_through_the_solvers_decisions(player, solver):
    review = solver.review_round(**load_record(VERSION_1))
    player.visit()
    player.open_record(VERSION_1)
    assert (-review.total_loss, review.total_luck) == tuple(map(number, player.texts(".figures b")))
    assert player.sentence("#summary > :first-child") == as_shown(review.summary)

    chart = [point.split(",") for point in player.page.get_attribute("polyline", "points").split()]
    chances = [decision.outlook.win_probability for decision in review.decisions]
    assert [1 - float(height) for _, height in chart] == pytest.approx(chances)
    for decision in review.decisions:
        assert player.hand == sorted(decision.tiles)
        assert 100 * decision.outlook.win_probability == number(player.text("#chart h2 b"))
        assert player.sentence("#panel .coaching") == as_shown(decision.summary)
        assert player.count(".on-request > .reasons li") == len(decision.reasons)
        player.click("Next move")
    player.press("ArrowLeft")
    assert player.text("#stepper p") == f"Move {len(chances) - 1} of {len(chances)}"
    player.choose(".plot button >> nth=2")
    assert (player.text("#stepper p"), player.tiles("#open .tile")) == (f"Move 3 of {len(chances)}", ["9H", "13C"])


def test_each_mistake_is_shown_with_its_better_move(player, solver, tmp_path):
    round = Round(seed=1)
    for _ in range(8):
        round.draw_closed()
        round.discard(solver.suggest_discard(**round.view()).candidates[-1].tile)
    round.save(tmp_path / "round.json", 1)
    mistakes = [each for each in solver.review_round(**round.record(1)).decisions if each.grade > GRADE_GOOD]
    player.visit()
    player.open_record(tmp_path / "round.json")
    player.reload()
    assert player.count(".mistakes li") == player.count(".plot [data-grade]") == len(mistakes) > 1

    for index, mistake in enumerate(mistakes):
        player.choose(f".mistakes button >> nth={index}")
        assert f"cost {mistake.loss:.1f} points" in player.text("#panel .graded")
        assert player.count(".better .reasons li") == len(mistake.best_reasons)
    # The last mistake is a discard.
    assert player.tiles(".better > b .chip") == player.tiles(".advised") == [mistake.best.tile]
    assert player.tiles(".mistaken") == [mistake.played.tile]
    player.click("Next mistake")
    assert player.hand == sorted(mistakes[0].tiles)


def test_a_saved_record_is_the_file_that_python_saves(player, tmp_path):
    rules = {"preset": "cards13", "decks": 3, "tile_values": "TILE_VALUES_ACE_ONE"}
    round = Round(rules=rules, players=3, seed=5)
    moves = []
    while len(moves) < 6 or round.turn != 0:
        drawn = round.draw_closed().tile
        round.discard(drawn)
        moves += [{"kind": "MOVE_KIND_DRAW_CLOSED"}, {"kind": "MOVE_KIND_DISCARD", "tile": drawn}]
    round.save(tmp_path / "python.json", 0)
    player.resume(5, moves, rules=rules, players=3)
    player.save_record(tmp_path / "page.json")
    assert (tmp_path / "page.json").read_bytes() == (tmp_path / "python.json").read_bytes()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_with_totals_comes_back_unchanged(online, tmp_path, encoding):
    round = Round(rules="cards13", players=2, seed=3, totals=[10, -20])
    round.discard(round.draw_closed().tile)
    round.discard(round.draw_open().tile)
    round.save(tmp_path / "python.json", 1)
    text = (tmp_path / "python.json").read_text()
    (tmp_path / "sent.json").write_text(text, encoding, newline="\r\n")
    online.visit()
    online.open_record(tmp_path / "sent.json")
    online.save_record(tmp_path / "page.json")
    assert (tmp_path / "page.json").read_bytes() == text.encode()


def test_a_record_may_use_any_spelling_and_pythons_short_forms(online, tmp_path):
    spelled = {"8S": "8 of spades", "AS": "s1#a", "6D": "6♦"}
    moves = [
        {"seat": move["seat"], "kind": move["kind"].removeprefix("MOVE_KIND_").lower()}
        | ({"tile": spelled.get(move["tile"], move["tile"])} if move["tile"] else {})
        for move in RECORD["moves"]
    ]
    rules = RECORD["rules"] | {"tile_values": "ace_one"}
    path = tmp_path / "typed.json"
    path.write_bytes(changed(rules=rules, moves=moves, tiles=" ".join(RECORD["tiles"]).lower(), open_tile="2♠"))
    assert len(load_record(path)["moves"]) == len(moves)
    online.visit()
    online.open_record(path)
    online.save_record(tmp_path / "page.json")
    assert (tmp_path / "page.json").read_bytes() == VERSION_2.read_bytes()


def test_a_bad_file_gets_a_message_that_names_the_cause(player, tmp_path):
    out_of_turn = [RECORD["moves"][0], {"seat": 3, "kind": "MOVE_KIND_SKIP"}]
    files = {
        "is empty": b" \n",
        "not JSON": VERSION_2.read_bytes()[:200],
        "not UTF-8": VERSION_2.read_text().encode("utf-32"),
        "too large": b" " * 5_000_000,
        "not a record": b"null",
        "of version 3": changed(version=3),
        '"version" is not valid': changed(version="2"),
        'missing "dealer"': changed(dealer=None),
        f'unknown field, "{MARKUP}"': changed(**{MARKUP: 1}),
        '"seat" twice': changed().replace(b'"seat": 1', b'"seat": 1, "seat": 2', 1),
        '"moves" is not valid': changed(moves={}),
        '"moves[0].kind" is not valid': changed(moves=[None]),
        '"rules" is not valid': changed(rules=[]),
        'unknown field, "rules.jokers"': changed(rules={"jokers": 1}),
        '"rules.decks" is not valid': changed(rules={"decks": "N/A"}),
        '"players" is not valid': changed(players=2.5),
        '"moves[0].seat" is not valid': changed(moves=[{"seat": "one", "kind": "skip"}]),
        "moves[1] is illegal": changed(moves=out_of_turn),
        '"14X" is not a tile': changed(open_tile="14X"),
        "no move to review": changed(moves=[]),
    }
    player.visit()
    for cause, data in files.items():
        (tmp_path / "bad.json").write_bytes(data)
        player.open_record(tmp_path / "bad.json")
        assert cause in player.error
        assert (player.screen, player.count("img[src=x]")) == ("setup", 0)
        player.press("Escape")
    player.open_record(VERSION_2)
    assert (player.screen, player.error) == ("review", "")
