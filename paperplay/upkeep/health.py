"""Whether all is well, in plain words."""

from collections.abc import Iterator
from datetime import timedelta
from typing import NamedTuple

from django.template.defaultfilters import filesizeformat
from django.utils import timezone
from django.utils.timesince import timesince

from games.mine.models import Report
from games.rules.wording import counted
from games.web import disk
from paperplay import __version__, logs
from paperplay.upkeep import shelf

_LATE = timedelta(hours=26)
_STARTED = timezone.now()


class Finding(NamedTuple):
    is_well: bool
    words: str

    route: str = ""
    """Of the page that deals with it."""

    details: tuple[str, ...] = ()


def _of_backups(route: str) -> Finding:
    if not (kept := shelf.kept()):
        is_new = timezone.now() - _STARTED < timedelta(hours=1)
        return Finding(is_new, "There is no backup yet. One is made each day.", route)
    ago = timesince(kept[0].made, depth=1)
    is_recent = timezone.now() - kept[0].made < _LATE
    return Finding(is_recent, f"The last backup was made and checked {ago} ago.", route)


def findings(is_the_owner: bool) -> Iterator[Finding]:
    if waiting := Report.objects.count():
        words = f"Visitors have sent {counted(waiting, 'report')}."
        yield Finding(False, words, "admin:mine_report_changelist")
    yield _of_backups("admin:backups" if is_the_owner else "")
    trouble = disk.trouble()
    yield Finding(not trouble, trouble or f"The disk has {filesizeformat(disk.free_bytes())} free.")
    errors = logs.recent_errors()
    how_many = counted(len(errors), "error") if errors else "No errors"
    words = f"{how_many} in the last {logs.RECENT_DAYS} days."
    yield Finding(not errors, words, details=tuple(errors[:10]))
    yield Finding(True, f"This is Paperplay {__version__}.")
