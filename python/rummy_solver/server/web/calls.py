"""Adapts connectrpc to the dispatcher. As over gRPC, messages pass through it as bytes."""

from contextvars import ContextVar
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from connectrpc.code import Code
from connectrpc.compression.gzip import GzipCompression
from connectrpc.errors import ConnectError, ErrorDetail
from connectrpc.method import IdempotencyLevel, MethodInfo, StreamType
from connectrpc.request import RequestContext
from connectrpc.server import ConnectASGIApplication, Endpoint
from protobuf import wkt

from rummy_solver import _status
from rummy_solver._methods import MAX_REQUEST_BYTES, METHODS, SERVICE, Method
from rummy_solver.server.dispatch import Dispatcher
from rummy_solver.server.failure import Failure, forget_frames
from rummy_solver.server.web import connection

# Error details are binary even in JSON, so these repeat them for a caller that has no protobuf library.
REASON_HEADER = "rummy-solver-reason"
FIELD_HEADER = "rummy-solver-field"

_GZIP_MEMBER, _MOST_GZIP_MEMBERS = b"\x1f\x8b\x08", 16

_Body = tuple[str, bytes]  # With the name of its encoding.
Context = RequestContext[_Body, bytes]
# In seconds. connectrpc counts a deadline only from when the worker gets to the request.
_waited: ContextVar[float] = ContextVar("waited")


@dataclass(frozen=True)
class _Unparsed:
    """A codec that does not parse. The method does that, so a slow call is parsed in its lane."""

    encoding: str

    def name(self) -> str:
        return self.encoding

    def decode(self, data: bytes | bytearray, message_class: type[_Body]) -> _Body:
        return self.encoding, bytes(data)

    def encode(self, message: bytes) -> bytes:
        return message


class _Gzip(GzipCompression):
    def decompress(self, data: bytes | bytearray | memoryview, read_max_bytes: int | None = None) -> bytes:
        # Each member costs a copy of the rest of the body. Programs send one.
        if bytes(data).count(_GZIP_MEMBER) > _MOST_GZIP_MEMBERS:
            raise ConnectError(Code.RESOURCE_EXHAUSTED, f"the gzip body has more than {_MOST_GZIP_MEMBERS} members")
        return super().decompress(data, read_max_bytes)


class SolverApplication(ConnectASGIApplication[None]):
    """Every method of the service, as an ASGI application. `on_start` and `on_end` make it its own interceptor."""

    path = f"/{SERVICE.full_name}"

    def __init__(self, dispatcher: Dispatcher) -> None:
        self._dispatcher = dispatcher
        super().__init__(
            service=None,
            endpoints=lambda _: {method.path: self._endpoint(method) for method in METHODS.values()},
            interceptors=[self],
            read_max_bytes=MAX_REQUEST_BYTES,
            compressions=[_Gzip(level=1)],  # It runs on the event loop, so it must be quick.
            codecs=[_Unparsed("proto"), _Unparsed("json")],
        )

    async def on_start(self, ctx: Context) -> None:
        _waited.set(0 if ctx.timeout_ms is None else connection.current.get().seconds_waited())
        try:
            self._dispatcher.authenticate(ctx.request_headers.get("authorization", ""), METHODS[ctx.method.name])
        except Failure as failure:
            raise _error(failure, ctx) from None

    async def on_end(self, token: None, ctx: Context, error: Exception | None, /) -> None:
        self._dispatcher.on_progress()  # The dispatcher never sees a request that is too large.
        if isinstance(error, ConnectError):
            forget_frames(error)

    def _endpoint(self, method: Method) -> Any:
        level = IdempotencyLevel.NO_SIDE_EFFECTS if method.allows_get else IdempotencyLevel.UNKNOWN
        kinds: Any = {"input": _Body, "output": bytes, "stream_type": StreamType.UNARY}
        info = MethodInfo(name=method.name, service_name=SERVICE.full_name, idempotency_level=level, **kinds)
        return Endpoint.unary(info, partial(self._answer, {"proto": method, "json": replace(method, is_json=True)}))

    async def _answer(self, methods: dict[str, Method], body: _Body, context: Context) -> bytes:
        (encoding, request), milliseconds = body, context.timeout_ms
        seconds_left = None if milliseconds is None else milliseconds / 1000 - _waited.get()
        try:
            return await self._dispatcher.answer(methods[encoding], request, seconds_left)
        except Failure as failure:
            raise _error(failure, context) from None


def _error(failure: Failure, context: Context) -> ConnectError:
    details = []
    if refusal := failure.refusal:
        context.response_headers[REASON_HEADER] = refusal.reason
        context.response_headers[FIELD_HEADER] = refusal.field
        info = _status.error_info(refusal)
        type_url = f"type.googleapis.com/{info.DESCRIPTOR.full_name}"
        details.append(ErrorDetail(wkt.Any(type_url=type_url, value=info.SerializeToString())))
    return ConnectError(Code.CANCELED if failure.code == "CANCELLED" else Code[failure.code], failure.message, details)
