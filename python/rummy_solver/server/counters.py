"""Counts a worker's calls, at a cost of about a microsecond each. The supervisor adds up the workers' reports."""

from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass, field

# The upper bounds of the latency buckets, in seconds. One more bucket holds the rest.
BOUNDS = (0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 10.0)


@dataclass
class Report:
    """What one worker, or several together, have done."""

    calls: Counter[tuple[str, str, int]] = field(default_factory=Counter)  # By method, status and bucket.
    nanoseconds: Counter[str] = field(default_factory=Counter)  # By method.
    in_flight: Counter[str] = field(default_factory=Counter)  # By lane.
    dropped_log_lines: int = 0

    def __add__(self, other: "Report") -> "Report":
        return Report(**{name: value + getattr(other, name) for name, value in vars(self).items()})

    def count(self, method: str, status: str, nanoseconds: int) -> None:
        self.calls[method, status, bisect_left(BOUNDS, nanoseconds / 1e9)] += 1
        self.nanoseconds[method] += nanoseconds
