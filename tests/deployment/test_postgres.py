import gzip
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from tests.deployment import postgres
from tests.fixtures import promises
from tests.serving import Site, Visitor
from tests.site.test_upkeep import assert_it_restores_while_serving


@pytest.fixture(scope="module")
def server():
    with postgres.running() as address:
        yield address


@pytest.fixture
def database(server, tmp_path):
    name = tmp_path.name.lower()
    with psycopg.connect(f"{server}postgres", autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    return server + name


def test_one_match_is_played_through_two_servers_in_turn(database, tmp_path):
    shared = {"DATABASE_URL": database, "PAPERPLAY_SECRET_KEY": "k" * 50}
    with Site(tmp_path / "one", **shared) as one, Site(tmp_path / "two", **shared) as two:
        urls = [one.start().url, two.start().url]
        ada, bo = Visitor(urls[0]), Visitor(urls[0])
        match = ada.start("four-in-a-row", mode="invite")
        bo.send_form(ada.invitation(match))
        for number, column in enumerate("ABABAB"):
            player = (ada, bo)[number % 2]
            player.url = urls[number // 2 % 2]
            assert player.send_form(match, move=column).ok

        def win(number):
            twin = Visitor(urls[number % 2])
            twin.cookies.update(ada.cookies)
            return twin.send_form(match, follow=False, move="A", seen=6, seat=1).status_code

        with ThreadPoolExecutor(20) as threads:
            assert sorted(threads.map(win, range(20))) == [302] + [409] * 19
        assert "X wins" in bo.get(match).text


def test_a_backup_goes_from_sqlite_into_postgresql_and_back(database, tmp_path):
    first = tmp_path / "first.backup"
    first.write_bytes(gzip.decompress(promises.BACKUP.read_bytes()))
    with (
        Site(tmp_path / "postgres", DATABASE_URL=database) as site,
        Site(tmp_path / "sqlite") as back,
    ):
        assert site.run("restore", first).returncode == 0
        promises.assert_kept(site)
        assert Visitor(site.start().url).start("tetrominoes")
        assert site.run("backup", tmp_path / "second.backup").returncode == 0
        assert back.run("restore", tmp_path / "second.backup").returncode == 0
        promises.assert_kept(back)


def test_the_owner_restores_while_it_is_serving(database, tmp_path):
    with Site(tmp_path, DATABASE_URL=database) as site:
        assert_it_restores_while_serving(site)
