"""Finds a Chromium for Playwright. Run as a module, it succeeds if one starts."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

# The headless shell opens a page three times as fast as the whole browser.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
_MAC = Path("/Applications/Google Chrome.app/Contents/MacOS/Google Chrome")
_NO_NETWORK = "background-networking component-update sync quic"


def options():
    """The system's if it has one, or else Playwright's own build."""
    paths = [*filter(None, map(shutil.which, _NAMES)), _MAC]
    return {
        "executable_path": next((path for path in paths if Path(path).exists()), None),
        "args": [f"--disable-{feature}" for feature in ("gpu", *_NO_NETWORK.split())],
    }


def launch(playwright):
    return playwright.chromium.launch(**options())


if __name__ == "__main__":
    with sync_playwright() as started:
        print(launch(started).version)
