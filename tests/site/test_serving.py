import contextlib
import re
import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
import requests

from tests.serving import Visitor, wait_for


def is_refused(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) != 0


def test_twenty_identical_moves_sent_at_once_store_exactly_one(site):
    visitor, gate = Visitor(site.url), threading.Barrier(20)
    match = visitor.start("four-in-a-row")

    def send(twin):
        gate.wait()
        return twin.send_form(match, follow=False, move="D", seen=0, seat=1).status_code

    with ThreadPoolExecutor(20) as threads:
        statuses = sorted(threads.map(send, [visitor.twin() for _ in range(20)]))
    assert statuses == [302] + [409] * 19
    assert visitor.moves(match) == ["D"]


def test_a_first_visit_to_a_match_is_small_and_its_files_are_kept_for_long(site):
    visitor = Visitor(site.url)
    waiting, sizes = [site.url + visitor.start("tetrominoes")], {}
    while waiting:
        address = waiting.pop()
        response = visitor.get(address)
        sizes[address] = int(response.headers["Content-Length"])
        assert "/static/" not in address or "immutable" in response.headers["Cache-Control"]
        if not address.endswith(".woff2"):
            links = re.findall(r'"([./][\w./-]+\.(?:css|js|svg|woff2))"', response.text)
            waiting += {requests.compat.urljoin(address, link) for link in links} - set(sizes)
    assert sum(address.endswith(".woff2") for address in sizes) == 2
    assert sum(sizes.values()) < 150_000


def test_the_content_security_policy_is_strict(site):
    policy = Visitor(site.url).get("/games/tetrominoes/").headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy


@pytest.mark.slow
def test_no_acknowledged_move_is_lost_when_the_server_is_killed_or_backed_up(own_site):
    own_site.start()
    assert "/welcome/" in own_site.log
    acknowledged = {}

    def play(visitor):
        with contextlib.suppress(requests.RequestException):
            for _ in range(200):
                match = visitor.start("four-in-a-row")
                for count, move in enumerate("ABCDEFGABCDEFG", 1):
                    assert visitor.send_form(match, follow=False, move=move).status_code == 302
                    acknowledged[match] = count

    with ThreadPoolExecutor(4) as threads:
        players = [threads.submit(play, Visitor(own_site.url)) for _ in range(4)]
        wait_for(lambda: len(acknowledged) >= 6)
        before_backup = dict(acknowledged)
        assert own_site.run("backup", "live.backup").returncode == 0
        own_site.process.kill()
        for player in players:
            player.result()

    visitor = Visitor(own_site.start().url)
    assert all(len(visitor.moves(match)) >= count for match, count in acknowledged.items())
    assert "The site is running" in own_site.run("restore", "live.backup").err
    match = next(iter(before_backup))
    revision = visitor.revision(match)
    own_site.stop()
    assert own_site.run("restore", "live.backup").returncode == 0
    own_site.start()
    assert visitor.revision(match) > revision
    assert all(len(visitor.moves(match)) >= count for match, count in before_backup.items())


@pytest.mark.slow
def test_sigterm_finishes_a_request_leaves_no_worker_and_a_match_goes_on_afterwards(own_site):
    visitor = Visitor(own_site.start().url)
    match = visitor.start("four-in-a-row")
    visitor.send_form(match, move="D")
    progress = {"Accept": "application/x-ndjson"}
    lines = visitor.get(
        "/games/tetrominoes/sheet.pdf?copies=100", headers=progress, stream=True
    ).iter_lines(None)
    next(lines)
    workers = psutil.Process(own_site.process.pid).children()
    # As systemd does: every process of the service gets the signal.
    for process in (own_site.process, *workers):
        process.terminate()
    wait_for(lambda: is_refused(own_site.port))
    assert b'"pdf"' in list(lines)[-1]
    assert own_site.process.wait(60) == 0
    wait_for(
        lambda: not any(w.is_running() and w.status() != psutil.STATUS_ZOMBIE for w in workers)
    )
    own_site.start()
    assert visitor.send_form(match, move="E").ok
    assert visitor.moves(match) == ["D", "E"]


@pytest.mark.slow
def test_without_pango_the_site_runs_and_offers_the_browsers_printing(own_site, tmp_path):
    # This is just how WeasyPrint's import fails on a machine with no Pango.
    (tmp_path / "weasyprint.py").write_text("print('advice')\nraise OSError('cannot load library')")
    own_site.environment["PYTHONPATH"] = str(tmp_path)
    visitor = Visitor(own_site.start().url)
    refused = visitor.get("/games/tetrominoes/sheet.pdf?copies=2")
    assert refused.status_code == 503
    link = re.search(r'href="([^"]+)">Print from the browser', refused.text)[1].replace(
        "&amp;", "&"
    )
    assert visitor.get(link).text.count('class="sheet"') == 2
    assert "needs Pango" in own_site.run("print", "tetrominoes", "-o", "x.pdf").err
