"""Reading logs as people and spreadsheets save them, and writing them again."""

import csv
import io
import json

import pytest

from tests.support.audits import WRONG_SHOW, as_csv, as_json, audit, column, csv_rows, json_rows
from tests.support.hands import WINNING_SHOW
from tests.support.terminal import run

HEADER = "id,wild,layout\n"
GOOD = f"1,none,{WINNING_SHOW}\n"
CLEAN = f"{HEADER}{GOOD}2,none,{WRONG_SHOW}\n"
JUDGED = (
    "id,wild,layout,valid,points,faults,error\n"
    f"1,none,{WINNING_SHOW},true,0,,\n"
    f"2,none,{WRONG_SHOW},false,33,INVALID_GROUP REPEATED_SUIT,\n"
)
SHOW = {"wild": "none", "layout": WINNING_SHOW}


@pytest.mark.parametrize(
    "log",
    [
        CLEAN,
        CLEAN.rstrip(),
        f"\ufeff{CLEAN}",
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\n\n,,\n"),
        CLEAN.replace(",", ", "),
        f'"Shows; March, wild\n[draft],,\n\n{CLEAN}',
    ],
)
def test_a_saved_file_reads_as_a_clean_one(log, tmp_path):
    (tmp_path / "log").write_bytes(log.encode())
    result = run(f"audit '{tmp_path / 'log'}'")
    assert (result.exit_code, result.stdout_bytes.decode()) == (0, JUDGED)
    assert result.stderr == "Rows: 2. Valid shows: 1. Wrong shows: 1. Not judged: 0.\n"


@pytest.mark.parametrize("delimiter", ";\t")
def test_the_delimiter_is_kept(delimiter):
    assert audit(CLEAN.replace(",", delimiter)).stdout == JUDGED.replace(",", delimiter)


def test_names_match_in_any_case_and_are_kept():
    log = as_csv(["Player\nname", " WILD ", "Layout", "Finish Tile"], ["Asha", "none", WINNING_SHOW, "3X"])
    (row,) = csv_rows(audit(log))
    assert (row["Player\nname"], row[" WILD "]) == ("Asha", "none")
    assert "3X" in row["error"]


def test_json_lines_may_have_a_mark_crlf_and_empty_lines():
    log = as_json(SHOW, SHOW)
    assert audit("\ufeff\n" + log.replace("\n", "\r\n\r\n")).stdout == audit(log).stdout


def test_json_values_are_copied_exactly():
    values = '"id": 12345678901234567890123, "fee": 1.10, "far": 1e400, "x": {"valid":"},\\"a\\":"}, "नाम": "\\ud83c"'
    output = audit(f'{{{values}, "valid": 1.0, "wild": "none", "layout": "{WINNING_SHOW}"}}').stdout
    assert output.startswith(f'{{{values}, "input_valid": 1.0, ')
    assert output.endswith('"valid": true, "points": 0, "faults": [], "error": null}\n')


@pytest.mark.parametrize("line", ['{"wild": "9", "lay', "[1]", "# March", '{"a": ' + "[" * 100_000], ids=range(4))
def test_a_line_that_is_not_an_object_is_kept(line):
    rows = json_rows(audit(f"{line}\n{as_json(SHOW)}"))
    assert (rows[0]["input_line"], column(rows, "valid")) == (line, [None, True])
    assert "JSON" in rows[0]["error"]


@pytest.mark.parametrize("rows_after", [2, 3000])
def test_a_stray_quote_spoils_only_its_own_row(rows_after):
    bad, *others = csv_rows(audit(f'{HEADER}"{GOOD}{GOOD * rows_after}'))
    assert (bad["id"], bad["valid"]) == ('"1', "")
    assert "quote" in bad["error"]
    assert column(others, "valid") == ["true"] * rows_after


