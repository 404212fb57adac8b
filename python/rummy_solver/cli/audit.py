"""`rummy-solver audit`."""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from rummy_solver.cli.connection import BAD_INPUT, fail, printable, with_solver
from rummy_solver.cli.output import refusing_bad_input
from rummy_solver.cli.rule_options import DEFAULT_PRESET, Overrides, Preset, chosen_rules

if TYPE_CHECKING:
    from rummy_solver._calls import Calls

NOT_ALL_AGREE = 1


@with_solver
def audit(
    solver: "Calls",
    file: Annotated[
        typer.FileBinaryRead, typer.Argument(help="CSV or JSON Lines, or `-` for standard input.", metavar="FILE")
    ],
    columns: Annotated[
        list[str] | None,
        typer.Option(
            "--column",
            help="Read a field from the log's own column, as in `wild=wild_joker`; repeat for more.",
            metavar="FIELD=COLUMN",
        ),
    ] = None,
    expect_valid: Annotated[
        str | None, typer.Option(help="Compare each verdict with this column.", metavar="COLUMN")
    ] = None,
    expect_points: Annotated[
        str | None, typer.Option(help="Compare each hand's points with this column.", metavar="COLUMN")
    ] = None,
    preset: Preset = DEFAULT_PRESET,
    overrides: Overrides = None,
) -> None:
    """Judge every show in a log, and compare with the log's own verdicts.

    Each row needs `wild`, and `layout` or `tiles`. It may have `finish_tile` and `preset`. The rows go to standard
    output, with `valid`, `points`, `faults` and `error` added. A comparison exits with 1 unless every row agrees.

    `rummy-solver audit shows.csv --expect-valid accepted > judged.csv`
    """
    from rummy_solver._requests import fill
    from rummy_solver.cli.auditing.columns import named_columns
    from rummy_solver.cli.auditing.log import BadLog
    from rummy_solver.cli.auditing.run import run_audit
    from rummy_solver.v1.rules_pb2 import Rules

    named = named_columns(columns or (), expect_valid, expect_points)
    with refusing_bad_input(as_json=False):
        # The rules are not filled in from the preset, because a row may name another one.
        rules = Rules()
        fill(rules, chosen_rules(preset, overrides), "rules")
        solver.get_rules(rules=rules)  # Bad rules are refused once, not in every row.
        try:
            summary = run_audit(solver, rules, file, named)
        except BadLog as error:
            name = getattr(file, "name", "<stdin>").replace("<stdin>", "standard input")
            raise fail(f"{name} {error}", BAD_INPUT) from None
    for line in summary.lines():
        print(printable(line), file=sys.stderr)
    if summary.has_failed:
        raise typer.Exit(NOT_ALL_AGREE)
