"""What goes wrong for whoever runs the site."""

import errno
import re
import resource
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from ipaddress import IPv4Address
from pathlib import Path

import psutil
import pytest
from django.contrib.auth.models import User
from django.core.management import CommandError, call_command
from django.db import connection
from django.test import Client

from games.play.models import Match
from games.sheets.models import StoredRecipe
from games.web import addresses, disk, network
from paperplay.management.commands import serve
from paperplay.proxies import telling_visitors_apart
from tests.pages import Table, words
from tests.serving import MANAGE, Site, Visitor


def test_a_strangers_large_form_is_refused_before_any_of_it_is_sent(site):
    head = (
        "POST /admin/catalogue/contentlist/add/ HTTP/1.1\r\nHost: localhost\r\n"
        f"Cookie: csrftoken={'a' * 32}\r\nContent-Type: application/x-www-form-urlencoded\r\n"
        "Content-Length: 19999999\r\n\r\n"
    )
    with socket.create_connection(("127.0.0.1", site.port), timeout=30) as line:
        line.sendall(head.encode())
        assert line.recv(12) == b"HTTP/1.1 413"


@pytest.fixture
def full_disk(db, monkeypatch):
    """Once it is called, every write raises SQLite's own error for a full disk."""

    def fill():
        monkeypatch.setattr(disk, "free_bytes", lambda: 0)
        connection.execute_wrappers.append(refuse)

    def refuse(execute, sql, *rest):
        if sql.lstrip().startswith(("INSERT", "UPDATE")):
            with closing(sqlite3.connect(":memory:")) as tiny:
                tiny.executescript("PRAGMA max_page_count = 1; CREATE TABLE t (c)")
        return execute(sql, *rest)

    yield fill
    connection.execute_wrappers.clear()


def test_on_a_full_disk_pages_and_sheets_still_work_and_the_host_is_told(full_disk, host, client):
    table = Table.start().play("D")
    full_disk()
    assert "disk is full" in words(table.post(move="E"))
    assert table.moves == ["D"]
    assert client.get("/games/hex/").status_code == 200
    assert client.get("/games/hex/sheet.pdf?copies=2").content.startswith(b"%PDF")
    assert not StoredRecipe.objects.exists()
    assert (client.get("/healthz").status_code, Match.objects.count()) == (503, 1)
    assert "The disk is full" in client.get("/healthz").text
    assert "The disk is full" in host.get("/admin/").text


def test_a_backup_to_a_full_disk_says_so_in_one_line(db, monkeypatch, tmp_path):
    def no_room(path):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("paperplay.backups.write", no_room)
    with pytest.raises(CommandError, match=r"^[^\n]*disk is full[^\n]*$"):
        call_command("backup", tmp_path / "site.backup")


@pytest.mark.parametrize(
    ("default", "first"), [("wlan0", "10.0.0.7"), ("eth0", "172.16.0.2"), ("tun0", "10.0.0.7")]
)
def test_the_default_routes_address_comes_first_and_virtual_ones_last(default, first):
    found = {
        "lo": "127.0.0.1",
        "vboxnet0": "192.168.56.1",
        "tun0": "10.8.0.2",
        "wlan0": "10.0.0.7",
        "eth0": "172.16.0.2",
    }
    order = network.in_order([(name, IPv4Address(ip)) for name, ip in found.items()], default)
    assert order[0] == first
    assert set(order[2:]) == {"192.168.56.1", "10.8.0.2"}


def test_invitations_follow_a_change_of_network(db, monkeypatch, settings, capsys):
    settings.ALLOWED_HOSTS, settings.NETWORK_URL = [*settings.ALLOWED_HOSTS, "localhost"], ""
    networks = iter([["192.168.1.5"], ["192.168.1.5"], ["10.0.0.7", "172.17.0.1"]])
    monkeypatch.setattr(network, "on_the_network", networks.__next__)
    monkeypatch.setattr(serve, "_NETWORK_SECONDS", 0)
    command = serve.Command()
    command._announce("0.0.0.0", 8000)
    assert addresses.reachable() == "http://192.168.1.5:8000"
    with pytest.raises(StopIteration):
        command._follow_the_network(8000)
    assert addresses.reachable() == "http://10.0.0.7:8000"
    assert Client().get("/", headers={"Host": "10.0.0.7:8000"}).status_code == 200
    said = capsys.readouterr().out
    assert (said.count("has changed"), "try http://172.17.0.1:8000/" in said) == (1, True)


@pytest.mark.slow
def test_the_server_raises_a_low_limit_on_open_files(tmp_path):
    with Site(tmp_path, ["sh", "-c", 'ulimit -S -n 256; exec "$@"', "sh", *MANAGE]) as site:
        allowed, most = psutil.Process(site.start().process.pid).rlimit(resource.RLIMIT_NOFILE)
        assert allowed == min(most, 10_000)


