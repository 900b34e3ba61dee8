"""Daily backups, restoring with no terminal, and the overview's word on how things are."""

import logging
import re
import threading
from datetime import UTC, datetime, timedelta

import pytest
from django.contrib.auth.models import User

from paperplay import backups, logs
from paperplay.upkeep import restoring, shelf
from tests.pages import words
from tests.serving import Site, Visitor

PASSWORD = "a long enough phrase"
ACCOUNT = {"username": "owner", "password1": PASSWORD, "password2": PASSWORD}


@pytest.fixture(autouse=True)
def _own_folder(settings, tmp_path):
    settings.DATA_DIR = tmp_path


def ages_kept_after(days, room=1e9):
    kept, now = [], datetime(2027, 1, 1, 3, tzinfo=UTC)
    for _ in range(days):
        now += timedelta(1)
        kept = list(shelf.worth_keeping([shelf.Kept(now, str(now), 10), *kept], now, room))
    return [(now - one.made).days for one in kept]


@pytest.mark.parametrize("days", [200, 211, 226])
def test_backups_are_thinned_with_age(days):
    ages = ages_kept_after(days)
    assert ages[:7] == list(range(7))
    assert 4 <= sum(7 <= age < 35 for age in ages) <= 5
    assert 2 <= sum(age >= 35 for age in ages) <= 3
    assert 88 < ages[-1] < shelf.LONGEST_DAYS


def test_backups_keep_to_their_share_but_the_newest_always_stays():
    assert (ages_kept_after(60, room=35), ages_kept_after(60, room=1)) == ([0, 1, 2], [0])


def test_the_overview_says_whether_all_is_well(host):
    shelf.new_path().touch()
    assert re.match(
        r"All is well The last backup was made and checked 0 minutes ago. The disk has .* free. "
        r"No errors in the last 7 days. This is Paperplay \d",
        words(host.get("/admin/"), "#health"),
    )
    logging.getLogger("django.security.DisallowedHost").error("A stranger’s name for us")
    logging.getLogger("django.request").error("It broke: /seat/secret/", exc_info=KeyError())
    shelf.kept()[0].path.rename(shelf.folder() / "paperplay-2020-01-01-000000.backup")
    page = host.get("/admin/")
    assert "Something needs a look" in words(page, "#health h2")
    assert re.search(
        r"years ago. 1 error .*/seat/…/ \(KeyError\)", words(page, "#health .errornote")
    )
    assert len(logs.recent_errors()) == 1


def test_only_the_owner_reaches_the_backups(host):
    (path := shelf.new_path()).write_bytes(b"kept")
    addresses = ("/admin/backups/", f"/admin/backups/{path.name}")
    assert {ask(one).status_code for one in addresses for ask in (host.get, host.post)} == {403}
    User.objects.update(is_superuser=True)
    assert host.get(addresses[1]).getvalue() == b"kept"
    assert host.get("/admin/backups/making.lock").status_code == 404


def test_the_site_is_paused_only_while_something_is_restoring(db, client):
    with restoring._lock(), restoring._paused():
        assert "paused for a moment" in client.post("/games/nim/play/").text
        assert client.get("/healthz").status_code == 200
    (shelf.folder().parent / "paused").touch()
    assert client.get("/").status_code == 200
    assert logs.recent_errors() == []


def send_a_backup(visitor, path, data, **fields):
    visitor.get(path)
    fields["csrfmiddlewaretoken"] = visitor.cookies["csrftoken"]
    return visitor.post(path, data=fields, files={"file": ("ours.backup", data)})


def welcome_link(site):
    return re.search(r"/welcome/\w+/", site.log)[0]


def assert_it_restores_while_serving(site):
    """Returns a backup, and the match that is in it."""
    owner = Visitor(site.start().url)
    owner.send_form(welcome_link(site), **ACCOUNT)
    match = owner.start("four-in-a-row")
    owner.send_form(match, move="A")
    for _ in range(2):
        site.python("from paperplay.upkeep import shelf; shelf.back_up_if_due()")
    (daily,) = re.findall(r"restore=([\w.-]+)", owner.get("/admin/backups/").text)
    backup = owner.get(f"/admin/backups/{daily}").content
    owner.send_form(match, move="B")
    for bad, cause in ((backup[:-5000], "damaged"), (b"a photograph", "not a Paperplay backup")):
        assert cause in send_a_backup(owner, "/admin/backups/", bad).text
    assert owner.moves(match) == ["A", "B"]

    player, begun, is_over = Visitor(site.url), [], threading.Event()

    def keep_playing():
        while not is_over.wait(0.05):
            started = player.send_form("/games/nim/play/", follow=False)
            begun.append(started.headers.get("Location") or started.status_code)

    (playing := threading.Thread(target=keep_playing)).start()
    try:
        page = owner.send_form("/admin/backups/", kept=daily).text
    finally:
        is_over.set()
        playing.join()
    assert ("It is restored" in page, owner.moves(match)) == (True, ["A"])
    assert {one for one in begun if isinstance(one, int)} == {503}
    gone = [one for one in begun if one != 503 and not owner.get(one).ok]
    owner.send_form(
        "/admin/backups/", kept=re.search(r"restore=([\w.-]+restoring.backup)", page)[1]
    )
    assert owner.moves(match) == ["A", "B"]
    assert gone
    assert all(owner.get(one).ok for one in gone)
    assert "Traceback" not in site.log, site.log
    return backup, match


@pytest.mark.slow
def test_the_owner_restores_and_undoes_it_and_a_new_site_starts_from_the_file(own_site, tmp_path):
    backup, match = assert_it_restores_while_serving(own_site)
    assert backups.is_one(next((own_site.folder / "data/backups").glob("*.backup")))
    with Site(tmp_path / "new") as site:
        librarian = Visitor(site.start().url)
        page = send_a_backup(librarian, welcome_link(site), backup, restore="")
        assert ("/admin/login/" in page.url, librarian.moves(match)) == (True, ["A"])
        assert librarian.send_form(welcome_link(site), restore="").status_code == 404
        assert "Overview" in librarian.send_form(page.url, username="owner", password=PASSWORD).text
