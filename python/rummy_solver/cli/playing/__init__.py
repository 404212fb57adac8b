"""The rounds behind `rummy-solver play`."""
