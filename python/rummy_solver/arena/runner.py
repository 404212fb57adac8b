"""Runs chunks of work and gives their results in order, so that where they ran never changes the answer."""

import logging
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from rummy_solver._resources import usable_cores
from rummy_solver.errors import InvalidRequest

Chunk = TypeVar("Chunk")
Result = TypeVar("Result")

_CONNECT_SECONDS = 10
# Enough to keep a large cluster busy, while an interrupted run has little to cancel.
_CLUSTER_WINDOW = 1024


@dataclass(frozen=True)
class Runner:
    """An executor, and how many chunks it is given at a time."""

    executor: Executor
    window: int

    def map(self, work: Callable[[Chunk], Result], chunks: Iterable[Chunk]) -> Iterator[Result]:
        """Yield `work(chunk)` for each chunk, in order."""
        pending: deque[Future[Result]] = deque()
        try:
            for chunk in chunks:
                pending.append(self.executor.submit(work, chunk))
                if len(pending) >= self.window:
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
        finally:
            for future in pending:
                future.cancel()


@contextmanager
def open_runner(workers: int | None = None, scheduler: str | None = None) -> Iterator[Runner]:
    """The Dask cluster at `scheduler`, or else local threads. They run in parallel, since Rust releases the GIL."""
    if scheduler is None:
        count = workers or usable_cores()
        with ThreadPoolExecutor(count) as threads:
            yield Runner(threads, 2 * count)
        return
    try:
        from distributed import Client, KilledWorker
        from distributed.client import ClosedClientError
        from distributed.comm.core import CommClosedError
    except ImportError:
        raise InvalidRequest("BAD_OPTION", "scheduler", "a cluster needs Dask: install the 'dask' extra") from None
    for name in ("distributed", "distributed.client"):  # They log a traceback for each failure that they also raise.
        logging.getLogger(name).setLevel(logging.CRITICAL)
    try:
        client = Client(scheduler, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        message = f"no Dask scheduler answers at {scheduler!r}: {error}"
        raise InvalidRequest("BAD_OPTION", "scheduler", message) from None
    with client:
        try:
            if not client.nthreads():
                # A cluster that scales on demand starts workers only once it has work.
                print(f"The Dask scheduler at {scheduler!r} has no workers. Waiting for one to join.", file=sys.stderr)
            yield Runner(client.get_executor(pure=False), _CLUSTER_WINDOW)
        except (CancelledError, ClosedClientError, CommClosedError):
            raise InvalidRequest("BAD_OPTION", "scheduler", f"the Dask scheduler at {scheduler!r} was lost") from None
        except KilledWorker:
            message = f"the workers of the Dask scheduler at {scheduler!r} keep dying: see their logs"
            raise InvalidRequest("BAD_OPTION", "scheduler", message) from None


def seed_ranges(first: int, count: int, size: int) -> list[tuple[int, int]]:
    """`count` seeds from `first`, as half-open ranges of at most `size`."""
    return [(start, min(start + size, first + count)) for start in range(first, first + count, size)]
