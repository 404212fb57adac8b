"""Tells a log's format from its first lines, since standard input has no file name."""

import re
from collections.abc import Iterator
from itertools import chain

from rummy_solver.cli.auditing.columns import Named, lacking, missing_from
from rummy_solver.cli.auditing.csv_log import DELIMITERS, CsvLog
from rummy_solver.cli.auditing.csv_records import records
from rummy_solver.cli.auditing.json_log import JsonLog
from rummy_solver.cli.auditing.log import MAX_COLUMNS, MAX_ROW_CHARACTERS, BadLog, batches, quoted
from rummy_solver.cli.auditing.source import Line, is_too_long

_JSON_OBJECT = re.compile(r'\s*\{\s*"')
_JSON_DOCUMENT = re.compile(r"\[\s*\{|[\[{]\s*$")
_SEP = re.compile(r'"?sep=([,;|\t])', re.IGNORECASE)


def open_log(lines: Iterator[Line], named: Named) -> CsvLog | JsonLog:
    head = next(batches(lines, lambda line: len(line[1])), [])
    first = next((text.lstrip() for _, text in head if text.strip()), None)
    if first is None:
        raise BadLog("is empty")
    if _JSON_DOCUMENT.match(first):
        raise BadLog("is JSON, but not JSON Lines: write one whole object on each line, as `jq -c` does")
    declared = _SEP.match(first)
    failures = []
    for start, (number, text) in enumerate(head):
        if _JSON_OBJECT.match(text):
            return JsonLog(chain(head, lines), head, named)
        for delimiter in declared[1] if declared else DELIMITERS:
            is_spaced = 0 < text.count(delimiter) == text.count(f"{delimiter} ")
            # A name in the header may run over several lines.
            names = next(records(iter(head[start:]), delimiter, is_spaced)).kept
            if len(names) > MAX_COLUMNS or is_too_long(text):
                raise BadLog(f"has over {MAX_COLUMNS:,} columns or {MAX_ROW_CHARACTERS:,} characters in line {number}")
            if not (missing := missing_from(names, named)):
                body = records(chain(head[start:], lines), delimiter, is_spaced)
                return CsvLog(next(body).kept, body, delimiter, bool(declared), named)
            failures.append((len(missing), len(names) < 2, number, missing, text))
    _, is_one_cell, number, missing, text = min(failure for failure in failures if failure[-1].strip())
    advice = ", but a header's names are separated by commas, semicolons or tabs" if is_one_cell else ""
    raise lacking(missing, f"line {number} is {quoted(text.strip())}{advice}")
