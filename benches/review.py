"""Measures the search's own error, from which `rummy_solver.review` takes its thresholds, and how the levels review.

The error is how far a level and `LEVEL_MASTER` disagree about the loss of a close move: one that either of them puts
within twice the allowed error of the level's best. Nothing here is timed, so the figures are the same on any machine.
"""

import random
import statistics
from collections import Counter
from typing import Any

from rummy_solver.review import FIRST_LOOK_FACTOR, SEARCH_ERRORS

from benches.harness import played
from rummy_solver import Round, Solver
from rummy_solver.v1.advice_pb2 import Objective
from rummy_solver.v1.round_pb2 import Decision, Grade
from tests.rounds import played_out

ROUNDS = 100
# Each takes the master a good part of a second.
POSITIONS = 200
SOLVER = Solver()


def values(ask: Any, view: dict[str, Any], objective: int, level: str) -> dict[object, float]:
    """Each legal move's value, best first."""
    reply = ask(**view, options={"objective": objective, "level": level})
    if hasattr(reply, "choices"):
        return {choice.action: choice.outlook.value for choice in reply.choices}
    return {candidate.tile: candidate.outlook.value for candidate in reply.candidates}


def disagreements(judged: dict[object, float], master: dict[object, float], close: float) -> list[float]:
    best, *others = judged
    losses = [(judged[best] - judged[move], master[best] - master[move]) for move in others]
    return [abs(own - masters) for own, masters in losses if min(own, masters) <= close]


def print_errors(preset: str) -> None:
    positions = [asked for seed in range(ROUNDS) for asked in played(Round(rules=preset, seed=seed), "casual")]
    positions = random.Random(0).sample(positions, POSITIONS)
    for objective, search_error in SEARCH_ERRORS[preset].items():
        masters = [values(*asked, objective, "master") for asked in positions]
        for level, allowed in (("expert", search_error), ("club", search_error * FIRST_LOOK_FACTOR)):
            judged = [values(*asked, objective, level) for asked in positions]
            pairs = list(zip(judged, masters, strict=True))
            errors = [error for pair in pairs for error in disagreements(*pair, 2 * search_error)]
            faulted = sum(max(own.values()) - own[next(iter(master))] > allowed for own, master in pairs)
            print(
                f"{preset:8} {Objective.Name(objective):24} {level:7}"
                f"95% of errors within {statistics.quantiles(errors, n=20)[-1]:.3f}, {allowed:.3f} allowed; "
                f"faults {faulted} of the master's {len(pairs)} moves"
            )


def print_levels(preset: str) -> None:
    for level in ("beginner", "casual", "club", "expert"):
        decisions: list[Decision] = []
        for seed in range(ROUNDS):
            round = played_out(Round(rules=preset, seed=seed), level=level)
            decisions += SOLVER.review_round(**round.record(0)).decisions
        grades = Counter(decision.grade for decision in decisions)
        shares = ", ".join(f"{Grade.Name(grade)} {grades[grade] / len(decisions):.1%}" for grade in sorted(grades))
        print(f"{preset:8} {level:9}mean loss {statistics.fmean(each.loss for each in decisions):.3f}; {shares}")


if __name__ == "__main__":
    for name in SEARCH_ERRORS:
        print_errors(name)
        print_levels(name)
