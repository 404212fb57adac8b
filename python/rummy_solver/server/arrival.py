"""Limits the time that a request may take to arrive."""

import asyncio
import sys
from collections.abc import Awaitable
from typing import TypeVar

from rummy_solver.server.failure import Failure

Request = TypeVar("Request")


async def in_time(arriving: Awaitable[Request], seconds: float) -> Request:
    """Like `asyncio.timeout`, which Python 3.10 lacks. There `wait_for` can swallow a cancellation."""
    task, is_late = asyncio.current_task(), False
    assert task

    def give_up() -> None:
        nonlocal is_late
        is_late = task.cancel()

    timer = task.get_loop().call_later(seconds, give_up)
    try:
        return await arriving
    except asyncio.CancelledError:
        if not is_late:
            raise
        if sys.version_info >= (3, 11):
            task.uncancel()
        raise Failure("CANCELLED", "the request took too long to arrive") from None
    finally:
        timer.cancel()
