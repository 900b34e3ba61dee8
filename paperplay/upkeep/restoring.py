"""Restores a backup under a running site, which is paused meanwhile."""

import contextlib
import sqlite3
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from django.conf import settings
from django.contrib.auth.models import User
from django.core.management import call_command
from django.db import DatabaseError, connection, transaction
from django.http import HttpRequest, HttpResponse
from filelock import FileLock, Timeout

from games.web import disk
from games.web.handlers import Handler
from paperplay import backups, errors
from paperplay.upkeep import shelf

LARGEST_FILE = 1_000_000_000


_PATIENCE_SECONDS = 10
_answering: set[int] = set()


def _lock() -> FileLock:
    return FileLock(settings.DATA_DIR / "restoring.lock", blocking=False)


def _sign() -> Path:
    return Path(settings.DATA_DIR, "paused")


def _is_paused() -> bool:
    """A sign that was left by a process which has died is taken down."""
    if not _sign().exists():
        return False
    try:
        with _lock():
            _sign().unlink(missing_ok=True)
    except Timeout:
        return True
    return False


def pause_meanwhile(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        _answering.add(thread := threading.get_ident())
        try:
            is_held_off = request.path != "/healthz" and _is_paused()
            return errors.paused() if is_held_off else get_response(request)
        finally:
            _answering.discard(thread)

    return middleware


@contextlib.contextmanager
def _paused() -> Iterator[None]:
    """It begins once this process has answered its other requests."""
    _sign().touch()
    try:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while _answering - {threading.get_ident()} and time.monotonic() < deadline:
            time.sleep(0.02)
        yield
    finally:
        _sign().unlink(missing_ok=True)


def _keep_what_is_there() -> None:
    with contextlib.closing(connection):
        backups.write(shelf.new_path("before restoring"), even_if_damaged=True)


def restore(file: Path, owner: User | None = None) -> User | None:
    """The owner keeps their log-in, and is returned as now stored.

    Raises BadBackup, having changed nothing.
    """
    try:
        with _lock(), backups.checked(file), _paused():
            with transaction.atomic():
                # So that another process's request cannot write between the copy and the
                # restore. The copy needs a connection, and so a thread, of its own.
                backups.hold_off_writers()
                with ThreadPoolExecutor(1) as other:
                    other.submit(_keep_what_is_there).result()
                backups.restore()
                if owner:
                    access = dict.fromkeys(("is_active", "is_staff", "is_superuser"), True)
                    owner, _ = User.objects.update_or_create(
                        username=owner.username, defaults={"password": owner.password, **access}
                    )
            # Brings the shipped pages and the Host group up to this release.
            call_command("migrate", verbosity=0, interactive=False)
    except Timeout:
        raise backups.BadBackup("Another backup is being restored just now.") from None
    except (OSError, sqlite3.Error, DatabaseError) as error:
        if disk.is_the_cause(error):
            raise backups.BadBackup("The disk has too little room for it.") from error
        raise
    return owner
