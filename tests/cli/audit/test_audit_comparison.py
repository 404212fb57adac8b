"""`--expect-valid` and `--expect-points`."""

import pytest

from tests.support.audits import WRONG_SHOW, as_csv, as_json, audit
from tests.support.hands import WINNING_SHOW

BOTH = "--expect-valid ok --expect-points 'Their Score'"
NAMES = ["wild", "layout", "OK", "their_score"]


def in_csv(*rows):
    return as_csv(NAMES, *(["none", *row] for row in rows))


def in_json(*rows):
    return as_json(*(dict(zip(NAMES, ["none", *row], strict=True)) for row in rows))


pytestmark = pytest.mark.parametrize("log", [in_csv, in_json])


def test_expected_values_have_many_spellings(log):
    valid = [(WINNING_SHOW, word, 0) for word in (True, "TRUE", 1, 1.0, "yes", " Y ", "t", "Valid")]
    wrong = [(WRONG_SHOW, word, 33) for word in (False, "false", 0, "0.0", "No", "n", "F", "invalid")]
    points = [(WRONG_SHOW, False, number) for number in (33.0, "33.00", "33,0", " 33 ")]
    result = audit(log(*valid, *wrong, *points), BOTH)
    assert result.exit_code == 0
    assert "Agree: 20. Disagree: 0. Not compared: 0." in result.stderr


def test_disagreements_are_counted_by_kind_with_a_few_examples(log):
    rows = [(WRONG_SHOW, True, 0)] * 5 + [(WINNING_SHOW, False, 0)] * 2 + [(WRONG_SHOW, False, 80)]
    result = audit(log(*rows, (WINNING_SHOW, True, 0)), BOTH)
    counts, *kinds = result.stderr.split("\n\n")
    assert result.exit_code == 1
    assert "Agree: 1. Disagree: 8. Not compared: 0." in counts
    assert {kind.splitlines()[0]: kind.count("  line ") for kind in kinds} == {
        "Wrong show, but valid in the log: 5": 3,
        "Valid show, but wrong in the log: 2": 2,
        "More points than in the log: 5": 3,
        "Fewer points than in the log: 1": 1,
    }


def test_only_the_named_columns_are_compared(log):
    assert audit(log((WRONG_SHOW, False, 80)), "--expect-valid ok").exit_code == 0
    assert audit(log((WRONG_SHOW, True, 33)), "--expect-points their_score").exit_code == 0


@pytest.mark.parametrize(
    ("row", "kind"),
    [
        *(((WRONG_SHOW, word, 33), "Expected verdict") for word in (None, "maybe", 2)),
        *(((WRONG_SHOW, False, number), "Expected points") for number in (None, 33.5, "nan", True, "33,000")),
        (("3X / 4H", False, 33), "Not judged: 1\n"),
    ],
)
def test_a_row_that_cannot_be_compared_does_not_agree(log, row, kind):
    result = audit(log(row), BOTH)
    assert result.exit_code == 1
    assert "Agree: 0. Disagree: 0. Not compared: 1." in result.stderr
    assert kind in result.stderr


def test_a_misspelt_column_is_refused(log):
    result = audit(log((WINNING_SHOW, True, 0)), "--expect-valid okay")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "no column 'okay' for --expect-valid: " in result.stderr
    assert "their_score" in result.stderr


def test_the_summary_has_no_control_characters(log):
    stderr = audit(log((WINNING_SHOW, "\x1b[2J", 0), ("\x1b[2J / 3H", True, 0)), BOTH).stderr
    assert "[2J" in stderr
    assert "\x1b" not in stderr


def test_a_log_with_no_rows_does_not_pass(log):
    result = audit(log() + "\n", BOTH)
    assert result.exit_code == 2
    assert ("has no rows to compare" if log is in_csv else "is empty") in result.stderr
