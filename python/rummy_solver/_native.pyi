"""The Rust core. Serialized messages cross the boundary, and every call releases the GIL."""

from typing import final

__all__ = ["Refusal", "Stop", "call"]

class Refusal(Exception):
    """Bad input. Its `args` are the reason, the field and the message."""

@final
class Stop:
    """Ends a search early: after `seconds`, or once `set` is called from any thread."""

    def __new__(cls, seconds: float | None = None) -> Stop: ...
    def set(self) -> None: ...

def call(method: str, request: bytes, stop: Stop | None = None) -> bytes:
    """Answer the RPC named `method`, such as "ArrangeHand"."""
