import inspect
import math
import pickle
import re
import socket
import subprocess
import sys

import grpc
import pytest
from google.rpc import error_details_pb2, status_pb2

from rummy_solver import Client, InvalidRequest, Solver
from rummy_solver._methods import METHODS
from rummy_solver.v1 import hand_pb2, rules_pb2, solver_pb2, solver_pb2_grpc
from tests.support.traffic import DRAWN, WINNING, plain_channel, status_of

TAKES_OPEN_TILE = {"seat": 1, "kind": "draw_open"}


@pytest.fixture(params=["solver", "client"])
def either(request):
    return request.getfixturevalue(request.param)


@pytest.mark.parametrize("name", METHODS)
def test_each_rpc_is_a_method_that_takes_its_fields(name):
    method = getattr(Solver, re.sub(r"\B(?=[A-Z])", "_", name).lower())
    signature = inspect.signature(method)
    fields = METHODS[name].request.DESCRIPTOR.fields_by_name
    match = ["pool_limit", "deals_left"] if "options" in fields else []
    assert set(signature.parameters) == {"self", "timeout", *fields, *match}
    assert signature.return_annotation is METHODS[name].response


@pytest.mark.parametrize(
    ("method", "fields"),
    [
        ("check_declaration", WINNING),
        ("check_groups", {"layout": ["3H 4H 5H", "2C 9D"], "wild": "none"}),
        ("arrange_hand", DRAWN | {"goal": "nearest_win"}),
        ("suggest_discard", DRAWN | {"options": {"level": "club"}}),
        ("suggest_draw", WINNING | {"table": {"open_pile": "7H"}}),
        ("score_round", {"seats": [{"outcome": "won"}, {"outcome": "wrong_show"}], "wild": "9"}),
        ("review_round", WINNING | {"open_tile": "7H", "players": 2, "seat": 1, "moves": [TAKES_OPEN_TILE]}),
        ("get_rules", {"rules": "cards13"}),
        ("batch_check_declarations", {"requests": [WINNING, {"wild": "9"}]}),
        ("batch_arrange_hands", {"requests": [DRAWN, solver_pb2.ArrangeHandRequest(**WINNING)]}),
    ],
)
def test_solver_and_client_agree(solver, client, method, fields):
    reply = getattr(solver, method)(**fields)
    assert reply.ByteSize() > 0
    assert getattr(client, method)(**fields) == reply


@pytest.mark.parametrize(
    "layout",
    [
        ["3H 4H 5H", "2C 9D"],
        (["3H", "4H", "5H"], ("2C", "9D")),
        [hand_pb2.Group(tiles=["3H 4H 5H"]), {"tiles": "2C 9D"}],
        {"groups": ["3H 4H 5H", "2C 9D"]},
        hand_pb2.Layout(groups=[{"tiles": ["3H 4H 5H"]}, {"tiles": ["2C 9D"]}]),
    ],
)
def test_forms_of_a_layout(solver, layout):
    groups = solver.check_groups(layout=layout, wild="none").arrangement.groups
    assert [list(group.tiles) for group in groups] == [["3H", "4H", "5H"], ["2C", "9D"]]


@pytest.mark.parametrize("rules", ["cards13", {"preset": "cards13"}, rules_pb2.Rules(preset="cards13")])
def test_forms_of_the_rules(solver, rules):
    assert solver.get_rules(rules=rules).rules.hand_size == 13


@pytest.mark.parametrize("value", ["tens", "TENS", "TILE_VALUES_TENS", rules_pb2.TILE_VALUES_TENS])
def test_forms_of_an_enum(solver, value):
    assert solver.get_rules(rules={"tile_values": value}).rules.tile_values == rules_pb2.TILE_VALUES_TENS


def test_zero_and_false_override_a_preset(solver):
    rules = solver.get_rules(rules={"preset": "cards13", "max_points": 0, "ace_high": False}).rules
    assert (rules.max_points, rules.ace_high) == (0, False)


