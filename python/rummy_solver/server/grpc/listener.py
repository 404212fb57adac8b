"""A worker's gRPC server: the solver, health and reflection. Requests and replies pass through as bytes."""

import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, NoReturn

import grpc
from google.protobuf.message import DecodeError
from grpc_reflection.v1alpha import reflection
from grpc_reflection.v1alpha.reflection_pb2 import ServerReflectionRequest, ServerReflectionResponse

from rummy_solver import _status
from rummy_solver._methods import MAX_REQUEST_BYTES, METHODS, SERVICE, Method
from rummy_solver.server.dispatch import Dispatcher, Failure
from rummy_solver.server.grpc import health
from rummy_solver.server.grpc.pending import Handler, PendingRequests
from rummy_solver.server.settings import SHARES_PORTS, Settings, Tls

# Threads are started only when needed. A check holds one while its request crosses the network.
CHECK_THREADS = 64
REFLECTION_STREAMS = 16
MOST_PENDING = 20_000
HOLD_REPLIES_SECONDS = 0.1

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
    # Nothing reads these statistics, which cost a little on every call.
    ("grpc.enable_channelz", 0),
]


class GrpcServer:
    """Starts serving as soon as it is created."""

    def __init__(self, settings: Settings, dispatcher: Dispatcher) -> None:
        self._dispatcher = dispatcher
        self._held_until: threading.Event | None = None
        self._pending = PendingRequests()
        self._health = health.Health(self._pending)
        self._reflection = reflection.ReflectionServicer([SERVICE.full_name, health.NAME, reflection.SERVICE_NAME])
        self._reflection_places = threading.Semaphore(REFLECTION_STREAMS)

        # Whatever can keep a thread waiting is bounded, so there are always threads left for checks.
        threads = ThreadPoolExecutor(CHECK_THREADS + dispatcher.most_waiting + REFLECTION_STREAMS, "rpc")
        self._server = grpc.server(threads, self._services(), options=_OPTIONS)
        if settings.tls:
            self._server.add_secure_port(settings.address, _credentials(settings.tls))
        else:
            self._server.add_insecure_port(settings.address)
        self._server.start()

    def cancel_stalled(self) -> None:
        """Call about once a second."""
        self._pending.cancel_stalled()

    def announce_drain(self) -> None:
        self._health.stop_serving()

    def stop(self, grace: float) -> None:
        """Take no more calls, and wait for those in flight. Any still running after `grace` are cancelled."""
        # gRPC cancels a call that arrives after it stops but before the client learns of the stop. Replies are delayed
        # during that time, so a caller that waits for each reply before its next call sends nothing that could be lost.
        self._held_until = threading.Event()
        time.sleep(HOLD_REPLIES_SECONDS)
        stopped = self._server.stop(grace)
        stopped.wait(HOLD_REPLIES_SECONDS)
        self._held_until.set()
        stopped.wait()

    def _services(self) -> list[grpc.GenericRpcHandler]:
        solver: dict[str, Handler] = {
            name: grpc.stream_unary_rpc_method_handler(partial(self._answer, method))
            for name, method in METHODS.items()
        }
        reflect: Handler = grpc.stream_stream_rpc_method_handler(
            self._reflect, response_serializer=ServerReflectionResponse.SerializeToString
        )
        services = {
            SERVICE.full_name: solver,
            health.NAME: self._health.handlers(),
            # The two versions of reflection differ only in name.
            reflection.SERVICE_NAME: {"ServerReflectionInfo": reflect},
            "grpc.reflection.v1.ServerReflection": {"ServerReflectionInfo": reflect},
        }
        return [grpc.method_handlers_generic_handler(name, handlers) for name, handlers in services.items()]

    def _answer(self, method: Method, requests: Iterator[bytes], context: grpc.ServicerContext) -> bytes:
        try:
            if self._dispatcher.tokens.required:
                self._dispatcher.authenticate(_authorization(context), method)
            request = self._pending.receive(requests, context)
            if request is None:
                raise Failure("UNIMPLEMENTED", "the call ended without its request message")
            return self._dispatcher.answer(method, request, context)
        except Failure as failure:
            _abort(context, failure)
        finally:
            if self._held_until:
                self._held_until.wait()

    def _reflect(self, requests: Iterator[bytes], context: grpc.ServicerContext) -> Iterator[ServerReflectionResponse]:
        try:
            self._dispatcher.authenticate(_authorization(context))
        except Failure as failure:
            _abort(context, failure)
        if not self._reflection_places.acquire(blocking=False):
            context.abort(grpc.StatusCode.RESOURCE_EXHAUSTED, "too many reflection streams are open")
        try:
            yield from self._reflection.ServerReflectionInfo(map(ServerReflectionRequest.FromString, requests), context)
        except DecodeError:
            context.abort(grpc.StatusCode.INVALID_ARGUMENT, "the bytes are not a valid ServerReflectionRequest")
        finally:
            self._reflection_places.release()


def _authorization(context: grpc.ServicerContext) -> str:
    metadata: Any = context.invocation_metadata()
    return next((value for key, value in metadata if key == "authorization"), "")


def _abort(context: grpc.ServicerContext, failure: Failure) -> NoReturn:
    if failure.refusal:
        context.set_trailing_metadata(((_status.STATUS_KEY, _status.encode(failure.refusal)),))
    context.abort(grpc.StatusCode[failure.code], failure.message)


def _credentials(tls: Tls) -> grpc.ServerCredentials:
    return grpc.ssl_server_credentials([(tls.key, tls.cert)], tls.client_ca, require_client_auth=bool(tls.client_ca))
