"""GetRules, the presets and the limits on each field."""

import re
from importlib.metadata import version
from pathlib import Path

import pytest

from rummy_solver.v1.rules_pb2 import Rules
from tests.support.hands import grouped, refused

FIELDS = [field.name for field in Rules.DESCRIPTOR.fields if field.name != "preset"]
POINTS = [name for name in FIELDS if name.endswith("_points")]
RANGES = {"hand_size": (13, 14), "decks": (1, 3), "printed_jokers": (0, 6), "max_players": (2, 10)}
RANGES |= {"max_meld_jokers": (0, 14), "long_sequence": (3, 4)}
RANGES |= dict.fromkeys(POINTS, (0, 1000))


def documented(column):
    """One preset's column of the table in docs/rules.md."""
    page = (Path(__file__).parents[2] / "docs/rules.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(\w+)` \| (\w+) \| (\w+) \|", page, re.MULTILINE)
    return {row[0]: row[column] for row in rows}


def as_text(rules, name):
    value, enum = getattr(rules, name), Rules.DESCRIPTOR.fields_by_name[name].enum_type
    if enum is None:
        return str(value).lower()
    return enum.values_by_number[value].name.removeprefix(f"{name.upper()}_")


@pytest.mark.parametrize(("preset", "column"), [("tiles", 1), ("cards13", 2)])
def test_a_preset_fills_every_field_as_documented(solver, preset, column):
    rules = solver.get_rules(rules=preset).rules
    assert rules.preset == preset
    assert {name: as_text(rules, name) for name in FIELDS if rules.HasField(name)} == documented(column)
    assert list(documented(column)) == FIELDS


def test_the_default_is_tiles(solver):
    assert solver.get_rules() == solver.get_rules(rules="") == solver.get_rules(rules="tiles")


def test_the_presets_and_the_version_are_named(solver):
    reply = solver.get_rules()
    assert (reply.presets, reply.version) == (["tiles", "cards13"], version("rummy-solver"))


@pytest.mark.parametrize("name", FIELDS)
@pytest.mark.parametrize(("preset", "other"), [("tiles", "cards13"), ("cards13", "tiles")])
def test_an_override_changes_its_own_field_alone(solver, name, preset, other):
    expected = solver.get_rules(rules=preset).rules
    value = getattr(solver.get_rules(rules=other).rules, name)
    if value == getattr(expected, name):
        value = not value if isinstance(value, bool) else value + 1
    setattr(expected, name, value)
    assert solver.get_rules(rules={"preset": preset, name: value}).rules == expected


def test_an_unspecified_enum_keeps_the_presets_choice(solver):
    assert solver.get_rules(rules=Rules(preset="cards13", tile_values=0, exemption=0)) == solver.get_rules(
        rules="cards13"
    )


@pytest.mark.parametrize("name", RANGES)
def test_a_number_must_be_in_range(solver, name):
    least, most = RANGES[name]
    for value in (least, most):
        assert getattr(solver.get_rules(rules={name: value}).rules, name) == value
    for value in [most + 1, 2**16 + least, 2**32 - 1] + [least - 1] * (least > 0):
        with refused("BAD_RULE", f"rules.{name}", quoting=[str(value), str(least)]):
            solver.get_rules(rules={name: value})


def test_an_unknown_preset_is_refused_with_the_known_ones(solver):
    with refused("UNKNOWN_PRESET", "rules.preset", quoting=["gin", "tiles", "cards13"]):
        solver.get_rules(rules="gin")


@pytest.mark.parametrize(
    ("most", "one_more", "rules"),
    [
        ("4H 4H", "4h", {}),
        ("4H", "4h", {"decks": 1}),
        ("4H 4H 4H", "4h", {"decks": 3}),
        ("JK JK", "joker", {}),
        ("JK JK JK JK", "joker", {"printed_jokers": 4}),
        ("4H", "joker", {"printed_jokers": 0}),
        ("9H 9H", "9h", {"printed_jokers": 4}),
    ],
)
def test_the_full_set_limits_the_copies(most, one_more, rules):
    assert grouped(most, wild="9", **rules).groups[0].tiles == most.split()
    with refused("TOO_MANY_COPIES", quoting=[one_more]):
        grouped(most, one_more, wild="9", **rules)


def test_a_form_can_learn_the_ranges_and_the_seats(solver):
    assert {name: (each.min, each.max) for name, each in solver.get_rules().ranges.items()} == RANGES
    assert [solver.get_rules(rules={"preset": "cards13", "decks": decks}).seats for decks in (1, 2)] == [3, 6]
