"""A worker's HTTP server: uvicorn, on its own thread."""

import asyncio
import math
import os
import socket
import ssl
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import uvicorn

from rummy_solver.server.dispatch import Dispatcher
from rummy_solver.server.settings import SHARES_PORTS, Settings, Tls
from rummy_solver.server.web.site import HEADERS, Site

_SECONDS_TO_CLOSE = 5


class _Loop(asyncio.SelectorEventLoop):
    """An idle TLS client may never confirm a close, and asyncio would delay a drain by 30 seconds to wait for it."""

    async def create_server(self, *arguments: Any, **options: Any) -> asyncio.Server:
        if options.get("ssl") and sys.version_info >= (3, 11):
            options["ssl_shutdown_timeout"] = _SECONDS_TO_CLOSE
        return await super().create_server(*arguments, **options)


class WebServer:
    """Starts serving as soon as it is created."""

    def __init__(self, settings: Settings, dispatcher: Dispatcher) -> None:
        context = _tls_context(settings.tls) if settings.tls else None
        self._site = Site(dispatcher)
        config = uvicorn.Config(
            self._site.open_to(settings.web_origins),
            ssl_context_factory=(lambda *_: context) if context else None,
            headers=HEADERS,
            timeout_graceful_shutdown=math.ceil(settings.grace),
            loop=f"{__name__}:{_Loop.__name__}",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            # Its access log would contain the hand from a GET request's URL.
            access_log=False,
            log_config=None,
        )
        config.load()
        family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
        listener = socket.create_server((settings.host, settings.web_port), family=family, reuse_port=SHARES_PORTS)
        # Connections inherit this. Without it, a reply's body waits for its headers to be acknowledged.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(target=self._server.run, args=([listener],), name="web", daemon=True)
        self._thread.start()

    def announce_drain(self) -> None:
        self._site.is_draining = True

    @contextmanager
    def stopping(self) -> Iterator[None]:
        """Start the grace period and accept no more calls. At the end of the block, wait for the calls in flight."""
        self._server.should_exit = True
        yield
        self._thread.join()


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
