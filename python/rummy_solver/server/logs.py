"""One JSON object per line, on standard error. Nothing that a caller sent is ever passed to these functions."""

import json
import logging
import os
import threading
import time
import traceback
from collections import Counter
from contextlib import suppress
from datetime import datetime, timezone
from queue import Full, Queue

logger = logging.getLogger("rummy_solver")

_STANDARD_ERROR = 2
_BACKLOG_LINES = 2000
_FLUSH_SECONDS = 0.5
# Each place in the code may log this many warnings and errors in a period.
_REPEATS, _PERIOD_SECONDS = 10, 10


def log(level: int, event: str, error: BaseException | None = None, **fields: object) -> None:
    logger.log(level, event, exc_info=error, extra={"fields": fields}, stacklevel=2)


def configure(level: str) -> "Writer":
    writer = Writer()
    logging.basicConfig(handlers=[writer], force=True)
    logging.captureWarnings(True)
    logger.setLevel(level.upper())
    return writer


class Writer(logging.Handler):
    """Writes on its own thread, and drops lines rather than wait for a reader that has stopped."""

    def __init__(self) -> None:
        super().__init__()
        self.setFormatter(JsonFormatter())
        self.dropped = 0
        self._backlog: Queue[bytes | threading.Event] = Queue(_BACKLOG_LINES)
        self._period = 0.0
        self._repeats: Counter[tuple[str, int]] = Counter()
        threading.Thread(target=self._write, daemon=True).start()

    def emit(self, record: logging.LogRecord) -> None:
        if self._backlog.full() or (record.levelno >= logging.WARNING and self._is_repeating(record)):
            self.dropped += 1
        else:
            with suppress(Full):
                self._backlog.put_nowait(f"{self.format(record)}\n".encode())

    def flush(self) -> None:
        written = threading.Event()
        with suppress(Full):
            self._backlog.put_nowait(written)
            written.wait(_FLUSH_SECONDS)

    def _is_repeating(self, record: logging.LogRecord) -> bool:
        if (period := time.monotonic() // _PERIOD_SECONDS) != self._period:
            self._period, self._repeats = period, Counter()
        self._repeats[record.pathname, record.lineno] += 1
        return self._repeats[record.pathname, record.lineno] > _REPEATS

    def _write(self) -> None:
        for item in iter(self._backlog.get, None):
            if isinstance(item, threading.Event):
                item.set()
                continue
            try:
                # Not `sys.stderr`, whose lock a blocked thread would still hold at exit.
                os.write(_STANDARD_ERROR, item)
            except OSError:
                self.dropped += 1


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, timezone.utc).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "event": record.getMessage().partition("\n")[0],  # asyncio puts details on further lines.
            "pid": record.process,
            **getattr(record, "fields", {}),
        }
        if record.exc_info and record.exc_info[0]:
            # An exception's text may quote a hand, so only its type and location are kept.
            kind, _, trace = record.exc_info
            line["error"] = kind.__name__
            line["stack"] = [f"{frame.filename}:{frame.lineno}" for frame in traceback.extract_tb(trace)]
        return json.dumps(line)
