"""One audit, from the first line to the last."""

from collections.abc import Mapping

from rummy_solver._calls import Calls
from rummy_solver.cli.auditing.formats import open_log
from rummy_solver.cli.auditing.judging import judged
from rummy_solver.cli.auditing.log import batches
from rummy_solver.cli.auditing.source import open_source
from rummy_solver.cli.auditing.summary import Summary
from rummy_solver.cli.auditing.terminal import progress_bar, write
from rummy_solver.v1.rules_pb2 import Rules


def run_audit(solver: Calls, rules: Rules, file: str, expected: Mapping[str, str]) -> Summary:
    """Write each row of the file with its verdict, a batch at a time."""
    summary = Summary(expected)
    with open_source(file) as source:
        log = open_log(source.lines(), expected)
        if header := log.header():
            write([header])
        with progress_bar(source) as show_progress:
            for rows in batches(log.rows(), lambda row: row.characters):
                verdicts = judged(solver, rules, rows)
                write(map(log.written, rows, verdicts))
                for row, verdict in zip(rows, verdicts, strict=True):
                    summary.add(row, verdict)
                show_progress(summary.rows)
    return summary
