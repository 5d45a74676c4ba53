"""Logs to standard error, as text for a person or as JSON lines for a collector."""

import json
import logging
from datetime import UTC, datetime
from enum import StrEnum

from aiohttp.http import HttpProcessingError
from aiohttp.web import RequestPayloadError


class LogFormat(StrEnum):
    TEXT = "text"
    JSON = "json"


class _JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
            "room": getattr(record, "room", None),
            "traceback": self.formatException(record.exc_info) if record.exc_info else None,
        }
        return json.dumps({key: value for key, value in entry.items() if value is not None})


def _is_our_fault(record: logging.LogRecord) -> bool:
    """aiohttp logs a garbled request in full, and its headers may hold a seat's secret."""
    error = record.exc_info[1] if record.exc_info else None
    return not isinstance(error, HttpProcessingError | RequestPayloadError)


def start_logging(log_format: LogFormat) -> None:
    handler = logging.StreamHandler()
    handler.addFilter(_is_our_fault)
    if log_format is LogFormat.JSON:
        handler.setFormatter(_JsonLines())
        logging.getLogger("seethrough").setLevel(logging.INFO)
    logging.basicConfig(handlers=[handler], format="%(asctime)s %(levelname)s %(message)s")
