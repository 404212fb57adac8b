"""The `rummy-solver` command."""


def main() -> None:
    """Run the command that `sys.argv` names."""
    # Each spawned worker imports the entry point again, and has no use for the commands.
    from rummy_solver.cli.app import app

    app(prog_name="rummy-solver")
