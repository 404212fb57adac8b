"""Counts a worker's calls, at a cost of about a microsecond each. The supervisor adds up the workers' reports."""

import threading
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

    def __add__(self, other: "Report") -> "Report":
        return Report(self.calls + other.calls, self.nanoseconds + other.nanoseconds, self.in_flight + other.in_flight)


class CallCounter:
    """A worker's counts, shared by its threads."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._counts = Report()

    def count(self, method: str, status: str, nanoseconds: int) -> None:
        bucket = bisect_left(BOUNDS, nanoseconds / 1e9)
        with self._lock:
            self._counts.calls[method, status, bucket] += 1
            self._counts.nanoseconds[method] += nanoseconds

    def report(self, in_flight: Counter[str]) -> Report:
        with self._lock:
            return self._counts + Report(in_flight=in_flight)
