"""Registers the commands. Each imports the solver and the drawing code only when it runs, so `serve` starts quickly."""

from typing import Annotated

import typer

from rummy_solver.cli.arena import match, train
from rummy_solver.cli.arrange import arrange
from rummy_solver.cli.audit import audit
from rummy_solver.cli.check import check
from rummy_solver.cli.hint import hint
from rummy_solver.cli.play import play
from rummy_solver.cli.review import review
from rummy_solver.cli.serve import serve
from rummy_solver.cli.usage import Command, Program

app = typer.Typer(
    cls=Program,
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode="markdown",
    context_settings={"help_option_names": ["-h", "--help"]},
)

for command in (check, arrange, hint, audit, play, review, match, train, serve):
    app.command(cls=Command, no_args_is_help=command not in (play, serve))(command)


def _print_version(wanted: bool) -> None:
    if wanted:
        from rummy_solver.solver import Solver

        print(f"rummy-solver {Solver().get_rules().version}")
        raise typer.Exit


@app.callback()
def _program(
    version: Annotated[
        bool, typer.Option("--version", help="Show the version and exit.", callback=_print_version, is_eager=True)
    ] = False,
) -> None:
    """An exact solver and hint service for Indian rummy."""
