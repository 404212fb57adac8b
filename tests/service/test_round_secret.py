"""Whoever knows a round's secret knows every hand."""

import base64
import json
from urllib.parse import urlencode

import grpc
import pytest

from rummy_solver._methods import METHODS
from tests.support.serving import Server, wait_until
from tests.support.traffic import metric, plain_channel
from tests.web.calling import call, fetch, grpc_web

REFEREE = METHODS["RefereeRound"]
SECRET = b"TopSecretOfThisRound"
ENCODED = base64.b64encode(SECRET).decode()
# As text, in base64, in hex, and as a list of numbers.
SPELLINGS = ["TopSec", ENCODED[:8], SECRET.hex()[:12], str(list(SECRET))[1:16]]
ROUND = {"players": 2}


def binary(secret=SECRET, **fields):
    return REFEREE.request(secret=secret, **{"round": ROUND} | fields).SerializeToString()


MESSAGES = [
    binary(),
    binary(SECRET[:8]),
    binary(SECRET * 4),
    binary(SECRET * 20_000),
    binary(round=ROUND | {"seed": 1}),
    binary(round=ROUND | {"moves": [{"kind": "MOVE_KIND_DISCARD", "seat": 0, "tile": "1S"}]}),
    binary(deck=["1S"]),
    binary()[:-1],
    binary() + b"\xff",
]
VALUES = [ENCODED, ENCODED + "!", SECRET.decode() + "?", [ENCODED], list(SECRET), {ENCODED: 1}, {"bytes": ENCODED}]
TEXTS = [
    *(json.dumps({"round": ROUND, "secret": value}) for value in VALUES),
    *(json.dumps({"round": ROUND, name: ENCODED}) for name in ("Secret", "secrets")),
    json.dumps({"round": ROUND | {"secret": ENCODED}}),
    json.dumps({"secret": ENCODED, "round": {"players": "two"}}),
    json.dumps([{"secret": ENCODED}]),
    json.dumps(json.dumps({"secret": ENCODED})),
    f'{{"secret": "{ENCODED}", "secret": "{ENCODED}"}}',
    f'{{"secret": {ENCODED}}}',
    f'{{"secret": "{ENCODED}',
]


@pytest.fixture(scope="module")
def watched():
    with Server("--web-port", 0, "--metrics-port", 0, "--log-level", "debug") as server:
        yield server


def over_grpc(channel, message):
    try:
        return channel.unary_unary(REFEREE.path)(message)
    except grpc.RpcError as error:
        return error.details(), error.trailing_metadata()


def test_the_secret_is_in_no_reply_error_log_or_metric(watched):
    port = watched.web_port
    with plain_channel(watched.address) as channel:
        seen = [over_grpc(channel, message) for message in MESSAGES]
    seen += [grpc_web(port, REFEREE.name, message) for message in MESSAGES]
    replies = [call(port, REFEREE.name, message, {"content-type": "application/proto"}) for message in MESSAGES]
    replies += [call(port, REFEREE.name, text.encode()) for text in TEXTS]
    seen += [(reply.headers.items(), reply.body) for reply in replies]
    assert {reply.code for reply in replies} == {"ok", "invalid_argument"}

    wait_until(lambda: metric(watched, "rummy_solver_calls_total") == len(watched.events("call")) == len(seen))
    seen += [watched.log, fetch(watched.metrics_port, "/metrics").body]
    assert [each for each in seen if any(spelling in str(each) for spelling in SPELLINGS)] == []


@pytest.mark.parametrize("verb", ["GET", "HEAD"])
@pytest.mark.parametrize("headers", [{}, {"content-type": "application/grpc-web+json"}])
def test_the_secret_cannot_be_sent_in_a_url(watched, verb, headers):
    query = urlencode({"encoding": "json", "message": json.dumps({"round": ROUND, "secret": ENCODED})})
    assert fetch(watched.web_port, f"{REFEREE.path}?{query}", verb, headers=headers).status == 405
    assert ENCODED[:8] not in watched.log


def test_a_request_may_be_in_a_url_unless_it_has_a_secret():
    for method in METHODS.values():
        assert method.allows_get == ("secret" not in method.request.DESCRIPTOR.fields_by_name)
