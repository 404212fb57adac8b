"""Runs slow calls on other threads, so that checks never wait for them."""

import asyncio
import mmap
import threading
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from queue import SimpleQueue

from rummy_solver._methods import MAX_REQUEST_BYTES, Method
from rummy_solver._native import Permits, Stop
from rummy_solver.server.failure import Failure

MOST_BYTES = 8 * MAX_REQUEST_BYTES
# A thread's stack and heap take up to half of this. The rest is for the calls, since Rust aborts if it gets no memory.
_ROOM_FOR_A_THREAD = 256 * 1024 * 1024


class Lane:
    """A bounded number of calls, of which a few work at a time. Searches have one lane, and batches another."""

    def __init__(self, name: str, at_once: int, queue: int) -> None:
        self.sizes: dict[Future[bytes], int] = {}  # Of each call's request.
        self._name, self._places, self._permits = name, at_once + queue, Permits(at_once)
        # `ThreadPoolExecutor` would keep a job for which it failed to start a thread.
        self._jobs: SimpleQueue[tuple[Future[bytes], Callable[[], bytes]]] = SimpleQueue()
        self._threads = 0

    async def answer(self, method: Method, request: bytes, seconds_left: float | None) -> bytes:
        is_full = len(self.sizes) >= self._places or sum(self.sizes.copy().values()) + len(request) > MOST_BYTES
        if is_full or (len(self.sizes) >= self._threads and not self._add_thread()):
            raise Failure("RESOURCE_EXHAUSTED", f"the {self._name} queue is full: try again later")
        job, stop = Future[bytes](), Stop(None if seconds_left is None else _budget(seconds_left))
        self.sizes[job] = len(request)
        job.add_done_callback(self.sizes.pop)
        self._jobs.put((job, partial(method.answer, request, stop, self._permits)))
        try:
            return await asyncio.wrap_future(job)
        finally:
            stop.cancel()  # If the job is still running, its caller has left.

    def _add_thread(self) -> bool:
        try:
            if self._threads:
                mmap.mmap(-1, _ROOM_FOR_A_THREAD).close()
            threading.Thread(target=self._work, daemon=True).start()
        except (OSError, RuntimeError):
            return False
        self._threads += 1
        return True

    def _work(self) -> None:
        while True:
            _run(*self._jobs.get())


def _run(job: Future[bytes], answer: Callable[[], bytes]) -> None:
    if job.set_running_or_notify_cancel():
        try:
            job.set_result(answer())
        except BaseException as error:
            job.set_exception(error)


def _budget(seconds_left: float) -> float:
    """How long a search may take, leaving time to write the reply and for it to travel."""
    return seconds_left - min(0.01 + seconds_left / 4, 0.5)
