"""Runs slow calls on separate threads, so that checks never wait for them."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor


class Lane:
    """A bounded queue and its threads. A worker has one lane for searches and one for batches."""

    def __init__(self, name: str, threads: int, queue: int) -> None:
        self.capacity = threads + queue
        self.in_flight = 0
        self._lock = threading.Lock()
        self._threads = ThreadPoolExecutor(threads, name)
        self._rushers = ThreadPoolExecutor(threads, f"rushed-{name}")

    def enter(self) -> bool:
        """Reserve a place in the lane, if one is free. Release it with `leave`."""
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
        """Run a short job now, without queueing.

        Each thread that searches keeps a cache of 2 MB, so the transport's many threads must not do this themselves.
        """
        return self._rushers.submit(work).result()
