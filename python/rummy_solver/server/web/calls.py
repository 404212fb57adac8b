"""Adapts connectrpc to the dispatcher. As over gRPC, messages pass through it as bytes."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import connectrpc.method
from connectrpc.code import Code
from connectrpc.compression.gzip import GzipCompression
from connectrpc.errors import ConnectError, ErrorDetail
from connectrpc.method import IdempotencyLevel, MethodInfo
from connectrpc.request import RequestContext
from connectrpc.server import ConnectASGIApplication, Endpoint
from protobuf import wkt

from rummy_solver import _status
from rummy_solver._methods import MAX_REQUEST_BYTES, METHODS, SERVICE, Method
from rummy_solver.server.dispatch import Dispatcher
from rummy_solver.server.failure import Failure, forget_frames

# Error details are binary even in JSON, so these repeat them for a caller that has no protobuf library.
REASON_HEADER = "rummy-solver-reason"
FIELD_HEADER = "rummy-solver-field"

_GZIP_MEMBER, _MOST_GZIP_MEMBERS = b"\x1f\x8b\x08", 16
# connectrpc 0.12 has no stream types.
_UNARY: Any = {"stream_type": connectrpc.method.StreamType.UNARY} if hasattr(connectrpc.method, "StreamType") else {}


@dataclass(frozen=True)
class _Body:
    data: bytes
    is_json: bool


Context = RequestContext[_Body, bytes]


class _Unparsed:
    """A codec that does not parse. The method does that, so a slow call is parsed in its lane."""

    def __init__(self, name: str) -> None:
        self._name = name

    def name(self) -> str:
        return self._name

    def decode(self, data: bytes | bytearray, message_class: type[_Body]) -> _Body:
        return _Body(bytes(data), is_json=self._name == "json")

    def encode(self, message: bytes) -> bytes:
        return message


class _Guard:
    """An interceptor that checks the token before the request is read, and frees a refused request at once."""

    def __init__(self, dispatcher: Dispatcher) -> None:
        self._dispatcher = dispatcher

    async def on_start(self, ctx: Context) -> None:
        try:
            self._dispatcher.authenticate(ctx.request_headers.get("authorization", ""), METHODS[ctx.method.name])
        except Failure as failure:
            raise _error(failure, ctx) from None

    async def on_end(self, token: None, ctx: Context, error: Exception | None, /) -> None:
        if isinstance(error, ConnectError):
            forget_frames(error)


class _Gzip(GzipCompression):
    """gzip runs on the event loop, so it must be quick."""

    def __init__(self) -> None:
        super().__init__(level=1)

    def decompress(self, data: bytes | bytearray | memoryview, *limits: Any, **named: Any) -> bytes:
        # Each member costs a copy of the rest of the body. Programs send one.
        if bytes(data).count(_GZIP_MEMBER) > _MOST_GZIP_MEMBERS:
            raise ConnectError(Code.RESOURCE_EXHAUSTED, f"the gzip body has more than {_MOST_GZIP_MEMBERS} members")
        return super().decompress(data, *limits, **named)


class SolverApplication(ConnectASGIApplication[None]):
    """Every method of the service, as an ASGI application."""

    def __init__(self, dispatcher: Dispatcher) -> None:
        self._dispatcher = dispatcher
        super().__init__(
            service=None,
            endpoints=lambda _: {method.path: self._endpoint(method) for method in METHODS.values()},
            interceptors=[_Guard(dispatcher)],
            read_max_bytes=MAX_REQUEST_BYTES,
            compressions=[_Gzip()],
            codecs=[_Unparsed("proto"), _Unparsed("json")],
        )

    @property
    def path(self) -> str:
        return f"/{SERVICE.full_name}"

    def _endpoint(self, method: Method) -> Any:
        info = MethodInfo(
            name=method.name,
            service_name=SERVICE.full_name,
            input=_Body,
            output=bytes,
            idempotency_level=IdempotencyLevel.NO_SIDE_EFFECTS if method.allows_get else IdempotencyLevel.UNKNOWN,
            **_UNARY,
        )
        return Endpoint.unary(info, partial(self._answer, method, replace(method, is_json=True)))

    async def _answer(self, binary: Method, textual: Method, body: _Body, context: Context) -> bytes:
        def seconds_left() -> float | None:
            milliseconds = context.timeout_ms
            return None if milliseconds is None else milliseconds / 1000

        try:
            return await self._dispatcher.answer(textual if body.is_json else binary, body.data, seconds_left)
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
