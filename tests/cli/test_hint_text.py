"""How the commands show plans, summaries and reasons, and their `--language`."""

import json
import re
import unicodedata
from pathlib import Path

import pytest

from rummy_solver import Solver, load_record
from rummy_solver.v1.advice_pb2 import STANCE_AGAINST, STANCE_FOR, STANCE_NEUTRAL
from tests.released.snapshot import DATA
from tests.support.hands import SCATTERED_HAND
from tests.support.terminal import lines, run

MIDDLING = "3H 4H 5H 7S 8S JK 11C 11D 11H 2C 2D 6D 13S 12C"
OPEN_JOKER = "hint 4H 5H 6H KS QS 8D 2C 3C 7D 9S 10H JD 7C -w 8C -p cards13 --open-pile JK --turns-taken 1"
RECORD = DATA / "record-version-1.json"
REVIEW = f"review '{RECORD}' --level club"
COMMANDS = [
    f"check {SCATTERED_HAND} -w none",
    "check 3H 4H 7H JK -w none",
    f"hint {MIDDLING} 10H -w 9 --level club --details",
    f"hint {MIDDLING} -w 9 --level club --open-pile 2H -r first_drop_points=20 --details",
    OPEN_JOKER,
    REVIEW,
    f"{REVIEW} --details",
]
DEVANAGARI = re.compile("[\u0900-\u097f]")


def in_ascii(arguments: str) -> list[str]:
    """The lines with tiles as the solver spells them, and no reason wrapped."""
    return lines(run(arguments, charset="ascii", COLUMNS="400").stdout)


def unmarked(arguments: str) -> list[str]:
    """Also without indents, or the marks of wild tiles."""
    return [line.strip().replace("*", "") for line in in_ascii(arguments)]


@pytest.mark.parametrize("language", ["en", "hi"])
@pytest.mark.parametrize("drawn", ["", "10H"])
def test_a_hint_is_its_plan_and_its_summary(solver: Solver, drawn: str, language: str) -> None:
    ask = solver.suggest_discard if drawn else solver.suggest_draw
    reply = ask(tiles=f"{MIDDLING} {drawn}", wild="none", table={"open_pile": "2S 1S"}, language=language)
    output = run(f"hint {MIDDLING} {drawn} -w none --open-pile '2S 1S' --language {language}", COLUMNS="400").stdout
    assert not re.search(r"\d[SHDC]\b|no meld", output)
    rack, summary = output.translate(str.maketrans("♠♥♦♣", "SHDC")).strip().split("\n\n")
    assert summary == reply.summary
    needs = [(need.tile, str(need.live)) for group in reply.plan.groups for need in group.needs]
    assert sorted(re.findall(r"(\w+) (\d) live", rack)) == sorted(needs) != []
    assert sum(map(int, re.findall(r"(\d+) points?", rack))) == reply.plan.points


def test_top_implies_the_details() -> None:
    hint = f"hint {MIDDLING} 10H -w none --level club --top 2"
    assert run(hint).stdout == run(f"{hint} --details").stdout
    assert "Outs (live)" in run(hint).stdout


def test_an_unfinished_group_has_needs_in_a_sort_and_is_wrong_in_a_show() -> None:
    show = "3H 4H 5H / 7S 8S 9S / 11C 11D 11H / 2C 3C 4C / 6D 7D -w none"
    sort, verdict = run(f"arrange {show} --goal nearest-win").stdout, run(f"check {show}").stdout
    assert ("5♦ 2 live" in sort, "no meld" in sort) == (True, False)
    assert ("live" in verdict, "no meld" in verdict) == (False, True)


def test_a_game_of_cards_never_says_tile() -> None:
    hint = run("hint 4H 5H 6H KS QS 8D 2C 3C 7D 9S 10H JD 7C 2S -w 8C -p cards13 --details").stdout
    game = run("play -p cards13 --seed 1", input="help\nc\n7H 8H\nhint details\nforfeit\ny\n").stdout
    for output in (hint, game):
        assert ("card" in output, "tile" in output.lower()) == (True, False)


def test_a_review_gives_the_lesson_and_then_each_moves_summary(solver: Solver) -> None:
    review = solver.review_round(**load_record(RECORD), options={"level": "club"})
    summaries = [review.summary, *(decision.summary for decision in review.decisions)]
    output = unmarked(REVIEW)
    assert output[0] == review.summary
    assert f"Accuracy: {review.accuracy:.0f} out of 100, over {review.graded_moves} choices." in output
    assert [line for line in output if line in summaries] == summaries
    assert ("Start" in run(REVIEW).stdout, "Start" in run(f"{REVIEW} --details").stdout) == (False, True)