def test_a_row_of_another_width_keeps_its_cells_and_the_columns():
    long, short, padded = csv_rows(audit(f"{HEADER}1,none,3H,4H,5H\n2,none\n{GOOD.strip()},,\n"))
    assert (long["layout"], long["valid"], short["valid"], padded["valid"]) == ("3H,4H,5H", "", "", "true")
    assert "5 cells, but the header has 3" in long["error"]


@pytest.mark.parametrize(("line", "rows"), [(GOOD, csv_rows), (as_json(SHOW), json_rows)])
def test_a_line_past_the_limit_fails_alone(line, rows):
    header = HEADER if line == GOOD else ""
    judged = rows(audit(f"{header}{line}{'x' * 2_500_000}\n{line}"))
    assert [bool(row["error"]) for row in judged] == [False, True, False]
    assert "over 1,000,000 characters" in judged[1]["error"]


@pytest.mark.parametrize("text", ["=1+1", "+A1", "-2+3", "@SUM(A1)", " =1", "\uff1d1", "-1e5*A1"])
def test_a_formula_stays_text(text):
    (row,) = csv_rows(audit(as_csv([text, "wild", "layout"], [text, "none", WINNING_SHOW])))
    assert row[f"'{text}"] == f"'{text}"


@pytest.mark.parametrize(
    "text",
    ["-80", "+5", "-1,250.50", "-.5", "-1e-5", "-5%", "-₹50", "-", "007", " आशा ", "a\r1", "a,=1", "a;-1", "[1;-2]"],
)
def test_other_values_are_kept_as_they_are(text):
    assert column(csv_rows(audit(as_csv(["note", "wild", "layout"], [text, "none", WINNING_SHOW]))), "note") == [text]


@pytest.mark.parametrize(
    ("log", "rows"),
    [
        (as_csv(["Valid", "note", *SHOW], ["ours", "=1", *SHOW.values()]), csv_rows),
        (as_json({"Valid": "ours", "note": "=1", **SHOW}), json_rows),
    ],
)
def test_the_output_can_be_audited_again(log, rows):
    first = audit(log)
    second = audit(first.stdout, "--expect-valid valid --expect-points points")
    (once,), (twice,) = rows(first), rows(second)
    assert (second.exit_code, once["input_valid"], twice["input_valid_2"]) == (0, "ours", once["valid"])
    assert once.items() <= twice.items()


@pytest.mark.parametrize(
    ("log", "cause"),
    [
        ("\n", "standard input is empty"),
        (CLEAN.encode("utf-16"), "not UTF-8 text at line 1"),
        (f"{CLEAN}José".encode("cp1252") + b",,\n", "not UTF-8 text at line 4"),
        ("Shows\nid,joker,layout\n", "no column wild: line 2 is 'id,joker,layout'"),
        (f"sep=;\n{CLEAN}", "no column wild"),
        pytest.param("wild,layout" + ",x" * 1999, "over 2,000 columns", id="wide"),
        pytest.param("wild,layout," + "x" * 1_000_000, "1,000,000 characters in line 1", id="long"),
        ("wild;hand\n", "no column layout or tiles"),
        ("wild layout\n", "separated by commas, semicolons or tabs"),
        ("wild,layout,Wild\n", "more than one column 'wild'"),
        (as_json({"joker": 9, "layout": WINNING_SHOW}), "no column wild: its columns are 'joker, layout'"),
        (as_json([SHOW]), "not JSON Lines"),
        ('{\n  "wild": 9\n}', "not JSON Lines"),
    ],
)
def test_a_file_that_cannot_be_audited_is_refused_with_the_cause(log, cause):
    result = audit(log)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_a_missing_file_is_refused(tmp_path):
    result = run(f"audit '{tmp_path / 'log'}'", COLUMNS="300")
    assert result.exit_code == 2
    assert "No such file" in result.stderr


def test_a_json_name_may_have_escapes():
    (row,) = json_rows(audit(as_json(SHOW).replace("wild", "w\\u0069ld")))
    assert row["valid"] is True


