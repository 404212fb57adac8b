"""What uvicorn's connection lacks: limits on a slow caller, and the time that a request has waited."""

import asyncio
import socket
import struct
import sys
from contextlib import suppress
from contextvars import ContextVar
from typing import Any

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol

from rummy_solver.server.settings import Timeouts

# Each piece costs time on the event loop, however small it is. The largest body fits in this many network packets.
MOST_BODY_PIECES = 5000
# Linux's `tcp_info`, up to the milliseconds since data last arrived, which it counts in ticks of at most 10.
_SINCE_DATA, _TICK_MS = struct.Struct("52xI"), 10

current: ContextVar["Connection"] = ContextVar("connection")


class Connection(H11Protocol):
    """Closes if it is idle for long, or if the headers of a request that has begun do not arrive in time."""

    def __init__(self, timeouts: Timeouts, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.conn = _Parser(h11.SERVER)
        self._timeouts = timeouts
        self._allowed: float | None = None
        self._timer: asyncio.TimerHandle | None = None

    def seconds_waited(self) -> float:
        """Since the request arrived. A busy worker reads it late, so only the kernel knows."""
        if sys.platform == "linux" and not self.transport.is_closing():
            with suppress(OSError):
                connection = self.transport.get_extra_info("socket")
                info = connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_INFO, _SINCE_DATA.size)
                return max(0, int(_SINCE_DATA.unpack(info)[0]) - _TICK_MS) / 1000
        return 0

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._allow(self._timeouts.to_send)

    def handle_events(self) -> None:
        token = current.set(self)  # A request's task inherits this.
        super().handle_events()
        current.reset(token)
        self._watch()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        self._watch()

    def connection_lost(self, exc: Exception | None) -> None:
        self._allow(None)
        super().connection_lost(exc)

    def shutdown(self) -> None:
        super().shutdown()
        # An idle TLS client may never confirm the close, which would delay a drain.
        if self.scheme == "https" and self.transport.is_closing() and not self.transport.get_write_buffer_size():
            self.transport.abort()

    def _watch(self) -> None:
        if self.transport.is_closing() or (self.cycle and not self.cycle.response_complete):
            self._allow(None)
        else:
            is_idle = self.conn.their_state is h11.IDLE and not self.conn.trailing_data[0]
            self._allow(self._timeouts.idle if is_idle else self._timeouts.to_send)

    def _allow(self, seconds: float | None) -> None:
        if seconds != self._allowed:
            if self._timer:
                self._timer.cancel()
            self._allowed = seconds
            self._timer = None if seconds is None else self.loop.call_later(seconds, self.transport.close)


class _Parser(h11.Connection):
    _pieces = 0

    def next_event(self) -> Any:
        event = super().next_event()
        self._pieces = 0 if isinstance(event, h11.Request) else self._pieces + isinstance(event, h11.Data)
        if self._pieces > MOST_BODY_PIECES:
            raise h11.RemoteProtocolError("the body has too many chunks")
        return event
