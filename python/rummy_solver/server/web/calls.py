"""Adapts connectrpc to the dispatcher. As over gRPC, messages pass through it as bytes."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import connectrpc.method
from connectrpc.code import Code
from connectrpc.errors import ConnectError, ErrorDetail
from connectrpc.method import IdempotencyLevel, MethodInfo
from connectrpc.request import RequestContext
from connectrpc.server import ConnectASGIApplication, Endpoint
from protobuf import wkt

from rummy_solver import _status
from rummy_solver._methods import MAX_REQUEST_BYTES, METHODS, SERVICE, Method, Pace
from rummy_solver.server.dispatch import Dispatcher, Failure

# Error details are binary even in JSON, so these repeat them for a caller that has no protobuf library.
REASON_HEADER = "rummy-solver-reason"
FIELD_HEADER = "rummy-solver-field"

# Extra threads, so that a call can still be refused when every other thread is waiting for a full lane.
_SPARE_THREADS = 4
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


class _TokenCheck:
    """An interceptor that checks the token before the request is read."""

    def __init__(self, dispatcher: Dispatcher) -> None:
        self._dispatcher = dispatcher

    async def on_start(self, ctx: Context) -> None:
        try:
            self._dispatcher.authenticate(ctx.request_headers.get("authorization", ""), METHODS[ctx.method.name])
        except Failure as failure:
            raise _error(failure, ctx) from None

    async def on_end(self, token: None, ctx: Context, error: Exception | None, /) -> None:
        pass


class _Caller:
    """A web call, as the dispatcher sees it from another thread."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._callbacks: list[Callable[[], None]] = []
        self._has_left = False

    def time_remaining(self) -> float | None:
        milliseconds = self._context.timeout_ms
        return None if milliseconds is None else max(0.0, milliseconds / 1000)

    def add_callback(self, callback: Callable[[], None]) -> bool:
        self._callbacks.append(callback)
        return not self._has_left

    def leave(self) -> None:
        self._has_left = True
        for callback in self._callbacks:
            callback()


class SolverApplication(ConnectASGIApplication[None]):
    """Every method of the service, as an ASGI application."""

    def __init__(self, dispatcher: Dispatcher) -> None:
        self._dispatcher = dispatcher
        self._waiting = ThreadPoolExecutor(dispatcher.most_waiting + _SPARE_THREADS, "web")
        super().__init__(
            service=None,
            endpoints=lambda _: {method.path: self._endpoint(method) for method in METHODS.values()},
            interceptors=[_TokenCheck(dispatcher)],
            read_max_bytes=MAX_REQUEST_BYTES,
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
            idempotency_level=IdempotencyLevel.NO_SIDE_EFFECTS,
            **_UNARY,
        )
        return Endpoint.unary(info, partial(self._answer, method, replace(method, is_json=True)))

    async def _answer(self, binary: Method, textual: Method, body: _Body, context: Context) -> bytes:
        method, caller = textual if body.is_json else binary, _Caller(context)
        answer = partial(self._dispatcher.answer, method, body.data, caller)
        try:
            if method.pace is Pace.CHECK:
                return answer()
            return await asyncio.get_running_loop().run_in_executor(self._waiting, answer)
        except Failure as failure:
            raise _error(failure, context) from None
        except asyncio.CancelledError:  # The caller has disconnected, or its deadline has passed.
            caller.leave()
            raise


def _error(failure: Failure, context: Context) -> ConnectError:
    details = []
    if refusal := failure.refusal:
        context.response_headers[REASON_HEADER] = refusal.reason
        context.response_headers[FIELD_HEADER] = refusal.field
        info = _status.error_info(refusal)
        type_url = f"type.googleapis.com/{info.DESCRIPTOR.full_name}"
        details.append(ErrorDetail(wkt.Any(type_url=type_url, value=info.SerializeToString())))
    return ConnectError(Code.CANCELED if failure.code == "CANCELLED" else Code[failure.code], failure.message, details)
