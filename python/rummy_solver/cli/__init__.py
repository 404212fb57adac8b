"""The `rummy-solver` command."""


def main() -> None:
    """Run the command that `sys.argv` names."""
    # Not at the top, so that importing one part of this package does not load every command.
    from rummy_solver.cli.app import app

    app(prog_name="rummy-solver")
