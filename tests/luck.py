"""The same draws each time that a test runs, in its own process and in the shared server.

Run as a program, it is `manage.py`, with a server that follows the seed in `FILE`.
"""

import os
import random
import secrets
import sys
from functools import cache
from pathlib import Path

FILE = "PAPERPLAY_TEST_LUCK"
"""Names it, in the environment."""

COMMAND = [sys.executable, "-m", "tests.luck"]


def seed_of(test):
    """`PAPERPLAY_TEST_SEED` tries other luck."""
    return f"{os.environ.get('PAPERPLAY_TEST_SEED', '')} {test.nodeid}"


def _follow(file):
    source = cache(random.Random)
    secrets.choice = lambda among: source(f"server {file.read_text()}").choice(among)
    secrets.randbelow = lambda bound: source(f"server {file.read_text()}").randrange(bound)


if __name__ == "__main__":
    from paperplay.cli import main

    if sys.argv[1] == "serve":
        _follow(Path(os.environ[FILE]))
    main()
