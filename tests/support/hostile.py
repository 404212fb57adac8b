"""Hypothesis strategies for requests that no honest client would send."""

import re
from functools import cache

from google.protobuf.descriptor import FieldDescriptor
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from rummy_solver._requests import serialized
from rummy_solver.v1.round_pb2 import History
from rummy_solver.v1.rules_pb2 import Rules
from tests.game.deals import RULES
from tests.support.serving import ROOT
from tests.support.traffic import DRAWN, WINNING

REASONS = re.findall(r"// - `(\w+)`:", (ROOT / "protos/rummy_solver/v1/solver.proto").read_text("utf-8"))
FACES = [f"{number}{suit}" for number in range(1, 14) for suit in "SHDC"] + ["JK"]
ODD_WORDS = ["", "J", "Red-9", "none", "0H", "14S", "7H#", "7H#" + "x" * 41, "#", "🃏", "T♥️", "\0", "%", "cards13"]
ODD_WORDS += ["5 of Clubs", "of", "[", '"7C"]', "7♣-", "🂣🂬", "८H", "|"]
MATCHES = st.sampled_from([{}, {"pool_limit": 101}, {"deals_left": 2}])
ALSO_NEEDED = {
    "PlayRound": {"players": 2},
    "RefereeRound": {"round": {"players": 2}, "secret": bytes(range(16))},
    "FollowRound": {"players": 2, "dealer": 1, "open_tile": "1S"},
    "ScoreMatch": {"players": 2, "pool_limit": 101},
}

hostile = settings(max_examples=60, derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck)
words = st.sampled_from(FACES) | st.sampled_from(ODD_WORDS)
strings = words | st.lists(words, max_size=16).map(" ".join) | st.text(max_size=20) | st.just("🃏" * 5000)


def values(field):
    if field.message_type:
        one = messages(field.message_type)
    elif field.type == FieldDescriptor.TYPE_STRING:
        one = strings
    elif field.type == FieldDescriptor.TYPE_BYTES:
        one = st.binary(max_size=70)
    elif field.type == FieldDescriptor.TYPE_BOOL:
        one = st.booleans()
    elif field.type == FieldDescriptor.TYPE_DOUBLE:
        one = st.sampled_from([0.5, 20.0, 1e300]) | st.floats()
    else:
        signed = field.cpp_type in (FieldDescriptor.CPPTYPE_INT32, FieldDescriptor.CPPTYPE_ENUM)
        one = st.integers(0, 4) | st.sampled_from([13, 1000, 2**31 - 1, -(2**31) if signed else 2**32 - 1])
    return st.lists(one, max_size=4) if field.is_repeated else one


@cache
def messages(descriptor):
    """Dicts that set a few of a message's fields."""
    fields = st.one_of(st.tuples(st.just(field.name), values(field)) for field in descriptor.fields)
    return st.lists(fields, max_size=3).map(dict)


@st.composite
def histories(draw, has_drawn):
    """A sound history of a first turn, but for a few fields."""
    moves = [{"kind": "MOVE_KIND_DRAW_CLOSED"}] * has_drawn
    sound = {"open_tile": "1S", "players": 2, "dealer": 1, "moves": moves, "totals": [draw(st.integers(-90, 110)), 30]}
    return sound | draw(messages(History.DESCRIPTOR))


@st.composite
def requests(draw, method):
    """A request that is sound but for a few fields, so that it gets past the first checks, and then perhaps torn."""
    sound = (DRAWN if method.name == "SuggestDiscard" else WINNING) | {"options": {"level": "LEVEL_CLUB"}}
    # Random fields are seldom valid together, so they alone would not reach the solver under house rules.
    rules = draw(st.just({}) | RULES) | {"hand_size": 14}
    sound["rules"] = Rules.FromString(serialized(Rules, rules))
    sound["options"] |= draw(MATCHES)
    if method.name.startswith("Suggest") and draw(st.booleans()):
        sound["history"] = draw(histories(has_drawn=method.name == "SuggestDiscard"))
        sound.pop("table", None)
    sound |= ALSO_NEEDED.get(method.name, {})
    descriptor = method.request.DESCRIPTOR
    fields = {name: value for name, value in sound.items() if name in descriptor.fields_by_name}
    data = method.request(**fields | draw(messages(descriptor))).SerializeToString()
    if draw(st.integers(0, 3)) == 3:
        at = draw(st.integers(0, len(data)))
        data = data[:at] + draw(st.binary(max_size=8)) + data[at + draw(st.integers(0, 8)) :]
    return data
