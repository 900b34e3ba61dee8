"""scripts/install and the container, as far as a machine with no systemd and no engine allows."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import psutil
import pytest

from tests.deployment.postgres import free_port
from tests.serving import Visitor, wait_for

CHECKOUT = Path(__file__).parents[2]
PASSWORD = "a long enough phrase"
CADDYFILE = """{{
    admin off
    skip_install_trust
    default_bind 127.0.0.1
    http_port {}
}}
"""
BROKEN = """
from django.db import connection
connection.cursor().execute("ALTER TABLE play_move RENAME TO lost")
raise SystemExit("This release cannot start.")
"""

as_root = pytest.mark.skipif(os.geteuid() != 0, reason="scripts/install needs root")


class Server:
    """A folder that stands for `/`, on loopback, with Caddy's own certificates."""

    def __init__(self, root):
        self.root, self.port, self.domain = root, free_port(), f"localhost:{free_port()}"
        root.chmod(0o755)
        (root / "etc/caddy").mkdir(parents=True)
        (root / "etc/caddy/Caddyfile").write_text(CADDYFILE.format(free_port()))
        (root / "mocks").mkdir()
        self.mock(
            "systemctl", f'exec {sys.executable} {Path(__file__).with_name("systemctl.py")} "$@"'
        )
        self.environment = {
            **os.environ,
            "PATH": f"{root / 'mocks'}:{os.environ['PATH']}",
            "PAPERPLAY_ROOT": str(root),
            "PAPERPLAY_USER": "daemon",
            "PAPERPLAY_PORT": str(self.port),
        }
        self.environment.pop("DJANGO_SETTINGS_MODULE", None)

    def mock(self, name, script):
        (self.root / "mocks" / name).write_text(f"#!/bin/sh\n{script}\n")
        (self.root / "mocks" / name).chmod(0o755)

    def run(self, *command):
        quiet = {"stdin": subprocess.DEVNULL, "capture_output": True, "text": True}
        return subprocess.run(command, env=self.environment, **quiet)

    def install(self, domain=None, checkout=CHECKOUT):
        return self.run(checkout / "scripts/install", domain or self.domain)

    def visitor(self):
        visitor = Visitor(f"https://{self.domain}")
        visitor.verify = str(next(self.root.glob(".local/share/caddy/pki/*/local/root.crt")))
        return visitor


@pytest.fixture
def server():
    # pytest's own folders are closed to other users.
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder))
        yield server
        server.run(server.root / "mocks/systemctl", "stop", "paperplay", "caddy")


def broken_checkout(folder):
    parts = (CHECKOUT / ".dockerignore").read_text().split()
    for name in ["deploy", *(one[1:] for one in parts if one[0] == "!")]:
        (shutil.copytree if (CHECKOUT / name).is_dir() else shutil.copy)(
            CHECKOUT / name, folder / name
        )
    with (folder / "paperplay/wsgi.py").open("a") as file:
        file.write(BROKEN)
    return folder


@as_root
def test_it_installs_goes_back_from_a_bad_release_and_upgrades(server, tmp_path):
    done = server.install(f"https://{server.domain.upper()}/")
    assert done.returncode == 0, done.stderr
    assert "It writes these" in done.stdout
    assert {one.stem for one in server.root.glob("*.enabled")} == {"paperplay", "caddy"}
    assert psutil.Process(int((server.root / "paperplay.pid").read_text())).username() == "daemon"
    unit = server.run(
        "systemd-analyze", "verify", server.root / "etc/systemd/system/paperplay.service"
    )
    assert (unit.returncode, "paperplay" in unit.stderr) == (0, False), unit.stderr

    owner = server.visitor()
    link = re.search(rf"https://{server.domain}/welcome/\w+/", done.stdout)[0]
    account = {"username": "owner", "password1": PASSWORD, "password2": PASSWORD}
    assert "Hill Library" in owner.send_form(link, name="Hill Library", **account).text
    match = owner.start("four-in-a-row")
    owner.send_form(match, move="D")
    assert owner.get("/games/tetrominoes/sheet.pdf").content.startswith(b"%PDF")
    assert owner.get("/offline/copy.json").json()["size"] > 5e6
    current = server.root / "opt/paperplay/current"
    first = current.resolve()

    failed = server.install(checkout=broken_checkout(tmp_path))
    assert "the old one is running again" in failed.stderr, failed.stderr
    assert "This release cannot start" in (server.root / "paperplay.log").read_text()
    assert (failed.returncode, current.resolve(), owner.moves(match)) == (1, first, ["D"])

    again = server.install()
    assert again.returncode == 0, again.stderr
    assert (current.resolve() != first, owner.moves(match)) == (True, ["D"])
    assert owner.get("/admin/backups/").text.count("before upgrading") == 2
    assert (server.root / "etc/caddy/Caddyfile").read_text().count("import") == 1
    assert link.split("/")[-2] not in (server.root / "caddy.log").read_text()
    assert_the_containers_commands_work(current / "bin", server.root / "volume")


