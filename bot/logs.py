"""The bot's own log: one JSON object a line on standard error, redacted like everything else."""

import json
import logging
from collections.abc import Callable
from datetime import UTC, datetime

_STANDARD = {*vars(logging.makeLogRecord({})), "message"}
_encode = json.JSONEncoder(default=str).encode


class _Formatter(logging.Formatter):
    def __init__(self, redact: Callable[[str], str]) -> None:
        super().__init__()
        self._redact = redact

    def format(self, record: logging.LogRecord) -> str:
        head = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
        }
        fields = {
            "message": record.getMessage(),
            **{name: value for name, value in vars(record).items() if name not in _STANDARD and value != ""},
            **({"traceback": self.formatException(record.exc_info)} if record.exc_info else {}),
        }
        redacted = {name: self._redact(value) if isinstance(value, str) else value for name, value in fields.items()}
        return _encode(head | redacted)


def set_up_logging(level: str, redact: Callable[[str], str]) -> None:
    """`level` is for opdiag's own loggers. Libraries stay at warnings: below that they log whole requests."""
    logging.logThreads = logging.logProcesses = logging.logMultiprocessing = False  # no line shows them
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(redact))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(level.upper())
