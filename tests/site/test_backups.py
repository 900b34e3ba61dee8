import gzip
import json
import sqlite3
from contextlib import closing

import pytest
from django.core.management import call_command

from games.catalogue.models import Game
from games.play.models import Match
from games.sheets import kinds
from tests.fixtures import deals, promises
from tests.pages import Table
from tests.serving import Site

RELEASES = [path.stem for path in sorted(promises.FOLDER.glob("*.json"))]


def unpacked(name, folder):
    path = folder / name
    path.write_bytes(gzip.decompress((promises.FOLDER / f"{name}.backup.gz").read_bytes()))
    return path


@pytest.mark.parametrize(
    "name",
    [pytest.param(one, marks=[pytest.mark.slow] * (one != "first-release")) for one in RELEASES],
)
def test_what_a_release_stored_opens_whole_even_over_a_damaged_database(own_site, tmp_path, name):
    (own_site.folder / "data").mkdir()
    (own_site.folder / "data/paperplay.sqlite3").write_text("damaged " * 1000)
    done = own_site.run("restore", unpacked(name, tmp_path))
    assert done.returncode == 0, done.err
    promises.assert_kept(own_site, name)


def test_every_generator_version_has_a_pinned_sheet(db):
    promised = (json.loads((promises.FOLDER / f"{name}.json").read_text()) for name in RELEASES)
    pinned = {line for one in promised for line in one["sheets"].values()}
    pinned |= {path.stem.replace(".", " ") for path in deals.FOLDER.iterdir()}
    for game in Game.objects.all():
        for kind in kinds.offered(game).values():
            assert {f"{game.title_key} {kind.key} {version}" for version in kind.makers} <= pinned


@pytest.mark.parametrize(
    "path", sorted((promises.FOLDER / "records").iterdir()), ids=lambda p: p.stem
)
def test_a_downloaded_record_opens_with_the_same_result(db, path):
    record = path.read_text("utf-8")
    again = Table.start(path.stem, record=record).get("record.txt").text
    assert [line for line in again.splitlines() if not line.startswith("# date")] == [
        line for line in record.splitlines() if not line.startswith("# date")
    ]


@pytest.mark.slow
def test_a_bad_backup_is_refused_and_nothing_changes(own_site, tmp_path):
    site = own_site
    good = unpacked("first-release", tmp_path)
    whole = good.read_bytes()
    with closing(sqlite3.connect(good)) as newer, newer:
        newer.execute(
            "INSERT INTO django_migrations VALUES (999, 'play', '0999_later', '2040-01-01')"
        )
    for data, reason in (
        (b"words", "not a Paperplay"),
        (whole[:-5000], "damaged"),
        (good.read_bytes(), "newer"),
    ):
        good.write_bytes(data)
        done = site.run("restore", good)
        assert done.returncode == 1
        assert reason in done.err
    assert not list((site.folder / "data").glob("before-restore*"))


def test_old_matches_go_only_by_the_command(db):
    old, new = Table.start(), Table.start()
    Match.objects.filter(pk=old.path.split("/")[2]).update(updated="2020-01-01T00:00Z")
    call_command("removematches", "--older-than", "30", "--dry-run")
    assert old.get().status_code == 200
    call_command("removematches", "--older-than", "30")
    assert [table.get().status_code for table in (old, new)] == [404, 200]


@pytest.mark.slow
def test_a_newcomer_after_a_restore_inherits_nothing_from_someone_removed(own_site, tmp_path):
    own_site.python(
        "from games.rooms.models import *\n"
        "room = Room.objects.create()\n"
        "[room.members.create(name=name) for name in ('Ada', 'Bo')][-1].delete()"
    )
    assert own_site.run("backup", tmp_path / "backup").returncode == 0
    with Site(tmp_path / "elsewhere") as other:
        assert other.run("restore", tmp_path / "backup").returncode == 0
        joining = "from games.rooms.models import *; print(Room.objects.get().members.create().pk)"
        assert other.python(joining) == "3"
