"""Short words for the public API, so that tests read as hands. Extra keywords are rule fields."""

from contextlib import contextmanager

import pytest

from rummy_solver import InvalidRequest, Solver
from rummy_solver.v1.hand_pb2 import FaultCode, MeldKind

SOLVER = Solver()

WINNING_SHOW = "3H 4H 5H / 7S 8S JK / 11C 11D 11H / 2C 3C 4C 5C 6C"
WINNING_HAND = WINNING_SHOW.replace(" /", "")
# No two tiles of these are in one meld without a joker.
SCATTERED_HAND = "1S 4S 7S 10S 13S 2H 5H 8H 11H 3D 6D 9D 12D 1C"


def layout(show, ungrouped=""):
    """`"3H 4H 5H / 7S 7D"` as a `Layout`."""
    return {"groups": show.split("/") if show else [], "ungrouped": ungrouped}


def grouped(show, ungrouped="", *, wild="none", **rules):
    return SOLVER.check_groups(layout=layout(show, ungrouped), wild=wild, rules=rules).arrangement


def group(tiles, *, wild="none", **rules):
    (checked,) = grouped(tiles, wild=wild, **rules).groups
    return checked


def arranged(tiles, *, wild="none", goal=None, **rules):
    return SOLVER.arrange_hand(tiles=tiles, wild=wild, goal=goal, rules=rules)


def kind(checked):
    return MeldKind.Name(checked.kind).removeprefix("MELD_KIND_")


def kinds(arrangement):
    return [kind(checked) for checked in arrangement.groups]


def faults(judged):
    """The fault codes of a group or an arrangement."""
    return {FaultCode.Name(fault.code).removeprefix("FAULT_CODE_") for fault in judged.faults}


def tiles_of(arrangement):
    """Every tile of an arrangement, sorted."""
    return sorted([*(tile for checked in arrangement.groups for tile in checked.tiles), *arrangement.ungrouped])


@contextmanager
def refused(reason, field=None, *, quoting=()):
    """Expect an `InvalidRequest` whose message holds each of `quoting`."""
    with pytest.raises(InvalidRequest) as raised:
        yield
    assert raised.value.reason == reason
    assert field is None or raised.value.field == field
    assert [text for text in quoting if text not in raised.value.message] == [], raised.value.message
