"""A request to shut down."""

import signal
from queue import Empty, SimpleQueue


class ShutdownRequest:
    """Like an `Event` for the main thread, set by any of `signals`. An `Event` can deadlock in a signal handler."""

    def __init__(self, *signals: signal.Signals) -> None:
        self._requests: SimpleQueue[None] = SimpleQueue()
        for number in signals:
            signal.signal(number, lambda *_: self.set())

    def set(self) -> None:
        self._requests.put(None)

    def wait(self, seconds: float) -> bool:
        """Whether a new request came in time."""
        try:
            self._requests.get(timeout=seconds)
        except Empty:
            return False
        return True
