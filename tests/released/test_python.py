"""Python that was written from a release's manual still runs."""

import re
from importlib import import_module
from inspect import signature

import pytest

from rummy_solver import Client, InvalidRequest, Round, Solver, load_record
from tests.released.snapshot import METHODS, PROTOS

FIELDS = {message.name: [field.name for field in message.field] for file in PROTOS for message in file.message_type}
IMPORTS = {
    "advice_pb2": {"ACTION_DRAW_OPEN", "Opponent", "Options", "ReasonCode", "Stance", "Table"},
    "hand_pb2": {"FaultCode", "MeldKind"},
    "round_pb2": {"History"},
}
ROUND_PARAMETERS = {
    "view": ["seat"],
    "draw_open": [],
    "draw_closed": [],
    "drop": [],
    "discard": ["tile"],
    "declare": ["finish_tile", "layout"],
    "skip": [],
    "forfeit": ["seat"],
    "follow": ["advice"],
    "record": ["seat"],
    "save": ["path", "seat"],
}


@pytest.fixture(params=["solver", "client"])
def either(request):
    return request.getfixturevalue(request.param)


def assert_takes(function, names):
    """It takes them in this order or as keywords, and needs nothing else."""
    by_position = signature(function).bind(*names).arguments
    assert by_position == signature(function).bind(**{name: name for name in names}).arguments


@pytest.mark.parametrize("method", METHODS, ids=lambda method: method.name)
def test_a_call_is_a_method_that_takes_its_requests_fields(either, method):
    call = getattr(either, re.sub(r"\B(?=[A-Z])", "_", method.name).lower())
    keywords = {*FIELDS[method.input_type.rpartition(".")[2]], "timeout"}
    assert signature(call).bind(**dict.fromkeys(keywords)).arguments


def test_short_forms_stand_for_messages(either):
    assert either.get_rules(rules="cards13").rules.hand_size == 13
    assert either.get_rules(rules={"preset": "cards13", "max_points": 0}).rules.max_points == 0
    assert either.check_declaration(layout=["3H 4H 5H", "7S 8S JK", "11C 11D 11H", "2C 3C 4C 5C 6C"], wild="13D").valid
    (meld,) = either.check_groups(
        layout=[map(str, ["AD", "QD", "KD"])], wild="none", rules="cards13"
    ).arrangement.groups
    assert meld.tiles == ["QD", "KD", "AD"]
    seats = [{"outcome": "won", "total": 160}, {"outcome": "forfeit", "total": 60}]
    scores = either.score_round(seats=seats, scoring="chips", wild="8C", rules="cards13").seats
    assert [score.total for score in scores] == [240, -20]


def test_a_refusal_is_a_value_error_with_a_reason_and_a_field(either):
    with pytest.raises(InvalidRequest) as refusal:
        either.check_groups(layout=["3H 4H 5H", "Red-9"], wild="none")
    assert isinstance(refusal.value, ValueError)
    assert (refusal.value.reason, refusal.value.field) == ("AMBIGUOUS_TILE", "layout.groups[1].tiles")


def test_a_client_keeps_its_options(server_address):
    options = dict.fromkeys(["token", "tls", "tls_ca", "client_cert", "client_key", "timeout"])
    assert signature(Client).bind("solver.internal:50051", **options).arguments
    with Client(server_address, timeout=30) as client:
        assert client.get_rules().version


@pytest.mark.parametrize("module", IMPORTS)
def test_a_generated_module_keeps_the_names_that_were_imported(module):
    assert IMPORTS[module] <= set(dir(import_module(f"rummy_solver.v1.{module}")))


@pytest.mark.parametrize("method", ROUND_PARAMETERS)
def test_a_rounds_method_keeps_its_parameters(method):
    assert_takes(getattr(Round(rules="tiles", players=2, seed=0), method), ROUND_PARAMETERS[method])


def test_a_round_is_played_saved_and_reviewed(tmp_path):
    solver, round = Solver(), Round(rules="tiles", players=3, seed=7, totals=[10, 20, 30])
    assert round.turn == (round.dealer + 1) % 3
    round.skip()
    round.forfeit()
    while round.turn is not None:
        ask = solver.suggest_discard if round.has_drawn else solver.suggest_draw
        move = round.follow(ask(**round.view(), options={"level": "club"}))
    assert (round.points[move.seat], len(round.outcomes)) == (0, 3)

    round.save(tmp_path / "round.json", move.seat)
    review = solver.review_round(**round.record(seat=move.seat), options={"level": "club"})
    assert solver.review_round(**load_record(path=tmp_path / "round.json"), options={"level": "club"}) == review
