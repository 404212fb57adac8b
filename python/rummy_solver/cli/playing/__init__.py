"""The round behind `rummy-solver play`."""
