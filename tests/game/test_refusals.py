"""Every reason for refusing a request, with the field that it names and the value that it quotes."""

import re
from importlib.resources import files

import pytest

from rummy_solver.v1.advice_pb2 import Options
from rummy_solver.v1.rules_pb2 import Rules
from tests.support.hands import WINNING_HAND, refused

HAND = {"tiles": WINNING_HAND, "wild": "none"}
DRAWN = {"tiles": f"{WINNING_HAND} 9D", "wild": "none"}
SECOND = "table.opponents[1]"


def second_opponent(**seen):
    return HAND | {"table": {"opponents": [{}, seen]}}


REFUSALS = [
    ("UNKNOWN_TILE", "tiles", "3X", "arrange_hand", HAND | {"tiles": WINNING_HAND.replace("3H", "3X")}),
    ("UNKNOWN_TILE", "layout.groups[1].tiles", "3X", "check_groups", {"layout": ["3H", "4H 3X"], "wild": "9"}),
    ("UNKNOWN_TILE", "layout.ungrouped", "3X", "check_groups", {"layout": {"ungrouped": "3X"}, "wild": "9"}),
    ("UNKNOWN_TILE", "finish_tile", "3X", "check_declaration", HAND | {"finish_tile": "3X"}),
    ("UNKNOWN_TILE", "wild", "3X", "arrange_hand", HAND | {"wild": "3X"}),
    ("UNKNOWN_TILE", "just_picked", "3X", "suggest_discard", DRAWN | {"just_picked": "3X"}),
    ("UNKNOWN_TILE", "table.open_pile", "3X", "suggest_draw", HAND | {"table": {"open_pile": "3X"}}),
    ("UNKNOWN_TILE", f"{SECOND}.holding", "3X", "suggest_draw", second_opponent(holding="3X")),
    ("UNKNOWN_TILE", f"{SECOND}.discarded", "3X", "suggest_draw", second_opponent(discarded="3X")),
    ("UNKNOWN_TILE", f"{SECOND}.passed", "3X", "suggest_draw", second_opponent(passed="3X")),
    ("AMBIGUOUS_TILE", "finish_tile", "Red-9", "check_declaration", HAND | {"finish_tile": "Red-9"}),
    ("WRONG_TILE_COUNT", "tiles", "15", "suggest_discard", HAND),
    ("WRONG_TILE_COUNT", "tiles", "14", "suggest_draw", DRAWN),
    ("TOO_MANY_COPIES", "tiles", "3H", "arrange_hand", HAND | {"tiles": f"{WINNING_HAND} 3H", "rules": {"decks": 1}}),
    ("TOO_MANY_COPIES", "table.open_pile", "3H", "suggest_draw", HAND | {"table": {"open_pile": "3H 3H"}}),
    ("TOO_MANY_COPIES", f"{SECOND}.holding", "3H", "suggest_draw", second_opponent(holding="3H 3H")),
    ("TILES_DIFFER", "layout", "9D", "check_declaration", HAND | {"layout": ["9D"]}),
    ("TILES_DIFFER", "just_picked", "10D", "suggest_discard", DRAWN | {"just_picked": "10D"}),
    ("MISSING_WILD", "wild", "none", "check_declaration", {"tiles": WINNING_HAND}),
    ("MISSING_WILD", "wild", "none", "check_groups", {"layout": ["3H"]}),
    ("MISSING_WILD", "wild", "none", "arrange_hand", {"tiles": WINNING_HAND}),
    ("MISSING_WILD", "wild", "none", "suggest_draw", {"tiles": WINNING_HAND}),
    ("MISSING_WILD", "wild", "none", "suggest_discard", DRAWN | {"wild": ""}),
    ("UNKNOWN_PRESET", "rules.preset", "gin", "arrange_hand", HAND | {"rules": "gin"}),
    ("BAD_RULE", "rules.decks", "4", "arrange_hand", HAND | {"rules": {"decks": 4}}),
    ("BAD_RULE", "table.opponents", "4", "suggest_draw", HAND | {"table": {"opponents": [{}] * 4}}),
    (
        "BAD_RULE",
        "table.opponents",
        "4",
        "suggest_draw",
        HAND | {"table": {"opponents": [{}] * 3}, "rules": {"decks": 1}},
    ),
    ("BAD_OPTION", "goal", "99", "arrange_hand", HAND | {"goal": 99}),
    ("BAD_OPTION", "options.level", "99", "suggest_draw", HAND | {"options": Options(level=99)}),
    ("BAD_OPTION", "options.objective", "-1", "suggest_discard", DRAWN | {"options": Options(objective=-1)}),
    ("BAD_OPTION", "rules.exemption", "99", "get_rules", {"rules": Rules(exemption=99)}),
    ("BAD_OPTION", "rules.tile_values", "99", "get_rules", {"rules": Rules(tile_values=99)}),
    ("ILLEGAL_MOVE", "seats", "2", "score_round", {"wild": "none", "seats": [{"outcome": "won"}] * 2}),
    ("TOO_LARGE", "layout.groups", "32", "check_groups", {"layout": ["3H"] + [""] * 32, "wild": "9"}),
    ("MALFORMED_REQUEST", "wild", "9", "arrange_hand", HAND | {"wild": 9}),
]


@pytest.mark.parametrize(("reason", "field", "quoted", "call", "fields"), REFUSALS)
def test_a_refusal_names_its_cause(client, reason, field, quoted, call, fields):
    with refused(reason, field, quoting=[quoted]):
        getattr(client, call)(**fields)


def test_every_documented_reason_is_triggered():
    proto = files("rummy_solver.v1").joinpath("solver.proto").read_text(encoding="utf-8")
    assert {reason for reason, *_ in REFUSALS} == set(re.findall(r"// - `(\w+)`", proto))


@pytest.mark.parametrize(
    "fields",
    [{"tiles": "é" * 100_000}, {"wild": "♥" * 100_000}, {"rules": "🃏" * 100_000}, {"tiles": ["3H"] * 100_000}],
    ids=["tile", "wild", "preset", "list"],
)
def test_huge_input_gets_a_short_message(client, fields):
    with pytest.raises(ValueError, match=r"\A.{1,400}\Z"):
        client.arrange_hand(**HAND | fields)
