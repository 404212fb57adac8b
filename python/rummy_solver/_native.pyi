"""The Rust core. Serialized messages cross the boundary, and every call releases the GIL."""

from typing import TypeAlias, final

__all__ = [
    "Permits",
    "Refusal",
    "Round",
    "Stop",
    "call",
    "network_shapes",
    "pace",
    "play_deals",
    "self_play",
    "weights_header",
    "weights_in",
]

_Forecasts: TypeAlias = list[tuple[float, bool]]

class Refusal(Exception):
    """Bad input. Its `args` are the reason, the field and the message."""

@final
class Stop:
    """Ends a search early, after `seconds`."""

    def __new__(cls, seconds: float | None = None) -> Stop: ...
    def cancel(self) -> None:
        """End a search or a batch now, from any thread. Its reply is not for use."""

@final
class Permits:
    """Lets `count` of the calls that share it work at a time. Short calls and overdue ones go first."""

    def __new__(cls, count: int) -> Permits: ...

def call(
    method: str, request: bytes, stop: Stop | None = None, permits: Permits | None = None, *, is_json: bool = False
) -> bytes:
    """Answer the RPC named `method`, such as "ArrangeHand", in protobuf or in protobuf's JSON."""

def pace(method: str) -> str:
    """How long the RPC takes: "check", "search" or "batch"."""

@final
class Round:
    """A `PlayRoundRequest`'s deal. `play` turns a `Play` into a `Move`, and `state` gives a `PlayRoundResponse`."""

    def __new__(cls, request: bytes) -> Round: ...
    def dealer(self) -> int: ...
    def turn(self) -> int | None: ...
    def has_drawn(self) -> bool: ...
    def state(self, seat: int | None, language: str) -> bytes: ...
    def play(self, play: bytes) -> bytes: ...

def play_deals(
    rules: bytes, sides: list[tuple[str, bytes | None]], seats: int, contest: tuple[int, int], seeds: tuple[int, int]
) -> tuple[list[float], list[float], list[float], _Forecasts, _Forecasts, list[float], _Forecasts]:
    """Play mirrored deals between two sides, each a name and any weights of its own. `arena.match.Log` is the result.

    `contest` is a pool's limit and a deals match's length, of which at most one is not 0.
    """

def self_play(
    rules: bytes, seeds: tuple[int, int], weights: bytes, past: list[bytes], is_untrained: bool
) -> tuple[bytes, bytes, bytes]:
    """Play a round for each seed: rows of 32-bit floats for the value, for its differences, and for the reading."""

def weights_header() -> bytes:
    """What a weights file has before its floats."""

def weights_in(file: bytes) -> bytes:
    """The floats of any release's weights file, padded with zeros to `network_shapes`."""

def network_shapes() -> list[list[int]]:
    """The widths of each network's layers, inputs first."""
