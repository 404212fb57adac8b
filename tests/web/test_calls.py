"""The web port gives the answers and the refusals that gRPC does."""

import base64
import gzip
import json
from urllib.parse import urlencode

import pytest
from google.protobuf import json_format
from google.rpc.error_details_pb2 import ErrorInfo
from hypothesis import given, settings
from hypothesis import strategies as st

from rummy_solver import Round, Solver, _status
from rummy_solver._methods import MAX_REQUEST_BYTES, METHODS
from tests.support.hostile import ALSO_NEEDED, REASONS, hostile, messages, requests
from tests.support.rounds import idle_turn, played_out
from tests.support.traffic import DRAWN, WINNING
from tests.web.calling import JSON, call, fetch, grpc_web

CLUB = {"options": {"level": "LEVEL_CLUB"}}
RECORD = played_out(Round(seed=1)).record(0)
SHORT_RECORD = RECORD | {"moves": RECORD["moves"][:4]}
REQUESTS = {
    "CheckDeclaration": WINNING,
    "CheckGroups": {"wild": "9", "layout": {"groups": [{"tiles": ["7♥#a 🃏 8h"]}]}},
    "ArrangeHand": DRAWN,
    "SuggestDiscard": DRAWN | CLUB,
    "SuggestDraw": WINNING | CLUB,
    "ScoreRound": {"wild": "9", "seats": [{"outcome": "OUTCOME_WON"}, {"outcome": "OUTCOME_WRONG_SHOW"}]},
    "ReviewRound": RECORD | CLUB,
    "PlayRound": {"players": 2, "seed": 2**63, "moves": [{"kind": "MOVE_KIND_DRAW_CLOSED"}]},
    "RefereeRound": ALSO_NEEDED["RefereeRound"],
    "FollowRound": WINNING | ALSO_NEEDED["FollowRound"],
    "ScoreMatch": ALSO_NEEDED["ScoreMatch"],
    "ReadRecord": {"text": Solver().write_record(record=SHORT_RECORD).text},
    "WriteRecord": {"record": SHORT_RECORD, "meta": '{"game": 7}'},
    "GetRules": {"rules": {"preset": "cards13"}},
    "DescribeTiles": DRAWN,
    "BatchCheckDeclarations": {"requests": [WINNING, {}]},
    "BatchArrangeHands": {"requests": [DRAWN, {}]},
}


@pytest.fixture(scope="module")
def port(server):
    return server.web_port


def unpadded(text):
    return base64.b64decode(text + "==")


@pytest.mark.parametrize("name", METHODS)
def test_every_method_answers_in_every_protocol_as_in_process(port, name):
    method = METHODS[name]
    request = method.request(**REQUESTS[name])
    data, text = request.SerializeToString(), json_format.MessageToJson(request)
    expected = method.answer(data)

    message, trailers = grpc_web(port, name, data)
    assert (message, trailers["grpc-status"]) == (expected, "0")
    assert fetch(port, method.path, "POST", data, {"content-type": "application/proto"}).body == expected
    posted = call(port, name, text.encode())
    assert json_format.Parse(posted.body, method.response()) == method.response.FromString(expected)
    got = fetch(port, f"{method.path}?{urlencode({'encoding': 'json', 'message': text})}")
    assert (got.status, got.body) == ((405, b"") if name == "RefereeRound" else (200, posted.body))


def test_a_search_that_ends_at_once_still_gets_its_reply_to_a_get(port):
    query = urlencode({"encoding": "json", "message": json.dumps(REQUESTS["SuggestDraw"])})
    assert {fetch(port, f"{METHODS['SuggestDraw'].path}?{query}").code for _ in range(200)} == {"ok"}


def test_json_writes_out_false_and_zero_and_reads_both_kinds_of_name(port):
    for name in ("finish_tile", "finishTile"):
        reply = call(port, "CheckDeclaration", DRAWN | {name: "5C"}).json
        assert (reply["valid"], reply["couldDeclare"], reply["finishTile"]) == (False, False, "5C")
    assert call(port, "CheckDeclaration", WINNING).json["penalty"] == 0


def test_json_may_have_null_for_any_field_and_a_number_in_any_form(port):
    rules = {"preset": None, "decks": 3.0, "maxPlayers": "5", "exemption": 2, "printed_jokers": 1e0, "aceHigh": None}
    filled = call(port, "GetRules", {"rules": rules}).json["rules"]
    assert (filled["decks"], filled["maxPlayers"], filled["exemption"]) == (3, 5, "EXEMPTION_PURE_FIRST")
    assert call(port, "CheckDeclaration", WINNING | {"layout": None, "finishTile": None}).json["valid"]


