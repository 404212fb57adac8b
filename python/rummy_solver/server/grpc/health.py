"""The standard gRPC health service. It needs no token, since load balancers send none."""

import threading
from collections.abc import Callable, Iterator

import grpc
from google.protobuf.message import DecodeError
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse

from rummy_solver._methods import SERVICE
from rummy_solver.server.grpc.pending import Handler, PendingRequests

NAME = "grpc.health.v1.Health"

SERVING = HealthCheckResponse(status=HealthCheckResponse.SERVING)
NOT_SERVING = HealthCheckResponse(status=HealthCheckResponse.NOT_SERVING)
SERVICE_UNKNOWN = HealthCheckResponse(status=HealthCheckResponse.SERVICE_UNKNOWN)

# Sends a message on a stream, or with None ends it.
Send = Callable[[HealthCheckResponse | None], None]


class Health:
    """Unlike grpcio's own servicer, this can end its watches. An open watch would delay a drain for the whole grace."""

    def __init__(self, pending: PendingRequests) -> None:
        self._pending = pending
        self._serving = True
        self._changed = threading.Lock()
        self._watchers: dict[Send, bool] = {}  # Whether each watches a service that this server has.

    def handlers(self) -> dict[str, Handler]:
        def watch(requests: Iterator[bytes], context: grpc.ServicerContext, send: Send) -> None:
            self._watch(self._is_known_service(requests, context), context, send)

        # grpcio then passes `send` and frees the thread, so an idle watcher uses no thread.
        watch.experimental_non_blocking = True  # type: ignore[attr-defined]
        serialize = HealthCheckResponse.SerializeToString
        return {
            "Check": grpc.stream_unary_rpc_method_handler(self._check, response_serializer=serialize),
            "Watch": grpc.stream_stream_rpc_method_handler(watch, response_serializer=serialize),
        }

    def stop_serving(self) -> None:
        """Answer NOT_SERVING from now on. Each watcher is told, and then its stream ends."""
        with self._changed:
            self._serving = False
            watchers = self._watchers.copy()
        # A watcher that reads nothing blocks its sender.
        threading.Thread(target=self._end_watches, args=(watchers,), daemon=True).start()

    def _check(self, requests: Iterator[bytes], context: grpc.ServicerContext) -> HealthCheckResponse:
        if not self._is_known_service(requests, context):
            context.abort(grpc.StatusCode.NOT_FOUND, f"ask about {SERVICE.full_name!r} or ''")
        return SERVING if self._serving else NOT_SERVING

    def _watch(self, known: bool, context: grpc.ServicerContext, send: Send) -> None:
        first = SERVICE_UNKNOWN if not known else SERVING if self._serving else NOT_SERVING
        send(first)
        with self._changed:
            if self._serving:
                self._watchers[send] = known
                if not context.add_callback(lambda: self._forget(send)):
                    self._forget(send)
                return
        self._end_watches({send: first is SERVING})

    def _forget(self, send: Send) -> None:
        del self._watchers[send]

    @staticmethod
    def _end_watches(watchers: dict[Send, bool]) -> None:
        for send, needs_telling in watchers.items():
            if needs_telling:
                send(NOT_SERVING)
            send(None)

    def _is_known_service(self, requests: Iterator[bytes], context: grpc.ServicerContext) -> bool:
        # A missing message counts as an empty one, since HAProxy's checks cannot send the zero bytes that frame it.
        request = self._pending.receive(requests, context) or b""
        try:
            return HealthCheckRequest.FromString(request).service in ("", SERVICE.full_name)
        except DecodeError:
            context.abort(grpc.StatusCode.INVALID_ARGUMENT, "the bytes are not a valid HealthCheckRequest")
