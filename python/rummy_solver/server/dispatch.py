"""Everything that happens to a call between its transport and the solver."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable
from time import perf_counter_ns

from rummy_solver._methods import Method, Pace
from rummy_solver.errors import InvalidRequest
from rummy_solver.server.access import Tokens
from rummy_solver.server.counters import Report
from rummy_solver.server.failure import Failure, forget_frames
from rummy_solver.server.lanes import Lane
from rummy_solver.server.logs import log, logger
from rummy_solver.server.settings import Settings


class Dispatcher:
    """One for each worker, shared by its transports. `on_progress` is called whenever a call ends."""

    def __init__(self, settings: Settings, on_progress: Callable[[], None]) -> None:
        self.on_progress = on_progress
        self.tokens = Tokens(settings.tokens)
        self._counts = Report()
        self._lanes = {
            pace: Lane(pace.value, settings.search_threads, settings.queue) for pace in (Pace.SEARCH, Pace.BATCH)
        }
        self._debug = logger.isEnabledFor(logging.DEBUG)

    def authenticate(self, authorization: str, method: Method | None = None) -> None:
        """Raise `Failure` unless an `authorization` header has a valid token. Do this before reading the request."""
        if self.tokens.required and not self.tokens.admit(authorization):
            failure = Failure("UNAUTHENTICATED", "send a valid token in the header 'authorization: Bearer TOKEN'")
            raise self._failed(method, failure, perf_counter_ns()) if method else failure

    async def answer(self, method: Method, request: bytes, seconds_left: float | None) -> bytes:
        """Answer a call or raise `Failure`. A check runs at once, on the loop."""
        start = perf_counter_ns()
        try:
            if seconds_left is not None and seconds_left <= 0:
                raise Failure("DEADLINE_EXCEEDED", "the deadline passed before the call could start")
            if method.pace is Pace.CHECK:
                reply = method.answer(request)
            else:
                reply = await self._lanes[method.pace].answer(method, request, seconds_left)
        except asyncio.CancelledError:
            # A caller that misses its deadline hangs up, a little before the deadline that it sent.
            is_late = seconds_left is not None and (perf_counter_ns() - start) / 1e9 > 0.95 * seconds_left - 0.02
            self._record(method, "DEADLINE_EXCEEDED" if is_late else "CANCELLED", start)
            raise
        except InvalidRequest as refusal:
            forget_frames(refusal)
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
        in_flight = Counter({pace.value: len(lane.sizes) for pace, lane in self._lanes.items()})
        return self._counts + Report(in_flight=in_flight)

    def _failed(self, method: Method, failure: Failure, start: int) -> Failure:
        self._record(method, failure.code, start, failure.refusal.reason if failure.refusal else None)
        return failure

    def _record(self, method: Method, code: str, start: int, reason: str | None = None) -> None:
        nanoseconds = perf_counter_ns() - start
        self._counts.count(method.name, code, nanoseconds)
        self.on_progress()
        if self._debug:
            log(logging.DEBUG, "call", method=method.name, code=code, reason=reason, seconds=nanoseconds / 1e9)