def test_a_refusal_carries_its_reason_and_field(port):
    request = {"wild": "9", "tiles": ["7♥ <é>"]}
    reply = call(port, "ArrangeHand", request)
    assert (reply.status, reply.code) == (400, "invalid_argument")
    assert "<é>" in reply.json["message"]
    assert (reply.headers["rummy-solver-reason"], reply.headers["rummy-solver-field"]) == ("UNKNOWN_TILE", "tiles")
    (detail,) = reply.json["details"]
    info = ErrorInfo.FromString(unpadded(detail["value"]))
    assert (detail["type"], info.reason, info.metadata["field"]) == ("google.rpc.ErrorInfo", "UNKNOWN_TILE", "tiles")

    message, trailers = grpc_web(port, "ArrangeHand", METHODS["ArrangeHand"].request(**request).SerializeToString())
    refusal = _status.decode(unpadded(trailers[_status.STATUS_KEY]))
    assert (message, trailers["grpc-status"]) == (None, "3")
    assert refusal.args == ("UNKNOWN_TILE", "tiles", reply.json["message"])


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (b"", "in braces"),
        (b"[]", "in braces"),
        (b"null", "in braces"),
        (b'{"wild": "9"', "line 1"),
        (b'{"wild": "\xe9"}', "invalid unicode"),
        (b'{"wild": "\\ud800"}', "hex escape"),
        (b'{"wild": "9", "wild": "3"}', "duplicate"),
        (b'{"rules": {"max_pionts": 80}}', "max_pionts"),
        (b'{"tiles": "3H 4H"}', "must be a list"),
        (b'{"goal": "GOAL_GLORY"}', "GOAL_GLORY"),
        (b'{"rules": ' + b"[" * 5_000, "JSON"),
    ],
    ids=lambda value: repr(value[:30]),
)
def test_json_that_is_no_request_is_refused_with_the_cause(port, body, words):
    reply = call(port, "ArrangeHand", body)
    assert reply.headers["rummy-solver-reason"] == "MALFORMED_REQUEST"
    assert words in reply.json["message"]


def test_json_that_is_nested_past_the_limit_of_values_is_too_large(port):
    reply = call(port, "ArrangeHand", b'{"rules": ' + b"[" * 100_000)
    assert reply.headers["rummy-solver-reason"] == "TOO_LARGE"
    assert "more than 5000 values" in reply.json["message"]


def test_a_byte_order_mark_a_charset_gzip_and_a_strangers_cookie_do_no_harm(port):
    body = gzip.compress(json.dumps(WINNING).encode("utf-8-sig"))
    headers = {"content-type": "application/json; charset=UTF-8", "content-encoding": "gzip", "cookie": b"caf\xe9=1"}
    assert call(port, "CheckDeclaration", body, headers).json["valid"]


def test_a_message_past_the_limit_is_refused_even_if_it_is_compressed(port):
    spaces = b" " * (MAX_REQUEST_BYTES + 1)
    assert call(port, "GetRules", spaces).code == "resource_exhausted"
    assert call(port, "GetRules", gzip.compress(spaces), {"content-encoding": "gzip"}).code == "resource_exhausted"
    assert grpc_web(port, "GetRules", spaces)[1]["grpc-status"] == "8"


@pytest.mark.parametrize(
    ("name", "request_"),
    [
        ("ArrangeHand", {"tiles": [""] * 5_001}),
        ("ArrangeHand", {"tiles": [" " * 30_000] * 10}),
        ("BatchArrangeHands", {"requests": [{}] * 1001}),
        ("BatchArrangeHands", {"requests": [{"tiles": [""] * 100_001}]}),
    ],
)
def test_json_past_a_limit_is_too_large(port, name, request_):
    assert call(port, name, request_).headers["rummy-solver-reason"] == "TOO_LARGE"


def test_the_longest_round_and_the_fullest_batch_are_within_the_limits(port, solver):
    round = Round(players=4)
    while round.turn is not None:
        idle_turn(round)
    record = METHODS["ReviewRound"].request(**round.record(0), **CLUB)
    assert len(call(port, "ReviewRound", json_format.MessageToDict(record)).json["decisions"]) == 150

    tiles = WINNING["tiles"][0].split()
    rules = json_format.MessageToDict(solver.get_rules().rules)
    show = {"rules": rules, "wild": "9D", "tiles": tiles, "layout": {"groups": [{"tiles": [tile]} for tile in tiles]}}
    assert len(call(port, "BatchCheckDeclarations", {"requests": [show] * 1000}).json["results"]) == 1000


@pytest.mark.parametrize("name", METHODS)
@settings(hostile, max_examples=20)  # The gRPC port gets more.
@given(data=st.data())
def test_hostile_requests_get_documented_statuses(port, name, data):
    _, trailers = grpc_web(port, name, data.draw(requests(METHODS[name])))
    fields = data.draw(messages(METHODS[name].request.DESCRIPTOR))
    reply = call(port, name, json.dumps(fields, default=lambda raw: base64.b64encode(raw).decode()).encode())
    assert trailers["grpc-status"] == "0" or trailers["rummy-solver-reason"] in REASONS
    assert reply.code == "ok" or reply.headers["rummy-solver-reason"] in REASONS


@pytest.mark.parametrize(
    ("path", "method", "headers", "status"),
    [
        ("/rummy_solver.v1.SolverService/Cheat", "POST", JSON, 404),
        (METHODS["GetRules"].path, "PUT", JSON, 405),
        (METHODS["GetRules"].path, "POST", {"content-type": "text/plain"}, 415),
        (METHODS["GetRules"].path, "POST", {"content-type": "application/grpc"}, 415),
        (METHODS["GetRules"].path, "POST", {"content-type": "application/grpc-web-text"}, 415),
        (METHODS["GetRules"].path, "POST", JSON | {"connect-timeout-ms": "soon"}, 400),
        (METHODS["GetRules"].path, "POST", JSON | {"content-encoding": "gzip"}, 400),
        (METHODS["GetRules"].path, "POST", JSON | {"host": "a:b:c"}, 200),
        ("/", "POST", JSON, 405),
        ("/no-such.js", "GET", {}, 404),
        ("/../site.py", "GET", {}, 404),
        ("/%00", "GET", {}, 404),
    ],
)
def test_a_request_that_breaks_the_protocol_is_no_crash(server, path, method, headers, status):
    assert fetch(server.web_port, path, method, b"{}", headers).status == status
    assert '"level": "error"' not in server.log
