"""Runs the command line as a user would."""

import os
import shlex

from typer.testing import CliRunner

from rummy_solver.cli.app import app

_SETTINGS = ("RUMMY_SOLVER_", "FORCE_COLOR", "NO_COLOR", "TTY_COMPATIBLE", "COLORTERM")


def run(arguments, *, charset="utf-8", input=None, **variables):
    """`rummy-solver ARGUMENTS` at 80 columns, without the user's own settings."""
    env = {name: None for name in os.environ if name.startswith(_SETTINGS)} | {"COLUMNS": "80"} | variables
    return CliRunner(charset=charset).invoke(app, shlex.split(arguments), input, env=env, catch_exceptions=False)


def lines(text):
    return [line.rstrip() for line in text.strip("\n").splitlines()]
