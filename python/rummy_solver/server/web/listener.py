"""A worker's HTTP server: uvicorn, on the worker's event loop."""

import asyncio
import math
import os
import socket
import ssl
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import Any

import uvicorn

from rummy_solver.server.dispatch import Dispatcher
from rummy_solver.server.process.ports import listen
from rummy_solver.server.settings import Settings, Tls
from rummy_solver.server.web.connection import Connection
from rummy_solver.server.web.site import HEADERS, Site


class _Uvicorn(uvicorn.Server):
    capture_signals: Any = nullcontext  # The worker handles them.


class WebServer:
    def __init__(self, settings: Settings, dispatcher: Dispatcher) -> None:
        self._settings = settings
        context = _tls_context(settings.tls) if settings.tls else None
        self._site = Site(dispatcher, settings.timeouts.to_send)
        connection: Any = partial(Connection, settings.timeouts)
        config = uvicorn.Config(
            self._site.open_to(settings.web_origins),
            http=connection,
            ssl_context_factory=(lambda *_: context) if context else None,
            headers=HEADERS,
            timeout_keep_alive=settings.timeouts.idle,
            timeout_graceful_shutdown=math.ceil(settings.grace),
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            # Its access log would contain the hand from a GET request's URL.
            access_log=False,
            log_config=None,
        )
        config.load()
        self._server = _Uvicorn(config)

    async def start(self) -> None:
        host, port, inherited = self._settings.host, self._settings.web_port or 0, self._settings.web_socket
        listener = socket.socket(fileno=inherited) if inherited else listen(host, port)
        # Connections inherit this. Without it, a reply's body waits for its headers to be acknowledged.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._serving = asyncio.create_task(self._server.serve([listener]))

    def announce_drain(self) -> None:
        self._site.is_draining = True

    async def stop(self) -> None:
        """Take no more calls, and wait for those in flight. Any still running after the grace are cancelled."""
        if self._server.started and not self._site.is_draining:  # Other workers have taken over.
            self._server.servers[0].close()
            self._server.config.timeout_lame_duck = self._settings.timeouts.to_hand_over
        self._server.should_exit = True
        await self._serving


def _tls_context(tls: Tls) -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    with _as_file(tls.key + b"\n" + tls.cert) as path:
        context.load_cert_chain(path)
    if tls.client_ca:
        with _as_file(tls.client_ca) as path:
            context.load_verify_locations(path)
        context.verify_mode = ssl.CERT_REQUIRED
        # gRPC trusts any authority in the file, whether or not it is a root.
        context.verify_flags |= ssl.VERIFY_X509_PARTIAL_CHAIN
    return context


@contextmanager
def _as_file(data: bytes) -> Iterator[Path]:
    """`ssl` reads keys only from files. On Linux this one is never on a disk."""
    if sys.platform == "linux" and hasattr(os, "memfd_create"):
        with os.fdopen(os.memfd_create("tls"), "wb", buffering=0) as file:
            file.write(data)
            yield Path(f"/proc/self/fd/{file.fileno()}")
    else:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "tls.pem")
            path.write_bytes(data)
            yield path
