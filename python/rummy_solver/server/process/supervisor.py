"""The parent process. It holds the ports, keeps the workers alive and serves their metrics, but answers no call."""

import logging
import signal
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import replace
from queue import Empty, SimpleQueue

from rummy_solver._resources import allow_more_descriptors
from rummy_solver.server import logs
from rummy_solver.server.access import exposure
from rummy_solver.server.process import ports
from rummy_solver.server.process.certificate import check_certificate
from rummy_solver.server.process.pool import WorkerPool
from rummy_solver.server.settings import SHARES_PORTS, Settings, StartError

TICK_SECONDS = 0.05
# How long after the grace period a worker may take to exit.
EXIT_SECONDS = 3.0

WithSecrets = Callable[[Settings], Settings]


def run(settings: Settings, with_secrets: WithSecrets, announce: Callable[[Settings], None]) -> None:
    """Serve until SIGTERM or Ctrl-C. Once all workers serve, `announce` gets the settings with the actual ports.

    `with_secrets` reads the tokens and certificates into the settings, now and after each SIGHUP.
    """
    log_writer, signals = logs.configure(settings.log_level), _listen_for_signals()
    allow_more_descriptors()
    if settings.workers > 1 and not SHARES_PORTS:
        logs.log(logging.WARNING, "one worker only", detail="this platform cannot share a port among processes")
        settings = replace(settings, workers=1)
    settings = _checked(with_secrets(replace(settings, host=ports.resolve(settings.host))))
    if risk := exposure(settings):
        logs.log(logging.WARNING, "unprotected", detail=risk)

    with ExitStack() as held:
        held.callback(log_writer.flush)
        holder, port = ports.reserve(settings.host, settings.port)
        held.enter_context(holder)
        pool = WorkerPool(settings := replace(settings, port=port))
        held.callback(_drain, pool)
        if settings.web_port is not None:
            # With a socket of its own, a worker that left would reset the connections that it had yet to accept.
            web = held.enter_context(ports.listen(settings.host, settings.web_port))
            pool.settings = settings = replace(settings, web_port=web.getsockname()[1], web_socket=web.fileno())
            if not SHARES_PORTS:
                web.close()
                pool.settings = replace(settings, web_socket=None)
        pool.tend(0)
        if settings.metrics_port is not None:
            from rummy_solver.server.process.metrics import serve_metrics  # Slow to import.

            settings = replace(settings, metrics_port=serve_metrics(pool, log_writer))

        is_announced = False
        while (received := _next(signals)) not in (signal.SIGTERM, signal.SIGINT):
            if received:
                _reload(pool, with_secrets)
            pool.tend(TICK_SECONDS)
            if not is_announced and pool.failed_starts:
                raise StartError("a worker failed to start; its error is above")
            if not is_announced and pool.serving() >= settings.workers:
                fields = {name: getattr(settings, name) for name in ("address", "web_port", "workers", "metrics_port")}
                logs.log(logging.INFO, "serving", None, **fields)
                log_writer.flush()
                announce(settings)
                is_announced = True


def _listen_for_signals() -> SimpleQueue[int]:
    """Unlike an `Event`, this queue cannot deadlock in a signal handler."""
    signals: SimpleQueue[int] = SimpleQueue()
    for name in {"SIGTERM", "SIGINT", "SIGHUP"} & signal.Signals.__members__.keys():
        signal.signal(signal.Signals[name], lambda number, _: signals.put(number))
    return signals


def _next(signals: SimpleQueue[int]) -> int | None:
    with suppress(Empty):
        return signals.get(timeout=TICK_SECONDS)
    return None


def _checked(settings: Settings) -> Settings:
    if settings.tls:
        check_certificate(settings.tls, settings.timeouts.to_start)
    return settings


def _reload(pool: WorkerPool, with_secrets: WithSecrets) -> None:
    try:
        if not SHARES_PORTS:
            raise StartError("on this platform new workers cannot share the port: restart instead")
        pool.settings = _checked(with_secrets(pool.settings))
    except StartError as error:
        logs.log(logging.ERROR, "not reloaded", detail=str(error))
    else:
        logs.log(logging.INFO, "reloading")


def _drain(pool: WorkerPool) -> None:
    logs.log(logging.INFO, "draining")
    pool.drain()
    deadline = time.monotonic() + pool.settings.drain_delay + pool.settings.grace + EXIT_SECONDS
    while pool.workers:
        if time.monotonic() > deadline:
            logs.log(logging.ERROR, "killing workers that did not drain")
            for worker in pool.workers:
                worker.process.kill()
        time.sleep(TICK_SECONDS)
        pool.tend(TICK_SECONDS)
    logs.log(logging.INFO, "stopped")
