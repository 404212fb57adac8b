"""Everything that the web port serves: the calls, health, the page, and CORS for other origins."""

import asyncio
import mimetypes
from collections.abc import Collection
from http import HTTPStatus
from pathlib import Path
from typing import Any

from connectrpc.code import Code
from connectrpc.errors import ConnectError
from starlette.applications import Starlette
from starlette.datastructures import Headers
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from rummy_solver import _status
from rummy_solver.server.arrival import in_time
from rummy_solver.server.dispatch import Dispatcher
from rummy_solver.server.failure import Failure
from rummy_solver.server.web.calls import FIELD_HEADER, REASON_HEADER, SolverApplication

PAGE = Path(__file__).parents[2] / "page"

_POLICY = (
    "default-src 'none'",
    *(f"{kind}-src 'self'" for kind in ("connect", "img", "script", "style")),
    *(f"{directive} 'none'" for directive in ("base-uri", "form-action", "frame-ancestors")),
    # The browser then refuses to turn any string into markup.
    "require-trusted-types-for 'script'",
)
HEADERS = [
    ("content-security-policy", "; ".join(_POLICY)),
    ("x-content-type-options", "nosniff"),
    # The page's modules must all come from the same release.
    ("cache-control", "no-cache"),
]

_CONNECT_HEADERS = ("authorization", "connect-protocol-version", "connect-timeout-ms", "content-encoding")
_GRPC_WEB_HEADERS = ("grpc-timeout", "x-grpc-web", "x-user-agent")
_RESPONSE_HEADERS = ("grpc-status", "grpc-message", _status.STATUS_KEY, REASON_HEADER, FIELD_HEADER)
_PREFLIGHT_SECONDS = 7200
# Windows may register these as plain text, which a browser will not use.
_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_WRONG_PORT = PlainTextResponse("This port takes Connect and gRPC-Web, not gRPC.", HTTPStatus.UNSUPPORTED_MEDIA_TYPE)


class Site:
    """Only the calls need a token: the page holds nothing secret, and load balancers send none."""

    def __init__(self, dispatcher: Dispatcher, seconds_to_send: float) -> None:
        self._seconds_to_send = seconds_to_send
        self.is_draining = False
        for suffix, media_type in _MEDIA_TYPES.items():
            mimetypes.add_type(media_type, suffix)
        self._calls: Any = SolverApplication(dispatcher)
        page = Mount("/", StaticFiles(directory=PAGE, html=True))
        self._others = Starlette(routes=[Route("/health", self._health), page])

    def open_to(self, origins: Collection[str]) -> ASGIApp:
        return CORSMiddleware(
            self._route,
            allow_origins=origins,
            allow_methods=("GET", "POST"),
            allow_headers=_CONNECT_HEADERS + _GRPC_WEB_HEADERS,
            expose_headers=_RESPONSE_HEADERS,
            max_age=_PREFLIGHT_SECONDS,
        )

    async def _route(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not scope["path"].startswith(self._calls.path):
            await self._others(scope, receive, send)
        elif _is_plain_grpc(scope):
            await _WRONG_PORT(scope, receive, send)
        else:
            await self._calls(_in_utf8(scope), _without_stalling(receive, self._seconds_to_send), send)

    async def _health(self, _: Request) -> JSONResponse:
        if self.is_draining:
            return JSONResponse({"status": "NOT_SERVING"}, HTTPStatus.SERVICE_UNAVAILABLE)
        return JSONResponse({"status": "SERVING"})


def _is_plain_grpc(scope: Scope) -> bool:
    """Plain gRPC needs trailers, which uvicorn does not support. connectrpc would report that as a server error."""
    kinds = (kind.lower().strip() for kind in Headers(scope=scope).getlist("content-type"))
    return any(kind.startswith("application/grpc") and not kind.startswith("application/grpc-web") for kind in kinds)


def _in_utf8(scope: Scope) -> Scope:
    """connectrpc fails on a header that is not UTF-8, such as a cookie that another program on this host has set."""
    return {**scope, "headers": [(name, value.decode("latin-1").encode()) for name, value in scope["headers"]]}


def _without_stalling(receive: Receive, seconds: float) -> Receive:
    """Give a request the same time to arrive as on the gRPC port. After that, `receive` only waits for a disconnect."""
    clock = asyncio.get_running_loop().time
    deadline, has_arrived = clock() + seconds, False

    async def receive_in_time() -> Message:
        nonlocal has_arrived
        if has_arrived:
            return await receive()
        try:
            message = await in_time(receive(), deadline - clock())
        except Failure as failure:
            raise ConnectError(Code.CANCELED, failure.message) from None
        has_arrived = not message.get("more_body")
        return message

    return receive_in_time