def test_a_review_draws_tiles_whatever_their_spelling(tmp_path: Path) -> None:
    (tmp_path / "round.json").write_text(re.sub(r"\b(\d+)C\b", r"\1 of clubs", RECORD.read_text()))
    assert in_ascii(f"review '{tmp_path / 'round.json'}' --level club") == in_ascii(REVIEW)


def test_each_reason_has_the_mark_of_its_stance(solver: Solver) -> None:
    marks, seen = {STANCE_FOR: "+", STANCE_AGAINST: "-", STANCE_NEUTRAL: "."}, set()
    for hand in (f"{MIDDLING} 10H", f"{MIDDLING} 2D", f"{SCATTERED_HAND} 2S"):
        candidates = solver.suggest_discard(tiles=hand, wild="none", options={"level": "club"}).candidates
        output = in_ascii(f"hint {hand} -w none --level club --details")
        for reason in (*candidates[0].reasons, *(each.reasons[0] for each in candidates)):
            assert any(line.endswith(f"{marks[reason.stance]} {reason.message}") for line in output)
            seen.add(reason.stance)
    assert seen == set(marks)


def test_close_discards_are_equally_good(solver: Solver) -> None:
    candidates = solver.suggest_discard(tiles=f"{MIDDLING} 10H", wild="none", options={"level": "club"}).candidates
    best, *others = (each.tile for each in candidates if each.close)
    output = in_ascii(f"hint {MIDDLING} 10H -w none --level club --details")
    assert f"Equally good (=): {', '.join(others)}" in output
    assert [line.split()[0] for line in output if " = " in line] == [best, *others]


def test_a_move_with_no_equal_has_no_mark() -> None:
    assert "=" not in run(f"hint {MIDDLING} -w none --open-pile JK --details").stdout


def test_a_joker_that_may_not_be_taken_is_explained() -> None:
    assert in_ascii(f"{OPEN_JOKER} --details")[-4:] == [
        "Not allowed: open pile",
        "- JK is a discarded joker, and these rules do not let you take one",
        "",
        "If the open joker was dealt, not discarded, add --open-is-starter to take it.",
    ]
    assert "joker was dealt" not in run(f"{OPEN_JOKER} --open-is-starter").stdout


@pytest.mark.parametrize(
    ("table", "is_starter"),
    [("JK", True), ("JK --turns-taken 0", True), ("'2S JK'", False), ("JK --opponent '2S / JK'", False)],
)
def test_a_lone_joker_in_the_first_turn_is_the_starter(table: str, is_starter: bool) -> None:
    output = run(f"hint 4H 5H 6H KS QS 8D 2C 3C 7D 9S 10H JD 7C -w 8C -p cards13 --open-pile {table}").stdout
    assert ("Take JK" in output, "joker was dealt" in output) == (is_starter, not is_starter)


@pytest.mark.parametrize(
    ("hand", "respellings"),
    [
        (f"{MIDDLING} 10H", {"13S": "'King of Spades#a'", "12C": "Black-A-12", "6D": "d6\uff03x", "JK": "joker"}),
        ("3H 4H 5H 7S 8S 9S 11C 11D 11H 2C 2D 6D 13S JK --open-pile 2H", {"2C": "'2 of Clubs'", "2H": "'two hearts'"}),
        (f"{MIDDLING} --open-pile JK", {"JK": "joker"}),
        (f"{MIDDLING} 1S --opponent 13H", {"1S": "as", "13H": "kh"}),
    ],
)
def test_tiles_in_reasons_are_drawn_whatever_their_spelling(hand: str, respellings: dict[str, str]) -> None:
    respelled = " ".join(respellings.get(word, word) for word in hand.split())
    for language in ("en", "hi"):
        flags = f"-w none --level club --details --language {language}"
        assert in_ascii(f"hint {respelled} {flags}") == in_ascii(f"hint {hand} {flags}")


def test_a_wild_tile_in_a_reason_has_its_mark() -> None:
    assert "Take 9♦*" in run(f"hint {MIDDLING} -w 9 --open-pile 9D").stdout


def test_a_reviews_details_have_each_moves_reasons(solver: Solver) -> None:
    review = solver.review_round(**load_record(RECORD), options={"level": "club"})
    reasons = [line[2:] for line in unmarked(f"{REVIEW} --details") if re.match(r"[-+.] ", line)]
    assert reasons == [reason.message for decision in review.decisions for reason in decision.reasons]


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