@pytest.mark.slow
def test_a_proxy_that_is_not_the_trusted_one_is_named_in_the_log(own_site):
    own_site.environment["PAPERPLAY_PUBLIC_URL"] = "https://games.example.org"
    own_site.start("--trusted-proxy", "192.0.2.1")
    headers = {"X-Forwarded-Proto": "https", "Host": "games.example.org"}
    answer = Visitor(own_site.url).get("/", headers=headers, allow_redirects=False)
    assert (answer.status_code, "does not trust the proxy" in answer.text) == (502, True)
    assert "--trusted-proxy 127.0.0.1" in own_site.log


@pytest.mark.slow
def test_only_the_owner_can_download_a_backup_and_it_restores(own_site):
    visitor = Visitor(own_site.start().url)
    match = visitor.start("nim")
    assert "login" in visitor.get("/admin/backup/").url
    password = "a long enough phrase"
    welcome = re.search(r"/welcome/\w+/", own_site.log)[0]
    visitor.send_form(welcome, username="owner", password1=password, password2=password)
    assert "/admin/backup/" in visitor.get("/admin/").text
    (own_site.folder / "download").write_bytes(visitor.get("/admin/backup/").content)
    own_site.stop()
    assert own_site.run("restore", "download").returncode == 0
    assert visitor.get(own_site.start().url + match).ok


def test_another_host_cannot_download_a_backup(host):
    assert host.get("/admin/backup/").status_code == 403
    assert "/admin/backup/" not in host.get("/admin/").text


@pytest.mark.slow
def test_a_new_password_lifts_a_lock_out(host_named):
    owner, guesser, fresh = host_named("owner"), Client(), "a long enough phrase"
    User.objects.update(is_superuser=True)
    host_named("second")
    for _ in range(5):
        refused = guesser.post("/admin/login/", {"username": "second", "password": "wrong"})
    assert refused.status_code == 429
    path = f"/admin/auth/user/{User.objects.get(username='second').pk}/password/"
    owner.post(path, {"password1": fresh, "password2": fresh, "usable_password": "true"})
    assert (
        guesser.post("/admin/login/", {"username": "second", "password": fresh}).status_code == 302
    )


@pytest.mark.slow
def test_the_command_alone_lists_ours_first_and_names_itself_as_it_can_be_typed(own_site):
    said = own_site.run().out
    assert said.index("serve") < said.index("Django") < said.index("makemigrations")
    typed = re.match(r"Usage: (.*) COMMAND", said)[1].split()
    assert Path(own_site.folder, typed[0]).samefile(sys.executable)
    assert (
        subprocess.run(
            [*typed, "--version"], cwd=own_site.folder, env=own_site.environment
        ).returncode
        == 0
    )


@pytest.mark.parametrize(
    ("proxy", "seen"), [("127.0.0.1", "203.0.113.7"), ("198.51.100.1", "198.51.100.1")]
)
def test_wsgi_believes_only_what_its_own_proxy_says_of_a_visitor(settings, proxy, seen):
    settings.PUBLIC_URL = "https://games.example.org"
    told = telling_visitors_apart(lambda environment, _: [environment["REMOTE_ADDR"]])
    forwarded = {"HTTP_X_FORWARDED_FOR": "192.0.2.1, 203.0.113.7", "REMOTE_ADDR": proxy}
    assert told(forwarded, None) == [seen]


@pytest.mark.slow
def test_under_wsgi_one_visitors_wrong_passwords_lock_out_nobody_else_and_hsts_binds_one_name(
    tmp_path,
):
    site = Site(tmp_path, PAPERPLAY_PUBLIC_URL="https://games.example.org")
    said = site.python(
        """
from django.contrib.auth.models import User
from django.test import RequestFactory
from paperplay.wsgi import application

def log_in(address, password):
    token, answers = "a" * 32, []
    request = RequestFactory().post(
        "/admin/login/",
        {"username": "host", "password": password, "csrfmiddlewaretoken": token},
        headers={
            "Host": "games.example.org",
            "Origin": "https://games.example.org",
            "Cookie": f"csrftoken={token}",
            "X-Forwarded-For": address,
            "X-Forwarded-Proto": "https",
        },
    )
    application(request.environ, lambda status, headers: answers.extend([status, dict(headers)]))
    return answers[0][:3], answers[1]["Strict-Transport-Security"]

User.objects.create_superuser("host", password="right")
wrong = [log_in("203.0.113.7", "wrong") for _ in range(5)]
print(wrong[-1][0], *log_in("203.0.113.8", "right"))
"""
    )
    assert said.splitlines()[-1] == "429 302 max-age=2592000"
