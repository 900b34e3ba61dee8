"""The backups that the site keeps by itself: one a day, checked, and fewer as they age."""

import logging
import re
import shutil
import sqlite3
import time
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.db import DatabaseError, connection
from django.utils import timezone
from filelock import FileLock

from games.web import disk
from paperplay import backups

DAILY_DAYS, WEEKLY_DAYS, LONGEST_DAYS = 7, 35, 120
SHARE_OF_THE_DISK = 0.1

_NAME = re.compile(r"paperplay-(\d{4}-\d\d-\d\d-\d{6})(?:-([a-z-]+))?\.backup")
_WHEN = "%Y-%m-%d-%H%M%S"
_FIRST_LOOK_SECONDS, _LOOK_SECONDS = 60, 60 * 60

logger = logging.getLogger(__name__)


class Kept(NamedTuple):
    made: datetime
    name: str
    size: int

    why: str = ""
    """Such as "before restoring". A daily one has none."""

    @property
    def path(self) -> Path:
        return folder() / self.name


def folder() -> Path:
    found = Path(settings.DATA_DIR, "backups")
    found.mkdir(mode=0o700, exist_ok=True)
    return found


def new_path(why: str = "") -> Path:
    words = ("paperplay", f"{timezone.now():{_WHEN}}", *why.split())
    return folder() / f"{'-'.join(words)}.backup"


def kept() -> list[Kept]:
    """The newest first. Any other file in the folder is left alone."""
    found = []
    for path in folder().iterdir():
        if name := _NAME.fullmatch(path.name):
            made = datetime.strptime(name[1], _WHEN).replace(tzinfo=UTC)
            why = (name[2] or "").replace("-", " ")
            found.append(Kept(made, path.name, path.stat().st_size, why))
    return sorted(found, reverse=True)


def worth_keeping(every: Sequence[Kept], now: datetime, room: float) -> Iterator[Kept]:
    """Of these, which are the newest first. The newest always stays."""
    firsts = {
        period: one
        for one in every
        if not one.why
        for period in (f"{one.made:%G week %V}", f"{one.made:%Y month %m}")
    }
    for one in every:
        days = (now - one.made).days
        is_first_of = {period.split()[1] for period, first in firsts.items() if first == one}
        is_wanted = (
            days < DAILY_DAYS
            or (days < WEEKLY_DAYS and (one.why or "week" in is_first_of))
            or (days < LONGEST_DAYS and "month" in is_first_of)
        )
        room -= one.size * bool(is_wanted)
        if one == every[0] or (is_wanted and room >= 0):
            yield one


def _thin() -> None:
    every, room = kept(), shutil.disk_usage(folder()).total * SHARE_OF_THE_DISK
    for one in set(every) - set(worth_keeping(every, timezone.now(), room)):
        one.path.unlink(missing_ok=True)


def back_up_if_due() -> None:
    """Raises BadBackup, or an error of the disk or the database. Nothing older is then removed."""
    with FileLock(folder() / "making.lock"):
        every = kept()
        if not every or abs(timezone.now() - every[0].made) >= timedelta(hours=23, minutes=30):
            if every and disk.free_bytes() < 2 * every[0].size:
                raise backups.BadBackup("The disk has too little room for it.")
            backups.write(new_path())
        _thin()


def keep_backing_up() -> None:
    """For a thread of its own."""
    time.sleep(_FIRST_LOOK_SECONDS)
    while True:
        try:
            back_up_if_due()
        except (backups.BadBackup, OSError, sqlite3.Error, DatabaseError) as error:
            logger.error("Today’s backup could not be made. %s", error)
        finally:
            connection.close()
        time.sleep(_LOOK_SECONDS)
