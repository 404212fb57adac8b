"""Limits the time that a call may take to send its request."""

import time
from collections.abc import Iterator
from typing import Any, TypeAlias

import grpc

from rummy_solver.server import settings

Handler: TypeAlias = "grpc.RpcMethodHandler[Any, Any]"


class PendingRequests:
    """The calls that have begun and not yet sent their request. Each holds a thread that a check may need.

    grpcio would wait for a unary request without limit, and before any token is checked. So every method is
    registered as taking a stream, which is the same on the wire, and reads its request here.
    """

    def __init__(self) -> None:
        self._since: dict[grpc.ServicerContext, float] = {}

    def receive(self, requests: Iterator[bytes], context: grpc.ServicerContext) -> bytes | None:
        """The call's request, or None if the caller finished without sending one."""
        self._since[context] = time.monotonic()
        try:
            return next(requests, None)
        finally:
            del self._since[context]

    def cancel_stalled(self) -> None:
        too_old = time.monotonic() - settings.SECONDS_TO_SEND
        for context, since in self._since.copy().items():
            if since < too_old:
                context.cancel()