def test_an_empty_layout_differs_from_none(either):
    assert either.check_declaration(**WINNING, layout=None).valid
    assert not either.check_declaration(**WINNING, layout=[]).valid


@pytest.mark.parametrize(
    ("fields", "reason", "field"),
    [
        ({"wild": ""}, "MISSING_WILD", "wild"),
        ({"options": {"level": "grandmaster"}}, "BAD_OPTION", "options.level"),
        ({"options": {"level": 99}}, "BAD_OPTION", "options.level"),
        ({"options": {"top": -1}}, "BAD_OPTION", "options.top"),
        ({"rules": {"decks": 2**40}}, "BAD_RULE", "rules.decks"),
        ({"rules": {"dekcs": 1}}, "BAD_RULE", "rules"),
        ({"wild": 9}, "MALFORMED_REQUEST", "wild"),
        ({"tiles": "\ud800"}, "MALFORMED_REQUEST", "tiles"),
        ({"tiles": 7}, "MALFORMED_REQUEST", "tiles"),
        ({"table": "7H"}, "MALFORMED_REQUEST", "table"),
        ({"table": {"opponents": [{"holding": [7]}]}}, "MALFORMED_REQUEST", "table.opponents[0].holding"),
        ({"tiles": "7H " * 2_000_000}, "TOO_LARGE", ""),
    ],
)
def test_bad_input_names_its_reason_and_field(either, fields, reason, field):
    with pytest.raises(InvalidRequest) as refusal:
        either.suggest_discard(**DRAWN | fields)
    assert (refusal.value.reason, refusal.value.field) == (reason, field)
    assert 0 < len(str(refusal.value)) < 1000


def test_a_string_is_no_layout(solver):
    with pytest.raises(InvalidRequest, match="a list of groups"):
        solver.check_groups(layout="3H 4H 5H", wild="none")


def test_a_refusal_is_a_value_error_that_can_cross_processes():
    error = pickle.loads(pickle.dumps(InvalidRequest("UNKNOWN_TILE", "tiles", "no such tile")))
    assert isinstance(error, ValueError)
    assert (error.reason, error.field, str(error)) == ("UNKNOWN_TILE", "tiles", "no such tile")


def test_a_refusal_carries_standard_error_details(server_address):
    with plain_channel(server_address) as channel, pytest.raises(grpc.RpcError) as refusal:
        solver_pb2_grpc.SolverServiceStub(channel).ArrangeHand(solver_pb2.ArrangeHandRequest(tiles=WINNING["tiles"]))
    status = status_pb2.Status.FromString(dict(refusal.value.trailing_metadata())["grpc-status-details-bin"])
    info = error_details_pb2.ErrorInfo()
    assert status.details[0].Unpack(info)
    assert (refusal.value.code(), refusal.value.details()) == (grpc.StatusCode.INVALID_ARGUMENT, status.message)
    assert (info.reason, info.metadata["field"]) == ("MISSING_WILD", "wild")


def test_a_solver_out_of_time_gives_its_best_so_far(solver):
    hint = solver.suggest_discard(**DRAWN, options={"level": "master"}, timeout=0)
    assert hint.truncated
    assert hint.discard in DRAWN["tiles"][0].split()


def test_a_client_has_a_default_deadline():
    with socket.create_server(("127.0.0.1", 0)) as mute:
        address = f"127.0.0.1:{mute.getsockname()[1]}"
        with Client(address, timeout=0.05) as client:
            assert status_of(client.get_rules) == "DEADLINE_EXCEEDED"


def test_a_timeout_may_be_endless(either):
    assert not either.suggest_discard(**DRAWN, timeout=math.inf).truncated


def test_a_solver_does_not_load_grpc():
    script = "import sys, rummy_solver; rummy_solver.Solver().get_rules(); print('grpc' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"
