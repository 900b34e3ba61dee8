"""The folder that holds the database and the secret key."""

import os
import secrets
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock, Timeout
from platformdirs import user_data_path


def open_folder() -> Path:
    chosen = os.environ.get("PAPERPLAY_DATA_DIR", "").strip()
    folder = Path(chosen).expanduser().resolve() if chosen else user_data_path("paperplay", False)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        (folder / "static").mkdir(exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(
            f"The data folder {folder} cannot be used: {error.strerror}. "
            "Set PAPERPLAY_DATA_DIR to a folder that you can write to."
        ) from error
    return folder


def lock(folder: Path) -> FileLock:
    """Held while the folder is set up, since two commands may start at the same moment."""
    return FileLock(folder / "set-up.lock", is_singleton=True)


def mark_as_served(folder: Path) -> FileLock:
    """Until the lock is dropped, or this process ends, however it ends."""
    with lock(folder):
        is_served(folder)
        mark = FileLock(folder / f"serving-{secrets.token_hex(8)}.lock", thread_local=False)
        mark.acquire()
    return mark


def is_served(folder: Path) -> bool:
    """It clears away the marks of servers that have ended. Call it with the folder locked."""
    served = False
    for mark in folder.glob("serving-*.lock"):
        try:
            with FileLock(mark, blocking=False):
                mark.unlink()
        except Timeout:
            served = True
    return served


def secret_key(folder: Path) -> str:
    path = folder / "secret-key"
    if not path.exists():
        with lock(folder):
            if not path.exists():
                # Renamed once it is whole, so that no other process reads half a key.
                new = path.with_suffix(".new")
                new.touch(mode=0o600)
                new.write_text(secrets.token_urlsafe(48))
                new.replace(path)
    return path.read_text().strip()
