"""Everything that happens to a call between its transport and the solver."""

import logging
from collections import Counter
from collections.abc import Callable
from concurrent import futures
from functools import partial
from time import perf_counter_ns
from typing import Protocol

from rummy_solver._methods import Method, Pace
from rummy_solver._native import Stop
from rummy_solver.errors import InvalidRequest
from rummy_solver.server.access import Tokens
from rummy_solver.server.counters import CallCounter, Report
from rummy_solver.server.lanes import Lane
from rummy_solver.server.logs import log, logger
from rummy_solver.server.settings import Settings

# A longer deadline counts as no deadline. grpcio reports "no deadline" as a number that is too large to wait for.
_LONGEST_WAIT = 3600.0


class Caller(Protocol):
    """What a slow call needs to know about its caller. A grpcio `ServicerContext` is one."""

    def time_remaining(self) -> float | None:
        """The seconds until the deadline, if there is one."""

    def add_callback(self, callback: Callable[[], None]) -> bool:
        """Run `callback` if the caller cancels or disconnects, or return False if that has already happened."""


class Failure(Exception):
    """A call that ends with a gRPC status other than OK, named by `code`. The message is safe to send back."""

    def __init__(self, code: str, message: str, refusal: InvalidRequest | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.refusal = refusal


class Dispatcher:
    """One for each worker, shared by all of its transports and threads."""

    def __init__(self, settings: Settings) -> None:
        self.tokens = Tokens(settings.tokens)
        self._counter = CallCounter()
        self._lanes = {
            pace: Lane(pace.value, settings.search_threads, settings.queue) for pace in (Pace.SEARCH, Pace.BATCH)
        }
        self._debug = logger.isEnabledFor(logging.DEBUG)
        # The most threads that `answer` can keep waiting. A transport needs more, to have some left for checks.
        self.most_waiting = sum(lane.capacity for lane in self._lanes.values())

    def authenticate(self, authorization: str, method: Method | None = None) -> None:
        """Raise `Failure` unless an `authorization` header has a valid token. Do this before reading the request."""
        if self.tokens.required and not self.tokens.admit(authorization):
            failure = Failure("UNAUTHENTICATED", "send a valid token in the header 'authorization: Bearer TOKEN'")
            raise self._failed(method, failure, perf_counter_ns()) if method else failure

    def answer(self, method: Method, request: bytes, caller: Caller) -> bytes:
        """Answer a call or raise `Failure`. A check runs on this thread. For a slow call, it waits for the lane."""
        start = perf_counter_ns()
        try:
            reply = method.answer(request) if method.pace is Pace.CHECK else self._in_lane(method, request, caller)
        except InvalidRequest as refusal:
            # Its frames and its future form a cycle, which would keep megabytes of request until the next collection.
            refusal.__traceback__ = refusal.__context__ = None
            raise self._failed(method, Failure("INVALID_ARGUMENT", refusal.message, refusal), start) from None
        except Failure as failure:
            self._failed(method, failure, start)
            raise
        except BaseException as error:  # A Rust panic is not an `Exception`, and the caller still needs a reply.
            log(logging.ERROR, "call crashed", error, method=method.name)
            raise self._failed(method, Failure("INTERNAL", "the solver failed; see the server's log"), start) from None
        self._record(method, "OK", start)
        return reply

    def report(self) -> Report:
        return self._counter.report(Counter({pace.value: lane.in_flight for pace, lane in self._lanes.items()}))

    def _in_lane(self, method: Method, request: bytes, caller: Caller) -> bytes:
        lane = self._lanes[method.pace]
        if not lane.enter():
            raise Failure("RESOURCE_EXHAUSTED", f"the {method.pace.value} queue is full: try again later")
        try:
            return _run(lane, method, request, caller)
        finally:
            lane.leave()

    def _failed(self, method: Method, failure: Failure, start: int) -> Failure:
        self._record(method, failure.code, start, failure.refusal.reason if failure.refusal else None)
        return failure

    def _record(self, method: Method, code: str, start: int, reason: str | None = None) -> None:
        nanoseconds = perf_counter_ns() - start
        self._counter.count(method.name, code, nanoseconds)
        if self._debug:
            log(logging.DEBUG, "call", method=method.name, code=code, reason=reason, seconds=nanoseconds / 1e9)


def _run(lane: Lane, method: Method, request: bytes, caller: Caller) -> bytes:
    """Run a call in its lane, for as long as its caller wants it."""
    budget = _budget(caller.time_remaining()) if method.pace is Pace.SEARCH else None
    stop = Stop(budget, gives_way=True)
    work = partial(method.answer, request, stop)
    job = lane.submit(work)
    abandoned = False

    def abandon() -> None:
        nonlocal abandoned
        abandoned = True
        stop.set()
        job.cancel()

    if not caller.add_callback(abandon):
        abandon()
    try:
        reply = job.result(budget)
    except futures.CancelledError:
        reply = b""
    except futures.TimeoutError:
        stop.set()
        # The search may still be queued, or other threads may be using all the cores. A search that is stopped before
        # it starts costs little, and still gives a reasonable move.
        is_ending = not job.cancel() and futures.wait([job], (caller.time_remaining() or 0) / 2).done
        reply = job.result() if is_ending else lane.rush(work)
    if abandoned:
        raise Failure("CANCELLED", "the caller cancelled, or its deadline passed")
    return reply


def _budget(remaining: float | None) -> float | None:
    """How long a search may take, leaving time to write the reply and for it to travel."""
    if remaining is None or remaining > _LONGEST_WAIT:
        return None
    return max(0.0, remaining - min(0.01 + remaining / 4, 0.5))
