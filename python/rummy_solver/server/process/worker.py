"""One serving process, started by a `WorkerPool`.

It reads its settings from standard input, and writes a report to standard output when it is ready and then once a
second. When its input closes it drains and exits, so it stops even if the supervisor was killed.
"""

import logging
import os
import pickle
import signal
import sys
import threading
import time
from contextlib import nullcontext, suppress
from typing import TYPE_CHECKING, BinaryIO

from rummy_solver.server import logs
from rummy_solver.server.dispatch import Dispatcher
from rummy_solver.server.grpc.listener import GrpcServer
from rummy_solver.server.process.signals import ShutdownRequest
from rummy_solver.server.settings import Settings

if TYPE_CHECKING:
    from rummy_solver.server.web.listener import WebServer

REPORT_SECONDS = 1.0


def main() -> None:
    settings: Settings = pickle.load(sys.stdin.buffer)
    # Standard output is only for reports. Whatever a library prints goes to the log.
    reports = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    logs.configure(settings.log_level)
    # Ctrl-C reaches every process of a terminal, but only the supervisor should act on it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    shutdown = ShutdownRequest(signal.SIGTERM)
    threading.Thread(target=_end_with_input, args=(shutdown,), daemon=True).start()

    dispatcher = Dispatcher(settings)
    server = GrpcServer(settings, dispatcher)
    web = _web_server(settings, dispatcher)
    logs.log(logging.INFO, "worker serving")
    _send_report(dispatcher, reports)
    while not shutdown.wait(REPORT_SECONDS):
        server.cancel_stalled()
        _send_report(dispatcher, reports)

    server.announce_drain()
    if web:
        web.announce_drain()
    time.sleep(settings.drain_delay)
    with web.stopping() if web else nullcontext():
        server.stop(settings.grace)
    _send_report(dispatcher, reports)
    # Every call has ended. A normal exit would wait on threads, such as the one that reads the input.
    os._exit(0)


def _web_server(settings: Settings, dispatcher: Dispatcher) -> "WebServer | None":
    if settings.web_port is None:
        return None
    from rummy_solver.server.web.listener import WebServer  # Needs the `web` extra.

    return WebServer(settings, dispatcher)


def _end_with_input(shutdown: ShutdownRequest) -> None:
    os.read(sys.stdin.fileno(), 1)
    shutdown.set()


def _send_report(dispatcher: Dispatcher, reports: BinaryIO) -> None:
    with suppress(OSError):  # The supervisor is gone.
        pickle.dump(dispatcher.report(), reports)
        reports.flush()


if __name__ == "__main__":
    main()
