"""`python -m rummy_solver`, the same as `rummy-solver`."""

from rummy_solver.cli import main

if __name__ == "__main__":
    main()
