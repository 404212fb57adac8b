"""Whatever a live server is sent, it gives a documented status and serves on."""

import re
from functools import cache
from importlib.resources import files

import grpc
import pytest
from google.protobuf.descriptor import FieldDescriptor
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from rummy_solver import InvalidRequest, _status
from rummy_solver._methods import MAX_REQUEST_BYTES, METHODS
from tests.serving import PATIENCE
from tests.traffic import DRAWN, WINNING, plain_channel, status_of

REASONS = re.findall(r"// - `(\w+)`:", files("rummy_solver.v1").joinpath("solver.proto").read_text("utf-8"))
FACES = [f"{number}{suit}" for number in range(1, 14) for suit in "SHDC"] + ["JK"]
ODD_WORDS = ["", "J", "Red-9", "none", "0H", "14S", "7H#", "7H#" + "x" * 41, "#", "🃏", "T♥️", "\0", "%", "cards13"]

hostile = settings(max_examples=60, derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck)
words = st.sampled_from(FACES) | st.sampled_from(ODD_WORDS)
strings = words | st.lists(words, max_size=16).map(" ".join) | st.text(max_size=20) | st.just("🃏" * 5000)


def values(field):
    if field.message_type:
        one = messages(field.message_type)
    elif field.type == FieldDescriptor.TYPE_STRING:
        one = strings
    elif field.type == FieldDescriptor.TYPE_BOOL:
        one = st.booleans()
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
def requests(draw, method):
    """A request that is sound but for a few fields, so that it gets past the first checks, and then perhaps torn."""
    sound = (DRAWN if method.name == "SuggestDiscard" else WINNING) | {"options": {"level": "LEVEL_CLUB"}}
    descriptor = method.request.DESCRIPTOR
    fields = {name: value for name, value in sound.items() if name in descriptor.fields_by_name}
    data = method.request(**fields | draw(messages(descriptor))).SerializeToString()
    if draw(st.integers(0, 3)) == 3:
        at = draw(st.integers(0, len(data)))
        data = data[:at] + draw(st.binary(max_size=8)) + data[at + draw(st.integers(0, 8)) :]
    return data


@pytest.fixture(scope="module")
def channel(server_address):
    with plain_channel(server_address) as channel:
        yield channel


def reason_for(channel, method, request):
    """The reason for which a request is refused, or None if it is answered."""
    try:
        method.response.FromString(channel.unary_unary(method.path)(request, timeout=PATIENCE))
    except grpc.RpcError as error:
        code, trailers = error.code(), dict(error.trailing_metadata())
    else:
        return None
    assert code == grpc.StatusCode.INVALID_ARGUMENT
    refusal = _status.decode(trailers[_status.STATUS_KEY])
    assert 0 < len(refusal.message.encode()) < 1500  # Larger trailers are refused by some clients.
    return refusal.reason


@pytest.mark.parametrize("name", METHODS)
@hostile
@given(data=st.data())
def test_hostile_requests_get_documented_statuses(channel, name, data):
    assert reason_for(channel, METHODS[name], data.draw(requests(METHODS[name]))) in [None, *REASONS]


@pytest.mark.parametrize("name", METHODS)
def test_bytes_that_are_no_message_are_malformed(channel, name):
    assert reason_for(channel, METHODS[name], b"\xff\xff\xff") == "MALFORMED_REQUEST"


@pytest.mark.parametrize("name", METHODS)
def test_a_message_past_the_limit_is_refused(channel, name):
    assert status_of(channel.unary_unary(METHODS[name].path), bytes(MAX_REQUEST_BYTES + 1)) == "RESOURCE_EXHAUSTED"


def test_a_message_that_inflates_past_the_limit_is_refused(channel):
    call = channel.unary_unary(METHODS["ArrangeHand"].path)
    assert status_of(call, bytes(4 * MAX_REQUEST_BYTES), compression=grpc.Compression.Gzip) == "RESOURCE_EXHAUSTED"


def test_a_batch_holds_a_thousand_hands_and_no_more(client):
    assert len(client.batch_arrange_hands(requests=[DRAWN] * 1000).results) == 1000
    with pytest.raises(InvalidRequest) as refusal:
        client.batch_arrange_hands(requests=[DRAWN] * 1001)
    assert refusal.value.reason == "TOO_LARGE"


def test_calls_that_break_the_protocol(channel):
    assert status_of(channel.unary_unary("/rummy_solver.v1.SolverService/Cheat"), b"") == "UNIMPLEMENTED"
    assert status_of(channel.stream_unary(METHODS["GetRules"].path), iter([])) == "UNIMPLEMENTED"
    assert status_of(channel.unary_unary("/grpc.health.v1.Health/Check"), b"\xff") == "INVALID_ARGUMENT"
    assert status_of(channel.unary_unary("/grpc.health.v1.Health/Check"), b"\x0a\x01x") == "NOT_FOUND"
    reflect = channel.stream_stream("/grpc.reflection.v1.ServerReflection/ServerReflectionInfo")
    assert status_of(list, reflect(iter([b"\xff"]))) == "INVALID_ARGUMENT"
