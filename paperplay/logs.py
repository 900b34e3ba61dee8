"""Keeps private links out of the log."""

import logging
import re

_TOKEN = re.compile(
    r"(/(?:seat|mine|join|welcome|pdf|rooms/link|rooms/stage|quiz/pictures|c|r|w)/)[^/\s]+"
)


class HideTokens(logging.Filter):
    def filter(self, record: logging.LogRecord) -> bool:
        record.msg, record.args = _TOKEN.sub(r"\1…", record.getMessage()), None
        return True
