"""The parts of `rummy-solver audit`: reading a log of shows, judging it, writing it again and comparing verdicts."""