def assert_the_containers_commands_work(programs, volume):
    """Its own CMD and HEALTHCHECK, as an ordinary user, in what its own build step makes."""
    recipe = (CHECKOUT / "Dockerfile").read_text()
    assert "scripts/build-environment" in recipe
    check, serve = map(json.loads, re.findall(r"CMD (\[.*\])", recipe))
    serve[-1] = serve[-1].replace("0.0.0.0", "127.0.0.1")
    volume.mkdir()
    shutil.chown(volume, "nobody")
    settings = {
        "PATH": f"{programs}:/usr/bin:/bin",
        "PORT": str(free_port()),
        "PAPERPLAY_DATA_DIR": str(volume),
        "PAPERPLAY_PUBLIC_URL": "https://games.example.org",
        "PAPERPLAY_TRUSTED_PROXY": "127.0.0.0/8",
    }
    inside = {"env": settings, "user": "nobody", "cwd": volume}

    def is_healthy():
        return subprocess.run(check, **inside, capture_output=True).returncode == 0

    assert not is_healthy()
    with subprocess.Popen(serve, **inside) as site:
        try:
            wait_for(is_healthy, 180)
            proxied = {"Host": "games.example.org", "X-Forwarded-Proto": "https"}
            visitor = Visitor(f"http://127.0.0.1:{settings['PORT']}")
            assert visitor.get("/", headers=proxied, allow_redirects=False).status_code == 200
        finally:
            site.terminate()
    assert site.returncode == 0


@as_root
def test_it_names_what_is_in_the_way_and_changes_nothing(server):
    assert "is not a domain name" in server.install("games.example.org; reboot").stderr
    for port in (server.port, int(server.domain.partition(":")[2])):
        with socket.create_server(("127.0.0.1", port)):
            assert f"Port {port} is taken by {psutil.Process().name()}" in server.install().stderr
    domain = server.domain.replace("localhost", "games.example.org")
    server.mock("ip", "echo '2: eth0 inet 203.0.113.5/24'")
    server.mock("getent", "exit 2")
    assert "does not lead anywhere yet" in server.install(domain).stderr
    server.mock("getent", "echo '198.51.100.7 STREAM'")
    refusal = server.install(domain).stderr
    assert "leads to 198.51.100.7, which is not this server" in refusal
    assert "point its A record at 203.0.113.5" in refusal
    assert not (server.root / "opt").exists()


@pytest.mark.parametrize("files", [["compose.yaml"], ["compose.yaml", "compose.postgres.yaml"]])
def test_compose_reads_its_files(files):
    command = ["docker-compose", *(part for one in files for part in ("-f", one)), "config"]
    settings = {**os.environ, "POSTGRES_PASSWORD": "secret"}
    read = subprocess.run(command, cwd=CHECKOUT, env=settings, capture_output=True, text=True)
    assert read.returncode == 0, read.stderr
    assert "/data" in read.stdout
    assert ("postgresql://paperplay:secret@database/" in read.stdout) == bool(files[1:])
