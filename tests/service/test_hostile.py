"""Whatever a live server is sent, it gives a documented status and serves on."""

import grpc
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rummy_solver import InvalidRequest, _status
from rummy_solver._methods import MAX_REQUEST_BYTES, METHODS
from tests.support.hostile import REASONS, hostile, requests
from tests.support.serving import PATIENCE, Server
from tests.support.traffic import DRAWN, plain_channel, status_of


@pytest.fixture
def channel(server_address):
    """A new one for each test, since the server ends a connection that has grown old."""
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


def test_a_message_that_inflates_past_the_limit_is_refused():
    # grpcio logs an error for this, and other tests expect none in the shared server's log.
    with Server() as server, plain_channel(server.address) as channel:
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
