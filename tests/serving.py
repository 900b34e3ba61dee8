"""The real `paperplay` command, in a process of its own, on loopback."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path

import requests
from bs4 import BeautifulSoup

MANAGE = [sys.executable, str(Path(__file__).parent.parent / "manage.py")]


class Site:
    """A data folder, and perhaps a server on it."""

    def __init__(self, folder, command=MANAGE, **environment):
        self.folder, self.command, self.process = Path(folder), command, None
        self.folder.mkdir(parents=True, exist_ok=True)
        self.environment = {**os.environ, "DATABASE_URL": "", **environment}
        self.environment["PAPERPLAY_DATA_DIR"] = str(self.folder / "data")
        for only_for_tests in ("DJANGO_SETTINGS_MODULE", "DJANGO_ALLOW_ASYNC_UNSAFE"):
            self.environment.pop(only_for_tests, None)
        self.port = 0

    def run(self, *arguments, stdin=b""):
        done = subprocess.run(
            [*self.command, *map(str, arguments)],
            input=stdin.encode() if isinstance(stdin, str) else stdin,
            capture_output=True,
            env=self.environment,
            cwd=self.folder,
        )
        done.out, done.err = (text.decode(errors="replace") for text in (done.stdout, done.stderr))
        return done

    def python(self, code):
        done = self.run("shell", "--no-imports", "-c", code)
        assert done.returncode == 0, done.err
        return done.out.strip()

    @property
    def log(self):
        return (self.folder / "log").read_text()

    def start(self, *arguments):
        with (self.folder / "log").open("w") as log:
            self.process = subprocess.Popen(
                [*self.command, "serve", "--port", str(self.port), *arguments],
                stdout=log,
                stderr=log,
                env=self.environment,
                cwd=self.folder,
            )
        wait_for(lambda: "Ctrl-C" in self.log or self.process.poll() is not None, 120)
        assert self.process.poll() is None, self.log
        self.url = re.search(r"is at (http://[^/]+)", self.log)[1]
        self.port = int(self.url.rpartition(":")[2])
        return self

    def stop(self):
        if self.process and self.process.poll() is None:
            self.process.terminate()
            self.process.wait(90)

    def __enter__(self):
        return self

    def __exit__(self, *details):
        self.stop()


def wait_for(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.05)


class Visitor(requests.Session):
    """A browser with no scripts."""

    def __init__(self, url):
        super().__init__()
        self.url, self.trust_env = url, False

    def request(self, method, path, **options):
        options.setdefault("timeout", 90)
        return super().request(method, path if "://" in path else self.url + path, **options)

    def twin(self):
        """Another tab of the same browser."""
        twin = Visitor(self.url)
        twin.cookies.update(self.cookies)
        return twin

    def send_form(self, path, follow=True, **fields):
        if "csrftoken" not in self.cookies:
            self.get(path)
        fields["csrfmiddlewaretoken"] = self.cookies["csrftoken"]
        return self.post(path, data=fields, allow_redirects=follow, headers={"Origin": self.url})

    def start(self, slug, **fields):
        """Returns the match's path."""
        return self.send_form(f"/games/{slug}/play/", follow=False, **fields).headers["Location"]

    def invitation(self, match):
        return BeautifulSoup(self.get(match).text, "html.parser").select_one("#invite-link")[
            "value"
        ]

    def revision(self, match):
        return int(re.search(r"changes\?after=(\d+)", self.get(match).text)[1])

    def moves(self, match):
        lines = self.get(f"{match}record.txt").text.splitlines()
        return [line for line in lines if not line.startswith("#")]
