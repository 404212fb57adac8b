"""Runs slow calls on a few threads of their own, so that checks never wait for them."""

import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress

NICENESS = 19


class Lane:
    """Low-priority threads behind a bounded queue."""

    def __init__(self, name: str, threads: int, queue: int) -> None:
        self.capacity = threads + queue
        self.in_flight = 0
        self._lock = threading.Lock()
        self._threads = ThreadPoolExecutor(threads, name, initializer=_yield_to_checks)
        self._rushers = ThreadPoolExecutor(threads, f"rushed-{name}")

    def enter(self) -> bool:
        """Take a place, if there is one. Each place taken is given back with `leave`."""
        with self._lock:
            admitted = self.in_flight < self.capacity
            self.in_flight += admitted
            return admitted

    def leave(self) -> None:
        with self._lock:
            self.in_flight -= 1

    def submit(self, work: Callable[[], bytes]) -> Future[bytes]:
        return self._threads.submit(work)

    def rush(self, work: Callable[[], bytes]) -> bytes:
        """Run something brief, past the queue and at full priority.

        Each thread that searches keeps a cache of 2 MB, so the transport's many threads must not do this themselves.
        """
        return self._rushers.submit(work).result()


def _yield_to_checks() -> None:
    # Only Linux gives each thread a priority of its own; elsewhere this would slow the whole worker.
    if sys.platform == "linux":
        with suppress(OSError):
            os.nice(NICENESS)
