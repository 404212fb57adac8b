"""One audit, from the first line to the last."""

import io
from typing import BinaryIO

from rummy_solver._calls import Calls
from rummy_solver.cli.auditing.columns import Named
from rummy_solver.cli.auditing.formats import open_log
from rummy_solver.cli.auditing.judging import judged
from rummy_solver.cli.auditing.log import BadLog, batches
from rummy_solver.cli.auditing.source import lines_of
from rummy_solver.cli.auditing.summary import Summary
from rummy_solver.cli.auditing.terminal import progress_bar, write
from rummy_solver.v1.rules_pb2 import Rules


def run_audit(solver: Calls, rules: Rules, file: BinaryIO, named: Named) -> Summary:
    """Write each row of the file with its verdict, a batch at a time."""
    text = io.TextIOWrapper(file, encoding="utf-8-sig", newline="")
    summary, log = Summary(named), open_log(lines_of(text), named)
    write(log.header)
    with progress_bar(file) as show_progress:
        for rows in batches(log.rows(), lambda row: row.characters):
            verdicts = judged(solver, rules, rows)
            write(map(log.written, rows, verdicts))
            for row, verdict in zip(rows, verdicts, strict=True):
                summary.add(row, verdict)
            show_progress(summary.rows)
    if summary.expected and not summary.rows:
        raise BadLog("has no rows to compare")
    return summary
