"""One JSON object per line, on standard error. Nothing that a caller sent is ever passed to these functions."""

import json
import logging
import traceback
from datetime import datetime, timezone

logger = logging.getLogger("rummy_solver")


def log(level: int, event: str, error: BaseException | None = None, **fields: object) -> None:
    logger.log(level, event, exc_info=error, extra={"fields": fields})


def configure(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter())
    logging.basicConfig(handlers=[handler], force=True)
    logger.setLevel(level.upper())


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, timezone.utc).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "event": record.getMessage(),
            "pid": record.process,
            **getattr(record, "fields", {}),
        }
        if record.exc_info and record.exc_info[0]:
            # An exception's text may quote a hand, so only its type and location are kept.
            kind, _, trace = record.exc_info
            line["error"] = kind.__name__
            line["stack"] = [f"{frame.filename}:{frame.lineno}" for frame in traceback.extract_tb(trace)]
        return json.dumps(line)
