"""A full disk. Reading and printing go on, and whoever looks after the site is told."""

import contextlib
import errno
import shutil
import sqlite3
from collections.abc import Iterator

from django.conf import settings
from django.db import connection, transaction

_FULL_BYTES = 256 * 1024
"""Less than a write to the database can need."""

_LOW_BYTES = 50 * 2**20
_POSTGRESQL_FULL = "53100"


def free_bytes() -> int:
    return shutil.disk_usage(settings.DATA_DIR).free


def is_full() -> bool:
    return connection.vendor == "sqlite" and free_bytes() < _FULL_BYTES


def trouble() -> str:
    """What is wrong with the data folder's disk, if anything."""
    if is_full():
        return "The disk is full, so no move or edit can be saved. Free some space on it."
    free = free_bytes()
    return f"The disk is nearly full: {free // 2**20} MB is left." if free < _LOW_BYTES else ""


def is_the_cause(error: BaseException) -> bool:
    causes = (error, error.__cause__)
    return any(
        getattr(cause, "errno", None) in (errno.ENOSPC, errno.EDQUOT)
        or getattr(cause, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
        or getattr(cause, "sqlstate", None) == _POSTGRESQL_FULL
        # SQLite has other words for it when it cannot even start its journal.
        or (isinstance(cause, sqlite3.OperationalError) and is_full())
        for cause in causes
    )


@contextlib.contextmanager
def unless_full() -> Iterator[None]:
    """For a write that can be done without."""
    try:
        with transaction.atomic():
            yield
    except Exception as error:
        if not is_the_cause(error):
            raise