@pytest.mark.parametrize("delimiter", ",;\t|")
@pytest.mark.parametrize("line", ["sep={}", '\ufeff"SEP={}"'])
def test_a_line_that_names_the_delimiter_is_obeyed_and_written_again(line, delimiter):
    log = as_csv(["note", *SHOW], ["x,=1+1;=2,y", *SHOW.values()], ["=1", *SHOW.values()], delimiter=delimiter)
    first, *rest = audit(f"{line.format(delimiter)}\r\n{log}").stdout.splitlines()
    rows = list(csv.DictReader(rest, delimiter=delimiter))
    assert first == f"sep={delimiter}"
    assert (column(rows, "note"), column(rows, "valid")) == (["x,=1+1;=2,y", "'=1"], ["true", "true"])


@pytest.mark.parametrize("delimiter", ",;\t")
def test_no_formula_appears_under_a_spreadsheets_other_delimiter(delimiter):
    notes = [f"x{mark}{start}1+1{mark}y" for mark in ",;\t\r\n" for start in ("=", " @", '"=', "\t+", "-")]
    output = audit(as_csv([*SHOW, "note"], *([*SHOW.values(), note] for note in notes), delimiter=delimiter))
    assert [note.replace("'", "") for note in column(csv_rows(output, delimiter), "note")] == notes
    for guess in ",;\t":
        rows = csv.reader(io.StringIO(output.stdout_bytes.decode(), newline=""), delimiter=guess)
        assert [cell for row in rows for cell in row if cell.lstrip().startswith(("=", "@", "+", "-"))] == []


@pytest.mark.parametrize("null", ["null", "NULL", " Null ", "\\N"])
def test_a_null_is_no_value_and_is_kept(null):
    names = [*SHOW, "tiles", "finish_tile", "preset"]
    good, bad = csv_rows(audit(as_csv(names, [*SHOW.values(), null, null, null], [null, WINNING_SHOW])))
    assert (good["valid"], good["tiles"]) == ("true", null)
    assert "wild is required" in bad["error"]


@pytest.mark.parametrize("in_json", [False, True])
@pytest.mark.parametrize("name", ["Final Groups", "tiles"])
def test_a_log_may_have_its_own_names(in_json, name):
    row = {"wild": "maybe", "wildJoker": 11, name: WRONG_SHOW, "last": "3X"}
    log, rows = (as_json(row), json_rows) if in_json else ("Shows\n" + as_csv(row, row.values()), csv_rows)
    options = f"--column wild=wild_joker --column 'Layout={name}'"
    (judged,) = rows(audit(log, options))
    assert (list(judged)[:4], judged["valid"]) == (list(row), True if in_json else "true")
    assert "3X" in rows(audit(log, f"{options} --column finish-tile=last"))[0]["error"]
    assert "no column 'game' for preset" in audit(log, f"{options} --column preset=game").stderr


@pytest.mark.parametrize("pair", ["wild", "wild=", "wild_joker=wild"])
def test_a_bad_column_option_is_refused(pair):
    result = audit(CLEAN, f"--column {pair}")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "FIELD=COLUMN" in result.stderr


def test_a_log_may_have_as_many_columns_as_the_limit():
    row = SHOW | dict.fromkeys(map(str, range(1998)), 0)
    assert column(csv_rows(audit(as_csv(row, row.values()))), "valid") == ["true"]
    full, over = json_rows(audit(as_json(row, row | {"more": 0})))
    assert (full["valid"], json.loads(over["input_line"])) == (True, row | {"more": 0})
    assert "over 2,000 columns" in over["error"]


def test_a_quote_cannot_hold_more_than_the_limit_of_a_row():
    cell = f'"{"x" * 600_000}\n"'
    rows = audit(f"wild,layout,a,b\nnone,{WINNING_SHOW},{cell},{cell}\nnone,{WINNING_SHOW}\n")
    assert "line 2: the row is not valid CSV" in rows.stderr
    assert "Valid shows: 1." in rows.stderr
