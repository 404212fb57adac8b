"""The parent process. It holds the ports, keeps the workers alive and serves their metrics, but answers no call."""

import logging
import signal
import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace

from rummy_solver.server import logs
from rummy_solver.server.access import exposure
from rummy_solver.server.process import ports
from rummy_solver.server.process.pool import WorkerPool
from rummy_solver.server.process.signals import ShutdownRequest
from rummy_solver.server.settings import SHARES_PORTS, Settings, StartError

# How long after the grace period a worker may take to exit.
EXIT_SECONDS = 3.0


def run(settings: Settings, announce: Callable[[Settings], None]) -> None:
    """Serve until SIGTERM or Ctrl-C. Once all workers serve, `announce` gets the settings with the actual ports."""
    logs.configure(settings.log_level)
    shutdown = ShutdownRequest(signal.SIGTERM, signal.SIGINT)
    if settings.workers > 1 and not SHARES_PORTS:
        logs.log(logging.WARNING, "one worker only", detail="this platform cannot share a port among processes")
        settings = replace(settings, workers=1)
    settings = replace(settings, host=ports.resolve(settings.host))
    if risk := exposure(settings):
        logs.log(logging.WARNING, "unprotected", detail=risk)

    with ExitStack() as held:
        settings = replace(settings, port=held.enter_context(ports.reserved(settings.host, settings.port)))
        if settings.web_port is not None:
            settings = replace(settings, web_port=held.enter_context(ports.reserved(settings.host, settings.web_port)))
        pool = WorkerPool(settings)
        pool.start()
        try:
            settings = _with_metrics(settings, pool)
            if _await_workers(settings, pool, shutdown):
                fields = {
                    "address": settings.address,
                    "web_port": settings.web_port,
                    "workers": settings.workers,
                    "metrics_port": settings.metrics_port,
                }
                logs.log(logging.INFO, "serving", None, **fields)
                announce(settings)
                while not shutdown.wait(1.0):  # Windows delivers Ctrl-C only between waits.
                    pass
        finally:
            _drain(settings, pool)


def _with_metrics(settings: Settings, pool: WorkerPool) -> Settings:
    if settings.metrics_port is None:
        return settings
    from rummy_solver.server.process.metrics import serve_metrics  # Slow to import.

    return replace(
        settings, metrics_port=serve_metrics(ports.resolve(settings.metrics_host), settings.metrics_port, pool)
    )


def _await_workers(settings: Settings, pool: WorkerPool, shutdown: ShutdownRequest) -> bool:
    """Whether every worker started serving before a signal arrived."""
    while pool.serving() < settings.workers:
        if shutdown.wait(0.01):
            return False
        if pool.failed_starts:
            raise StartError("a worker failed to start; its error is above")
    return True


def _drain(settings: Settings, pool: WorkerPool) -> None:
    logs.log(logging.INFO, "draining")
    pool.drain()
    deadline = time.monotonic() + settings.drain_delay + settings.grace + EXIT_SECONDS
    while not pool.join(0.1):
        if time.monotonic() > deadline:
            logs.log(logging.ERROR, "killing workers that did not drain")
            pool.kill()
    logs.log(logging.INFO, "stopped")
