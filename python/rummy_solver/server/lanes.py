"""Runs slow calls on other threads, so that checks never wait for them."""

import asyncio
from concurrent.futures import Future, ThreadPoolExecutor

from rummy_solver._methods import Method
from rummy_solver._native import Permits, Stop
from rummy_solver.server.failure import Failure


class Lane:
    """A bounded number of calls, of which a few work at a time. Searches have one lane, and batches another."""

    def __init__(self, name: str, at_once: int, queue: int) -> None:
        self.jobs: set[Future[bytes]] = set()
        self._name = name
        self._capacity = at_once + queue
        self._permits = Permits(at_once)
        self._threads = ThreadPoolExecutor(self._capacity, name)

    async def answer(self, method: Method, request: bytes, seconds_left: float | None) -> bytes:
        if len(self.jobs) >= self._capacity:
            raise Failure("RESOURCE_EXHAUSTED", f"the {self._name} queue is full: try again later")
        stop = Stop(None if seconds_left is None else _budget(seconds_left))
        job = self._threads.submit(method.answer, request, stop, self._permits)
        self.jobs.add(job)
        job.add_done_callback(self.jobs.discard)
        try:
            return await asyncio.wrap_future(job)
        finally:
            stop.cancel()  # If the job is still running, its caller has left.


def _budget(seconds_left: float) -> float:
    """How long a search may take, leaving time to write the reply and for it to travel."""
    return seconds_left - min(0.01 + seconds_left / 4, 0.5)
