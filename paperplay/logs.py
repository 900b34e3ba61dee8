"""Keeps private links out of the log, and the latest errors where a host can read them."""

import contextlib
import logging
import re
from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.conf import settings

RECENT_DAYS = 7

_MOST_KEPT, _LONGEST = 200, 300

_TOKEN = re.compile(
    r"(/(?:seat|mine|join|welcome|pdf|rooms/link|rooms/stage|quiz/pictures|c|r|w)/)[^/\s]+"
)


class HideTokens(logging.Filter):
    def filter(self, record: logging.LogRecord) -> bool:
        record.msg, record.args = _TOKEN.sub(r"\1…", record.getMessage()), None
        return True


def _file() -> Path:
    return Path(settings.DATA_DIR, "errors.txt")


def _ago(days: int) -> str:
    return f"{datetime.now(UTC) - timedelta(days):%Y-%m-%d %H:%M} UTC"


def recent_errors() -> list[str]:
    """The newest first. Each begins with its time."""
    lines = _file().read_text("utf-8", "replace").splitlines() if _file().exists() else []
    return [line for line in lines if line >= _ago(RECENT_DAYS)]


class ForTheHost(logging.Handler):
    """A line for each error. A request that was rightly refused is not one."""

    def emit(self, record: logging.LogRecord) -> None:
        if record.name.startswith("django.security"):
            return
        kind = record.exc_info and record.exc_info[0] and f" ({record.exc_info[0].__name__})"
        line = f"{_ago(0)}: {' '.join(record.getMessage().split())[:_LONGEST]}{kind or ''}"
        # The error may be that the disk is full.
        with contextlib.suppress(OSError):
            _file().write_text("\n".join([line, *recent_errors()][:_MOST_KEPT]), "utf-8", "replace")
