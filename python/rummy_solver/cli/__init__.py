"""The `rummy-solver` command."""

import os


def main() -> None:
    """Run the command that `sys.argv` names."""
    # Not at the top, so that importing one part of this package does not load every command.
    from rummy_solver.cli.app import app

    # For a Service named `rummy-solver` or `rummy-solver-web`, Kubernetes sets variables with the names of our ports.
    for name, value in dict(os.environ).items():
        if name.startswith("RUMMY_SOLVER_") and name.endswith("_PORT") and value.startswith("tcp://"):
            del os.environ[name]
    app(prog_name="rummy-solver")
