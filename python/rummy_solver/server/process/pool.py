"""The worker pool, which keeps a fixed number of worker processes running."""

import logging
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

from rummy_solver.server.counters import Report
from rummy_solver.server.logs import log
from rummy_solver.server.settings import Settings

RETRY_SECONDS = 1.0

Worker = subprocess.Popen[bytes]


class WorkerPool:
    """Each worker has a monitor thread, which starts it, reads its reports and replaces it when it exits."""

    def __init__(self, settings: Settings) -> None:
        self.restarts = 0
        self.failed_starts = 0
        self._settings = settings
        self._lock = threading.Lock()
        self._draining = threading.Event()
        self._workers: dict[Worker, Report | None] = {}  # None until the worker serves.
        self._exited = Report()
        self._monitors = [threading.Thread(target=self._monitor_one, daemon=True) for _ in range(settings.workers)]

    def start(self) -> None:
        for monitor in self._monitors:
            monitor.start()

    def serving(self) -> int:
        with self._lock:
            return sum(report is not None for report in self._workers.values())

    def report(self) -> Report:
        """The sum over all workers, including those that have exited, so that no counter ever decreases."""
        with self._lock:
            return sum(filter(None, self._workers.values()), self._exited)

    def drain(self) -> None:
        """Ask every worker to drain."""
        with self._lock:
            self._draining.set()
            for worker in self._workers:
                _close_input(worker)

    def kill(self) -> None:
        with self._lock:
            for worker in self._workers:
                worker.kill()

    def join(self, seconds: float) -> bool:
        """Whether, after `drain`, every worker has exited in time."""
        deadline = time.monotonic() + seconds
        for monitor in self._monitors:
            monitor.join(max(0.0, deadline - time.monotonic()))
        return not any(monitor.is_alive() for monitor in self._monitors)

    def _monitor_one(self) -> None:
        if sys.platform != "win32":
            # Workers inherit this, which protects them from Ctrl-C while they are still importing.
            signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        while not self._draining.is_set():
            try:
                served = self._run_worker()
            except OSError as error:
                log(logging.ERROR, "worker not started", cause=error.strerror)
                served = False
            with self._lock:
                self.restarts += served and not self._draining.is_set()
                self.failed_starts += not served
            if not served:
                self._draining.wait(RETRY_SECONDS)

    def _run_worker(self) -> bool:
        """Run one worker until it exits, and return whether it ever started serving."""
        with self._lock:
            if self._draining.is_set():
                return True
            worker = _spawn(self._settings)
            self._workers[worker] = None
        assert worker.stdout
        with worker.stdout, suppress(EOFError, pickle.UnpicklingError):
            while True:
                self._workers[worker] = pickle.load(worker.stdout)
        _close_input(worker)
        status = worker.wait()
        with self._lock:
            if last := self._workers.pop(worker):
                self._exited += Report(last.calls, last.nanoseconds)
        if not self._draining.is_set():
            log(logging.ERROR, "worker died", worker=worker.pid, status=status)
        return last is not None


def _spawn(settings: Settings) -> Worker:
    """Start a fresh interpreter, since gRPC's threads do not survive a fork."""
    worker = subprocess.Popen(
        [sys.executable, "-m", "rummy_solver.server.process.worker"],
        # `-m` imports from the current folder first, so start in the folder that contains this package.
        cwd=Path(__file__).parents[3],
        # gRPC's own log lines are not JSON.
        env={"GRPC_VERBOSITY": "NONE", **os.environ},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    )
    assert worker.stdin
    with suppress(OSError):  # It has died already, which its monitor will see.
        pickle.dump(settings, worker.stdin)
        worker.stdin.flush()
    return worker


def _close_input(worker: Worker) -> None:
    assert worker.stdin
    with suppress(OSError):
        worker.stdin.close()
