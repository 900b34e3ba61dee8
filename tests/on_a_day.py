"""The `paperplay` command, with its clock set by the file `now` in the working folder."""

import time
from datetime import datetime, timedelta
from pathlib import Path

from django.utils import timezone


def now():
    """It runs on from when the file was written."""
    file = Path("now")
    since = timedelta(seconds=time.time() - file.stat().st_mtime)
    return datetime.fromisoformat(file.read_text()) + since


if __name__ == "__main__":
    from paperplay.cli import main

    timezone.now = now
    main()
