"""The service's methods, read from the protos once for `Solver`, `Client` and the server."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum

from google.protobuf.descriptor import MethodDescriptor
from google.protobuf.descriptor_pb2 import MethodOptions
from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass

from rummy_solver import _native
from rummy_solver._native import Permits, Stop
from rummy_solver.errors import InvalidRequest
from rummy_solver.v1 import solver_pb2

SERVICE = solver_pb2.DESCRIPTOR.services_by_name["SolverService"]
MAX_REQUEST_BYTES = 4 * 1024 * 1024


@contextmanager
def refusals() -> Iterator[None]:
    """Raise the core's refusals as `InvalidRequest`."""
    try:
        yield
    except _native.Refusal as refusal:
        raise InvalidRequest(*refusal.args) from None


class Pace(Enum):
    """How long a method takes, which decides where the server runs it."""

    CHECK = "check"
    SEARCH = "search"
    BATCH = "batch"


@dataclass(frozen=True)
class Method:
    """One RPC, in protobuf or in protobuf's JSON."""

    name: str
    path: str
    request: type[Message]
    response: type[Message]
    pace: Pace
    # URLs are logged and cached, so a request with a secret is never sent in one.
    allows_get: bool
    is_json: bool = False

    def answer(self, request: bytes, stop: Stop | None = None, permits: Permits | None = None) -> bytes:
        """Turn a serialized request into a serialized response, or raise `InvalidRequest`."""
        try:
            return _native.call(self.name, request, stop, permits, is_json=self.is_json)
        except _native.Refusal as refusal:
            raise InvalidRequest(*refusal.args) from None


def _method(rpc: MethodDescriptor) -> Method:
    return Method(
        name=rpc.name,
        path=f"/{SERVICE.full_name}/{rpc.name}",
        request=GetMessageClass(rpc.input_type),
        response=GetMessageClass(rpc.output_type),
        pace=Pace(_native.pace(rpc.name)),
        allows_get=rpc.GetOptions().idempotency_level == MethodOptions.NO_SIDE_EFFECTS,
    )


METHODS = {rpc.name: _method(rpc) for rpc in SERVICE.methods}
