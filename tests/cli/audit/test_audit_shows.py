"""The shapes in which a log may hold a show."""

import json

import pytest

from tests.support.audits import GROUPS, WRONG_SHOW, as_csv, as_json, audit, column, csv_rows, json_rows
from tests.support.hands import SCATTERED_HAND, WINNING_HAND, WINNING_SHOW

CARDS = "AS 2S 3S / 4H 5H 6H / 9C 9D 9H / KS KH KD 7C"
LAYOUTS = [
    WINNING_SHOW,
    GROUPS,
    WINNING_SHOW.split("/"),
    {"groups": [{"tiles": group} for group in GROUPS]},
    {"groups": [*GROUPS, {}], "ungrouped": []},
    [["3 of Hearts", "4♥", "5H#a/b"], *GROUPS[1:]],
    str(GROUPS),
    str(GROUPS).replace("'", ""),
    " ".join(map(str, GROUPS)),
    str(WINNING_SHOW.split(" / ")),
    str(GROUPS).translate(str.maketrans("[]", "{}", "' ")),
    *(WINNING_SHOW.replace(" / ", mark) for mark in (";", "\n", "\r\n", ", ")),
    "|".join(map(";".join, GROUPS)),
    [{"group_id": number, "cards": group} for number, group in enumerate(GROUPS)],
    {"player": 7, "Groups": [{"Cards": ",".join(group), "type": "set"} for group in GROUPS]},
]


def judged(options="", **fields):
    (row,) = json_rows(audit(as_json({"wild": "none", **fields}), options))
    return row


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout_has_many_shapes(layout):
    assert judged(layout=layout)["valid"] is True
    cell = layout if isinstance(layout, str) else json.dumps(layout)
    assert column(csv_rows(audit(as_csv(["wild", "layout"], ["none", cell]))), "valid") == ["true"]


def test_a_wrong_show_has_its_points_and_all_its_faults():
    row = judged(layout=WRONG_SHOW)
    assert (row["valid"], row["points"], row["faults"]) == (False, 33, ["INVALID_GROUP", "REPEATED_SUIT"])


def test_ungrouped_tiles_count():
    row = judged(layout={"groups": GROUPS[:3], "ungrouped": GROUPS[3]})
    assert (row["valid"], row["points"], row["faults"]) == (False, 20, ["UNGROUPED_TILES"])


@pytest.mark.parametrize("tiles", [WINNING_HAND, WINNING_HAND.split(), WINNING_HAND.replace("3H", "3 of Hearts")])
@pytest.mark.parametrize("layout", [None, ""])
def test_tiles_alone_are_judged_at_their_best(tiles, layout):
    assert judged(tiles=tiles, layout=layout)["valid"] is True


def test_an_empty_layout_and_a_single_group_are_wrong_shows():
    assert judged(tiles=WINNING_HAND, layout=[])["valid"] is False
    assert judged(layout=f"{WINNING_HAND} /")["valid"] is False


def test_the_finish_tile_is_not_part_of_the_show():
    assert judged(tiles=f"{WINNING_HAND} 9D", finish_tile="9D")["valid"] is True
    assert judged(tiles=f"{WINNING_HAND} 9D", finish_tile="11H")["valid"] is False


@pytest.mark.parametrize("wild", [11, 11.0, "11.0", " 11 ", "J", "JH"])
def test_the_wild_may_be_a_number(wild):
    assert judged(layout=WRONG_SHOW, wild=wild)["valid"] is True


def test_a_rows_preset_replaces_the_options_and_keeps_the_overrides():
    assert judged(layout=CARDS, preset="cards13")["points"] == 37
    assert judged("-p cards13", layout=CARDS, preset="")["points"] == 37
    assert judged("-r max_points=30", layout=CARDS, preset="cards13")["points"] == 30
    assert judged("-p cards13", layout=WINNING_SHOW, preset="tiles")["valid"] is True


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"layout": None}, "no layout and no tiles"),
        ({"layout": WINNING_HAND}, "layout has no groups"),
        ({"layout": WINNING_HAND.split()}, "layout has no groups"),
        ({"layout": CARDS}, "cards13"),
        ({"layout": 7}, '"7" is not a tile'),
        ({"layout": [[3, 4, 5]]}, "a group cannot be [3, 4, 5]"),
        ({"layout": {"melds": GROUPS}}, "needs groups or ungrouped, but has only 'melds'"),
        ({"layout": [{"id": 1}]}, "a group needs tiles or cards"),
        ({"layout": {"groups": 7}}, "groups cannot be 7"),
        ({"layout": [[]] * 3000}, "layout has over 10,000 characters"),
        ({"layout": "c101 c102, c103 c104"}, '"c101" is not a tile'),
        ({"layout": WINNING_HAND.replace(" ", ";")}, "layout has no groups"),
        ({"layout": WINNING_HAND.replace(" ", "\n")}, "layout has no groups"),
        ({"layout": "3H \ud83c, 4H 5H"}, "valid Unicode"),
        ({"layout": "[" * 5000}, "is not a tile"),
        ({"layout": ["\ud83c"]}, "half of a character"),
        ({"layout": WINNING_SHOW.replace("3H", "3X")}, "3X"),
        ({"tiles": SCATTERED_HAND}, "not among the tiles held"),
        ({"wild": None}, "wild is required"),
        ({"wild": True}, '"true" is not a valid wild'),
        ({"wild": 9.5}, '"9.5" is not a valid wild'),
        ({"preset": "gin"}, "gin"),
        ({"Wild": "9"}, "more than one 'wild'"),
    ],
)
def test_a_bad_row_fails_alone(fields, cause):
    good = {"wild": "none", "layout": WINNING_SHOW}
    result = audit(as_json(good, good | fields, good))
    rows = json_rows(result)
    assert (result.exit_code, column(rows, "valid"), column(rows, "points")) == (0, [True, None, True], [0, None, 0])
    assert cause in rows[1]["error"]
    assert "Not judged: 1\n  line 2: " in result.stderr


@pytest.mark.parametrize("options", ["-p gin", "-r decks=9", "-r dekcs=1"])
def test_bad_rules_stop_the_run_before_any_row(options):
    result = audit(as_json({"wild": "none", "layout": WINNING_SHOW}), options)
    assert (result.exit_code, result.stdout) == (2, "")


@pytest.mark.parametrize(
    "layout",
    [
        WINNING_SHOW.replace(" / ", "|"),
        WINNING_SHOW.replace("/", "|").replace("4H", "4H#a|b").replace("5C", "5 of Clubs"),
        " | ".join(map(str, GROUPS)),
    ],
)
def test_a_bar_separates_groups(layout):
    assert judged(layout=layout)["valid"] is True


def test_the_summary_counts_the_hands_that_were_regrouped():
    log = as_json({"wild": 9, "tiles": WINNING_HAND}, {"wild": 9, "tiles": "3X"}, {"wild": 9, "layout": WINNING_SHOW})
    assert "regrouped at their best: 1.\n" in audit(log).stderr
