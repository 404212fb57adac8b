"""One serving process, started by a `WorkerPool`.

It reads its settings from standard input, and writes a report to standard output when it is ready and then once a
second. When its input closes it drains and exits, so it stops even if the supervisor was killed. A byte on its input
means that other workers have taken over, so it leaves without announcing a drain.
"""

import asyncio
import gc
import logging
import os
import pickle
import signal
import sys
import threading
import time
from contextlib import suppress
from functools import partial
from typing import Any, BinaryIO

from rummy_solver.server import logs
from rummy_solver.server.counters import Report
from rummy_solver.server.dispatch import Dispatcher
from rummy_solver.server.grpc.listener import GrpcServer
from rummy_solver.server.settings import Settings

if sys.platform == "win32":
    from asyncio import run
else:
    from uvloop import run

REPORT_SECONDS = 1.0


def main() -> None:
    # Only the supervisor should act on these.
    for name in {"SIGINT", "SIGHUP"} & signal.Signals.__members__.keys():
        signal.signal(signal.Signals[name], signal.SIG_IGN)
    settings: Settings = pickle.load(sys.stdin.buffer)
    # Standard output is only for reports. Whatever a library prints goes to the log.
    reports = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    run(_serve(settings, reports))


async def _serve(settings: Settings, reports: BinaryIO) -> None:
    log_writer, leaving, last_report = logs.configure(settings.log_level), _requests_to_leave(), time.monotonic()

    def report(unless_within: float = 0) -> None:
        nonlocal last_report
        if time.monotonic() >= last_report + unless_within:
            last_report = time.monotonic()
            with suppress(OSError):  # The supervisor is gone.
                pickle.dump(dispatcher.report() + Report(dropped_log_lines=log_writer.dropped), reports)
                reports.flush()

    def keep_reporting() -> None:
        """The loop itself sends the reports, so they stop if it hangs."""
        report()
        asyncio.get_running_loop().call_later(REPORT_SECONDS, keep_reporting)

    # A loop with many calls to answer runs no timer until it has answered them all.
    dispatcher = Dispatcher(settings, on_progress=partial(report, REPORT_SECONDS))
    ports: list[Any] = [GrpcServer(settings, dispatcher)]
    if settings.web_port is not None:
        from rummy_solver.server.web.listener import WebServer  # Needs the `web` extra.

        ports.append(WebServer(settings, dispatcher))
    for port in ports:
        await port.start()
    # A collection stops every call, and would spend most of its time on the imported modules.
    gc.freeze()
    logs.log(logging.INFO, "worker serving")
    log_writer.flush()
    keep_reporting()

    is_replaced = await leaving.get()
    if not is_replaced:
        for port in ports:
            port.announce_drain()
        await asyncio.sleep(settings.drain_delay)
    await asyncio.gather(*(port.stop() for port in ports))
    report()
    log_writer.flush()
    # Every call has ended. A normal exit would wait on threads, such as the one that reads the input.
    os._exit(0)


def _requests_to_leave() -> asyncio.Queue[bool]:
    """Each says whether other workers have taken over."""
    loop, requests = asyncio.get_running_loop(), asyncio.Queue[bool]()

    def leave(is_replaced: bool) -> None:
        loop.call_soon_threadsafe(requests.put_nowait, is_replaced)

    signal.signal(signal.SIGTERM, lambda *_: leave(False))
    threading.Thread(target=lambda: leave(bool(os.read(sys.stdin.fileno(), 1))), daemon=True).start()
    return requests
