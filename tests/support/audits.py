"""Runs `rummy-solver audit` on a log that a test writes out."""

import csv
import io
import json

from tests.support.hands import WINNING_SHOW
from tests.support.terminal import run

# With no wild tile it has a set with a suit twice, which costs 33 points.
WRONG_SHOW = WINNING_SHOW.replace("11H", "11D")
GROUPS = [group.split() for group in WINNING_SHOW.split("/")]


def audit(log, options=""):
    return run(f"audit - {options}", input=log)


def as_csv(*rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


def as_json(*rows):
    return "".join(f"{json.dumps(row)}\n" for row in rows)


def csv_rows(result, delimiter=","):
    return list(csv.DictReader(io.StringIO(result.stdout_bytes.decode(), newline=""), delimiter=delimiter))


def json_rows(result):
    return [json.loads(line) for line in result.stdout_bytes.splitlines()]


def column(rows, name):
    return [row[name] for row in rows]
