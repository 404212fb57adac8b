"""The service's methods, read from the protos once for `Solver`, `Client` and the server."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from functools import partial

from google.protobuf.descriptor import MethodDescriptor
from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass

from rummy_solver import _native
from rummy_solver.errors import InvalidRequest
from rummy_solver.review import review_round
from rummy_solver.v1 import solver_pb2

SERVICE = solver_pb2.DESCRIPTOR.services_by_name["SolverService"]
MAX_REQUEST_BYTES = 4 * 1024 * 1024

Answer = Callable[[bytes, _native.Stop | None], bytes]


class Pace(Enum):
    """How long a method takes, which decides where the server runs it."""

    CHECK = "check"
    SEARCH = "search"
    BATCH = "batch"


_SLOW = {
    "SuggestDiscard": Pace.SEARCH,
    "SuggestDraw": Pace.SEARCH,
    "ReviewRound": Pace.SEARCH,
    "BatchCheckDeclarations": Pace.BATCH,
    "BatchArrangeHands": Pace.BATCH,
}

# The methods that are written in Python. The core answers the rest.
_COMPOSED: dict[str, Answer] = {"ReviewRound": review_round}


@dataclass(frozen=True)
class Method:
    """One RPC."""

    name: str
    path: str
    request: type[Message]
    response: type[Message]
    pace: Pace
    _answer: Answer

    def answer(self, request: bytes, stop: _native.Stop | None = None) -> bytes:
        """Turn a serialized request into a serialized response, or raise `InvalidRequest`."""
        try:
            return self._answer(request, stop)
        except _native.Refusal as refusal:
            raise InvalidRequest(*refusal.args) from None


def _method(rpc: MethodDescriptor) -> Method:
    return Method(
        name=rpc.name,
        path=f"/{SERVICE.full_name}/{rpc.name}",
        request=GetMessageClass(rpc.input_type),
        response=GetMessageClass(rpc.output_type),
        pace=_SLOW.get(rpc.name, Pace.CHECK),
        _answer=_COMPOSED.get(rpc.name) or partial(_native.call, rpc.name),
    )


METHODS = {rpc.name: _method(rpc) for rpc in SERVICE.methods}
