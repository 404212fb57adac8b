"""Tells a log's format from its first lines, since standard input has no file name."""

import re
from collections.abc import Iterator, Mapping
from itertools import chain

from rummy_solver.cli.auditing.columns import missing_from
from rummy_solver.cli.auditing.csv_log import CsvLog
from rummy_solver.cli.auditing.csv_records import Dialect, records
from rummy_solver.cli.auditing.json_log import JsonLog
from rummy_solver.cli.auditing.log import BadLog, Log, batches, quoted
from rummy_solver.cli.auditing.source import Line

_DELIMITERS = ",;\t"
_JSON_OBJECT = re.compile(r'\s*\{\s*"')
_JSON_DOCUMENT = re.compile(r"\s*(?:\[\s*\{|[\[{]\s*$)")


def open_log(lines: Iterator[Line], expected: Mapping[str, str]) -> Log:
    """The log in these lines. `expected` gives the column that each `--expect-` option names."""
    head = next(batches(lines, lambda line: len(line[1])), [])
    filled = [text.strip() for _, text in head if text.strip()]
    if not filled:
        raise BadLog("is empty")
    if _JSON_DOCUMENT.match(filled[0]):
        raise BadLog("is JSON, but not JSON Lines: write one whole object on each line, as `jq -c` does")
    nearest: tuple[list[str], Line] | None = None
    for start, line in enumerate(head):
        if _JSON_OBJECT.match(line[1]):
            return JsonLog(chain(head, lines), head, expected)
        for delimiter in _DELIMITERS:
            dialect = Dialect(delimiter, is_spaced=0 < line[1].count(delimiter) == line[1].count(f"{delimiter} "))
            # A name in the header may run over several lines.
            missing = missing_from(next(records(iter(head[start:]), dialect)).kept)
            if not missing:
                return CsvLog(chain(head[start:], lines), dialect, expected)
            if line[1].strip() and (nearest is None or len(missing) < len(nearest[0])):
                nearest = missing, line
    assert nearest
    missing, (number, text) = nearest
    raise BadLog(
        f"has no column {', and no column '.join(missing)}: line {number} is {quoted(text.strip())}. "
        "A log is JSON Lines, or CSV with a header whose names are separated by commas, semicolons or tabs."
    )
