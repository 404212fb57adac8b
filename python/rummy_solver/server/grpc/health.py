"""The standard gRPC health service. It needs no token, since load balancers send none."""

import asyncio

from google.protobuf.message import DecodeError
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse

from rummy_solver._methods import SERVICE
from rummy_solver.server.failure import Failure
from rummy_solver.server.grpc.unary import Context, Handler, handler, receive

NAME = "grpc.health.v1.Health"

SERVING, NOT_SERVING, SERVICE_UNKNOWN = (
    HealthCheckResponse(status=status).SerializeToString() for status in ("SERVING", "NOT_SERVING", "SERVICE_UNKNOWN")
)


class Health:
    """Unlike grpcio's own servicer, this can end its watches. An open watch would delay a drain for the whole grace."""

    def __init__(self, seconds_to_send: float) -> None:
        self._seconds_to_send = seconds_to_send
        self._status = SERVING
        self._changed, self._ended = asyncio.Event(), asyncio.Event()

    def handlers(self) -> dict[str, Handler]:
        return {"Check": handler(self._check), "Watch": handler(self._watch, streams_replies=True)}

    def stop_serving(self) -> None:
        self._status = NOT_SERVING
        self._changed.set()

    def end_watches(self) -> None:
        """Do this only once the port has closed. Before that, a client would start a new watch at once."""
        self._changed.set()
        self._ended.set()

    async def _check(self, context: Context) -> bytes:
        if not await self._is_known_service(context):
            raise Failure("NOT_FOUND", f"ask about {SERVICE.full_name!r} or ''")
        return self._status

    async def _watch(self, context: Context) -> None:
        first = self._status if await self._is_known_service(context) else SERVICE_UNKNOWN
        await context.write(first)
        await self._changed.wait()
        if (first, self._status) == (SERVING, NOT_SERVING):
            await context.write(NOT_SERVING)
        await self._ended.wait()

    async def _is_known_service(self, context: Context) -> bool:
        # A missing message counts as an empty one, since HAProxy's checks cannot send the zero bytes that frame it.
        request = await receive(context, self._seconds_to_send) or b""
        try:
            return HealthCheckRequest.FromString(request).service in ("", SERVICE.full_name)
        except DecodeError:
            raise Failure("INVALID_ARGUMENT", "the bytes are not a valid HealthCheckRequest") from None
