"""How the commands show reasons, and their `--language`."""

import json
import re
import unicodedata

import pytest

from rummy_solver import Solver
from rummy_solver.v1.advice_pb2 import STANCE_AGAINST, STANCE_FOR, STANCE_NEUTRAL
from tests.released.snapshot import DATA
from tests.support.hands import SCATTERED_HAND
from tests.support.terminal import lines, run

MIDDLING = "3H 4H 5H 7S 8S JK 11C 11D 11H 2C 2D 6D 13S 12C"
OPEN_JOKER = "hint 4H 5H 6H KS QS 8D 2C 3C 7D 9S 10H JD 7C -w 8C -p cards13 --open-pile JK"
REVIEW = f"review '{DATA / 'record-version-1.json'}' --level club"
COMMANDS = [
    f"check {SCATTERED_HAND} -w none",
    "check 3H 4H 7H JK -w none",
    f"hint {MIDDLING} 10H -w 9 --level club",
    f"hint {MIDDLING} -w 9 --level club --open-pile 2H -r first_drop_points=20",
    OPEN_JOKER,
    REVIEW,
]
DEVANAGARI = re.compile("[\u0900-\u097f]")


def in_ascii(arguments: str) -> list[str]:
    """The lines with tiles as the solver spells them, and no reason wrapped."""
    return lines(run(arguments, charset="ascii", COLUMNS="200").stdout)


def test_each_reason_has_the_mark_of_its_stance(solver: Solver) -> None:
    marks, seen = {STANCE_FOR: "+", STANCE_AGAINST: "-", STANCE_NEUTRAL: "."}, set()
    for hand in (f"{MIDDLING} 10H", f"{MIDDLING} 2D", f"{SCATTERED_HAND} 2S"):
        candidates = solver.suggest_discard(tiles=hand, wild="none", options={"level": "club"}).candidates
        output = in_ascii(f"hint {hand} -w none --level club")
        for reason in (*candidates[0].reasons, *(each.reasons[0] for each in candidates)):
            assert any(line.endswith(f"{marks[reason.stance]} {reason.message}") for line in output)
            seen.add(reason.stance)
    assert seen == set(marks)


def test_close_discards_are_equally_good(solver: Solver) -> None:
    candidates = solver.suggest_discard(tiles=f"{MIDDLING} 10H", wild="none", options={"level": "club"}).candidates
    best, *others = (each.tile for each in candidates if each.close)
    output = in_ascii(f"hint {MIDDLING} 10H -w none --level club")
    assert f"Equally good (=): {', '.join(others)}" in output
    assert [line.split()[0] for line in output if " = " in line] == [best, *others]


def test_a_move_with_no_equal_has_no_mark() -> None:
    assert "=" not in run(f"hint {MIDDLING} -w none --open-pile JK").stdout


def test_a_joker_that_may_not_be_taken_is_explained() -> None:
    assert in_ascii(OPEN_JOKER)[-4:] == [
        "Not allowed: open pile",
        "- JK is a discarded joker, and these rules do not let you take one",
        "",
        "If that joker was dealt to start the open pile, you may take it: add --open-is-starter.",
    ]
    assert "joker was dealt" not in run(f"{OPEN_JOKER} --open-is-starter").stdout


@pytest.mark.parametrize(
    ("hand", "respellings"),
    [
        (f"{MIDDLING} 10H", {"13S": "'King of Spades#a'", "12C": "Black-A-12", "6D": "d6\uff03x", "JK": "joker"}),
        ("3H 4H 5H 7S 8S 9S 11C 11D 11H 2C 2D 6D 13S JK --open-pile 2H", {"2C": "'2 of Clubs'", "2H": "'two hearts'"}),
        (f"{MIDDLING} --open-pile JK", {"JK": "joker"}),
    ],
)
def test_tiles_in_reasons_are_drawn_whatever_their_spelling(hand: str, respellings: dict[str, str]) -> None:
    respelled = " ".join(respellings.get(word, word) for word in hand.split())
    for language in ("en", "hi"):
        flags = f"-w none --level club --language {language}"
        assert in_ascii(f"hint {respelled} {flags}") == in_ascii(f"hint {hand} {flags}")


def test_a_wild_tile_in_a_reason_has_its_mark() -> None:
    assert "+ the open 9♦* is a joker" in lines(run(f"hint {MIDDLING} -w 9 --open-pile 9D").stdout)


def test_a_review_marks_the_reason_against_each_error() -> None:
    rows = re.findall(r"(best|good|inaccuracy|mistake|blunder) +(?:\d+\.\d\d)? +([-+]) ", run(REVIEW).stdout)
    assert {mark for grade, mark in rows if grade in ("best", "good")} == {"+"}
    assert {mark for grade, mark in rows if grade not in ("best", "good")} == {"-"}


@pytest.mark.parametrize("arguments", COMMANDS)
@pytest.mark.parametrize("columns", [64, 80])
def test_hindi_fits_a_terminal_that_gives_vowel_signs_a_cell(arguments: str, columns: int) -> None:
    output = run(f"{arguments} --language hi", COLUMNS=str(columns)).stdout
    assert DEVANAGARI.search(output)
    for line in output.splitlines():
        assert sum(unicodedata.category(character) != "Mn" for character in line) <= columns
        assert not re.search(f"{DEVANAGARI.pattern}.*(  |[a-z])", line), "only the last column is translated"


@pytest.mark.parametrize("arguments", [COMMANDS[0], f"arrange {SCATTERED_HAND} -w none", OPEN_JOKER, REVIEW])
def test_json_follows_the_language_and_an_unknown_one_is_english(arguments: str) -> None:
    assert r"\u09" in run(f"{arguments} --json --language hi-IN").stdout
    assert run(f"{arguments} --json --language xx").stdout == run(f"{arguments} --json").stdout


def test_json_has_each_reasons_values_in_one_order() -> None:
    reply = json.loads(run(f"hint {MIDDLING} 10H -w 9 --level club --json").stdout)
    names = [list(reason["values"]) for candidate in reply["candidates"] for reason in candidate["reasons"]]
    assert max(map(len, names)) > 1
    assert names == [sorted(each) for each in names]
