"""What other software sends: protobuf's JSON in all its forms, and a browser's list of languages."""

import json
import re

import pytest

from rummy_solver import Round, _native
from tests.support.hands import SOLVER


def in_json(method, request):
    return json.loads(_native.call(method, json.dumps(request).encode(), is_json=True))


@pytest.mark.parametrize("number", [1000, 1000.0, "1000", "1000.0", "1e3"])
def test_json_takes_a_whole_number_in_any_form(number):
    assert in_json("GetRules", {"rules": {"max_points": number}})["rules"]["maxPoints"] == 1000


@pytest.mark.parametrize(
    ("request_", "field", "words"),
    [
        ({"rules": {"dekcs": None}}, "rules", 'unknown field "dekcs"'),
        ({"plaeyrs": None}, "", 'unknown field "plaeyrs"'),
        ({"players": -1}, "players", "range"),
        ({"players": "2.5"}, "players", "range"),
        ({"moves": [{}, {"kind": "DROP"}]}, "moves[1].kind", "MOVE_KIND_DROP"),
        ({"emptySeats": 1}, "empty_seats", "a list"),
        ({"rules": {"aceHigh": "no"}}, "rules.ace_high", "boolean"),
    ],
)
def test_json_names_the_field_that_it_cannot_read(request_, field, words):
    with pytest.raises(_native.Refusal) as raised:
        in_json("PlayRound", request_)
    assert raised.value.args[:2] == ("MALFORMED_REQUEST", field)
    assert words in raised.value.args[2]


@pytest.mark.parametrize(
    ("wanted", "tag"),
    [("hi,en;q=0.8", "hi"), ("en-IN,en;q=0.9,hi;q=0.8", "en"), ("ta, en;q=0.2, hi-IN;q=0.7", "hi"), ("hi;q=0,*", "en")],
)
def test_a_language_may_be_a_browsers_list(wanted, tag):
    show = {"wild": "9", "tiles": "1H 3H 5H 7H 1S 3S 5S 7S 2D 4D 6D 8D 2C 4C"}
    assert SOLVER.check_declaration(**show, language=wanted) == SOLVER.check_declaration(**show, language=tag)
    batch = SOLVER.batch_check_declarations(requests=[show], language=f"{'fr,' * 20}{wanted}")
    assert batch.results[0].response == SOLVER.check_declaration(**show, language=tag)


@pytest.mark.parametrize("language", ["en", "hi"])
def test_the_page_can_have_each_tile_of_a_text_in_braces(language):
    round = Round(seed=3)
    while round.turn is not None:
        plain, marked = (SOLVER.suggest_move(round.state(language=language + end)) for end in ("", "-x-tiles"))
        assert marked.summary == re.sub(r"\d+[SHDC]|JK", r"{\g<0>}", plain.summary)
        round.follow(plain)
