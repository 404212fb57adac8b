"""A worker's gRPC server: the solver, health and reflection. Requests and replies pass through as bytes."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager, nullcontext, suppress
from functools import partial
from typing import Any

import grpc
from google.protobuf.message import DecodeError
from grpc_reflection.v1alpha import reflection
from grpc_reflection.v1alpha.reflection_pb2 import ServerReflectionRequest

from rummy_solver._methods import MAX_REQUEST_BYTES, METHODS, SERVICE, Method, Pace
from rummy_solver.server.arrival import in_time
from rummy_solver.server.dispatch import Dispatcher
from rummy_solver.server.failure import Failure
from rummy_solver.server.grpc import health
from rummy_solver.server.grpc.unary import Context, handler, receive
from rummy_solver.server.settings import SHARES_PORTS, Settings, Tls

REFLECTION_STREAMS = 16
MOST_PENDING = 20_000
HOLD_REPLIES_SECONDS = 0.1
UPLOADS, UPLOAD_WAIT_SECONDS = 8, 3

_OPTIONS = [
    ("grpc.so_reuseport", int(SHARES_PORTS)),
    ("grpc.max_receive_message_length", MAX_REQUEST_BYTES),
    # gRPC cancels calls at random once a thousand are waiting to be accepted, which one fast client can cause.
    ("grpc.server.max_pending_requests", MOST_PENDING),
    ("grpc.server.max_pending_requests_hard_limit", MOST_PENDING),
    # Drop the connections of clients that no longer respond, and let clients ping every ten seconds.
    ("grpc.keepalive_time_ms", 60_000),
    ("grpc.keepalive_timeout_ms", 20_000),
    ("grpc.keepalive_permit_without_calls", 1),
    ("grpc.http2.min_ping_interval_without_data_ms", 5_000),
    # Or else gRPC would take in megabytes of each request before we ask for it.
    ("grpc.http2.bdp_probe", 0),
    # Nothing reads these statistics, which cost a little on every call.
    ("grpc.enable_channelz", 0),
]


class GrpcServer:
    def __init__(self, settings: Settings, dispatcher: Dispatcher) -> None:
        self._settings = settings
        self._dispatcher = dispatcher
        self._held_until: asyncio.Event | None = None
        self._health = health.Health(settings.timeouts.to_send)
        self._reflection: Any = reflection.aio.ReflectionServicer(
            [SERVICE.full_name, health.NAME, reflection.SERVICE_NAME]
        )
        self._reflection_places = asyncio.Semaphore(REFLECTION_STREAMS)
        self._uploads = asyncio.Semaphore(UPLOADS)
        timeouts = [
            ("grpc.server_handshake_timeout_ms", int(settings.timeouts.to_send * 1000)),
            ("grpc.max_connection_age_ms", int(settings.timeouts.connection_age * 1000)),
        ]
        self._server = grpc.aio.server(handlers=self._services(), options=_OPTIONS + timeouts)

    async def start(self) -> None:
        if self._settings.tls:
            self._server.add_secure_port(self._settings.address, _credentials(self._settings.tls))
        else:
            self._server.add_insecure_port(self._settings.address)
        await self._server.start()

    def announce_drain(self) -> None:
        self._health.stop_serving()

    async def stop(self) -> None:
        """Take no more calls, and wait for those in flight. Any still running after the grace are cancelled."""
        # gRPC cancels a call that arrives after it stops but before the client learns of the stop. Replies are delayed
        # during that time, so a caller that waits for each reply before its next call sends nothing that could be lost.
        self._held_until = asyncio.Event()
        await asyncio.sleep(HOLD_REPLIES_SECONDS)
        stopped = asyncio.create_task(self._server.stop(self._settings.grace))
        await asyncio.wait([stopped], timeout=HOLD_REPLIES_SECONDS)
        self._held_until.set()
        self._health.end_watches()
        await stopped

    def _services(self) -> list[grpc.GenericRpcHandler]:
        reflect = {"ServerReflectionInfo": handler(self._reflect, streams_replies=True)}
        services = {
            SERVICE.full_name: {name: handler(partial(self._answer, method)) for name, method in METHODS.items()},
            health.NAME: self._health.handlers(),
            # The two versions of reflection differ only in name.
            reflection.SERVICE_NAME: reflect,
            "grpc.reflection.v1.ServerReflection": reflect,
        }
        return [grpc.method_handlers_generic_handler(name, handlers) for name, handlers in services.items()]

    async def _answer(self, method: Method, context: Context) -> bytes:
        try:
            if self._dispatcher.tokens.required:
                self._dispatcher.authenticate(_authorization(context), method)
            async with self._place_to_upload() if method.pace is Pace.BATCH else nullcontext():
                request = await receive(context, self._settings.timeouts.to_send)
            if request is None:
                raise Failure("UNIMPLEMENTED", "the call ended without its request message")
            return await self._dispatcher.answer(method, request, context.time_remaining())
        finally:
            if self._held_until:
                await self._held_until.wait()

    @asynccontextmanager
    async def _place_to_upload(self) -> AsyncIterator[None]:
        """A request's size is unknown until it is all in memory, so only a few batches are read at once."""
        with ExitStack() as place:
            with suppress(Failure):  # Callers that stall must not keep the others out.
                await in_time(self._uploads.acquire(), UPLOAD_WAIT_SECONDS)
                place.callback(self._uploads.release)
            yield

    async def _reflect(self, context: Context) -> None:
        async def requests() -> AsyncIterator[ServerReflectionRequest]:
            while isinstance(request := await context.read(), bytes):
                yield ServerReflectionRequest.FromString(request)

        self._dispatcher.authenticate(_authorization(context))
        if self._reflection_places.locked():
            raise Failure("RESOURCE_EXHAUSTED", "too many reflection streams are open")
        async with self._reflection_places:
            try:
                async for reply in self._reflection.ServerReflectionInfo(requests(), context):
                    await context.write(reply.SerializeToString())
            except DecodeError:
                raise Failure("INVALID_ARGUMENT", "the bytes are not a valid ServerReflectionRequest") from None


def _authorization(context: Context) -> str:
    metadata: Any = context.invocation_metadata()
    return next((value for key, value in metadata if key == "authorization"), "")


def _credentials(tls: Tls) -> grpc.ServerCredentials:
    return grpc.ssl_server_credentials([(tls.key, tls.cert)], tls.client_ca, require_client_auth=bool(tls.client_ca))
