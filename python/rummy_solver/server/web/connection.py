"""The limits on one HTTP connection, which uvicorn does not set."""

import asyncio
from typing import Any

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol

# Each piece costs time on the event loop, however small it is. The largest body fits in this many network packets.
MOST_BODY_PIECES = 5000


class Connection(H11Protocol):
    """Closes if the headers of the next request do not arrive in time."""

    def __init__(self, seconds_to_send: float, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.conn = _Parser(h11.SERVER)
        self._seconds_to_send = seconds_to_send
        self._timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._expect_request()

    def on_response_complete(self) -> None:
        self._expect_request()
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._timer:
            self._timer.cancel()
        super().connection_lost(exc)

    def shutdown(self) -> None:
        super().shutdown()
        # An idle TLS client may never confirm the close, which would delay a drain.
        if self.scheme == "https" and self.transport.is_closing() and not self.transport.get_write_buffer_size():
            self.transport.abort()

    def _expect_request(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self.loop.call_later(self._seconds_to_send, self._close_if_still_on, self.cycle)

    def _close_if_still_on(self, last_request: object) -> None:
        if self.cycle is last_request:
            self.transport.close()


class _Parser(h11.Connection):
    _pieces = 0

    def next_event(self) -> Any:
        event = super().next_event()
        self._pieces = 0 if isinstance(event, h11.Request) else self._pieces + isinstance(event, h11.Data)
        if self._pieces > MOST_BODY_PIECES:
            raise h11.RemoteProtocolError("the body has too many chunks")
        return event
