"""The worker pool, which keeps a fixed number of worker processes serving."""

import logging
import pickle
import threading
import time
from collections import Counter
from contextlib import suppress
from dataclasses import replace

from rummy_solver.server.counters import Report
from rummy_solver.server.logs import log
from rummy_solver.server.process import child
from rummy_solver.server.settings import Settings

RETRY_SECONDS = 1.0


class Worker:
    """The supervisor's end of a worker process."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.report: Report | None = None  # None until it serves.
        self.is_dismissed = False
        # The seconds left for its next report.
        self.patience = settings.timeouts.to_start
        self.process = child.start("worker", settings, *filter(None, [settings.web_socket]))
        self._reader = threading.Thread(target=self._read_reports, daemon=True)
        self._reader.start()

    def has_exited(self) -> bool:
        return not self._reader.is_alive() and self.process.poll() is not None

    def dismiss(self, *, is_replaced: bool = False) -> None:
        self.is_dismissed = True
        assert self.process.stdin
        with suppress(OSError, ValueError), self.process.stdin as commands:  # It is dead, or dismissed already.
            commands.write(b"." * is_replaced)

    def _read_reports(self) -> None:
        assert self.process.stdout
        with self.process.stdout as reports, suppress(EOFError, pickle.UnpicklingError):
            while True:
                self.report = pickle.load(reports)
                self.patience = self.settings.timeouts.to_report


class WorkerPool:
    """Call `tend` often. After `settings` is changed, new workers take over from the old ones."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.workers: list[Worker] = []
        self.is_draining = False
        self.restarts = 0
        self.failed_starts = 0
        self._next_start = 0.0
        self._exited = Report()
        self._counting = threading.Lock()  # A scrape must count each worker exactly once.

    def serving(self) -> int:
        return sum(worker.report is not None for worker in self.workers)

    def report(self) -> Report:
        """The sum over all workers, including those that have exited, so that no counter ever decreases."""
        with self._counting:
            return sum((worker.report for worker in self.workers if worker.report), self._exited)

    def drain(self) -> None:
        self.is_draining = True
        for worker in self.workers:
            worker.dismiss()

    def tend(self, seconds: float) -> None:
        """`seconds` is the wait since the last call. A clock would blame the workers if the whole machine paused."""
        for worker in self.workers:
            worker.patience -= seconds
            if worker.has_exited():
                self._remove(worker)
            elif worker.patience < 0:
                log(logging.ERROR, "worker hung", worker=worker.process.pid)
                worker.process.kill()
                worker.patience = self.settings.timeouts.to_report
        if self.is_draining:
            return
        current = [worker for worker in self.workers if worker.settings is self.settings]
        if missing := self.settings.workers - len(current):
            self._start(missing)
        elif all(worker.report for worker in current):
            for worker in set(self.workers).difference(current):
                worker.dismiss(is_replaced=True)

    def _start(self, count: int) -> None:
        if time.monotonic() < self._next_start:
            return
        try:
            for _ in range(count):
                self.workers = [*self.workers, Worker(self.settings)]
        except OSError as error:
            log(logging.ERROR, "worker not started", cause=error.strerror)
            self._note_failed_start()

    def _remove(self, worker: Worker) -> None:
        with self._counting:
            self.workers = [other for other in self.workers if other is not worker]
            self._exited += replace(worker.report or Report(), in_flight=Counter())
        if not worker.is_dismissed:
            log(logging.ERROR, "worker died", worker=worker.process.pid, status=worker.process.returncode)
            worker.dismiss()
            if worker.report:
                self.restarts += 1
            else:
                self._note_failed_start()

    def _note_failed_start(self) -> None:
        self.failed_starts += 1
        self._next_start = time.monotonic() + RETRY_SECONDS
