"""An exact solver and hint service for Indian rummy.

`Solver` answers in process and `Client` over gRPC, with the same methods. Those two, `Round`, `load_record`,
`InvalidRequest` and the messages in `rummy_solver.v1` are the public interface; every other module may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from rummy_solver.errors import InvalidRequest

if TYPE_CHECKING:
    from rummy_solver.client import Client
    from rummy_solver.record import load_record
    from rummy_solver.round import Round
    from rummy_solver.solver import Solver

__all__ = ["Client", "InvalidRequest", "Round", "Solver", "load_record"]

_LAZY = {"Client": "client", "Round": "round", "Solver": "solver", "load_record": "record"}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        # Loaded on first use, so that a `Solver` or `--help` does not wait for grpcio.
        if name not in _LAZY:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_LAZY[name]}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
