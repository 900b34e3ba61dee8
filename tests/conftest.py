import random
import secrets
from pathlib import Path

import pytest
from django.contrib.auth.models import User
from django.test import Client

from games.catalogue.models import Game
from games.web import limits
from paperplay.hosts import make_host
from tests import luck
from tests.serving import Site


@pytest.fixture(autouse=True)
def _a_minute_of_its_own():
    """All tests come from one address, and none should use up another's rate."""
    for limit in vars(limits).values():
        if isinstance(limit, limits.Limit):
            limit._counts.clear()


@pytest.fixture(scope="session")
def luck_file(tmp_path_factory):
    file = tmp_path_factory.mktemp("luck") / "seed"
    file.touch()
    return file


@pytest.fixture(autouse=True)
def _the_same_luck_each_time(request, monkeypatch, luck_file):
    luck_file.write_text(luck.seed_of(request.node))
    source = random.Random(luck.seed_of(request.node))
    monkeypatch.setattr(secrets, "choice", source.choice)
    monkeypatch.setattr(secrets, "randbelow", source.randrange)


@pytest.fixture
def tetrominoes(db):
    return Game.objects.get(slug="tetrominoes")


@pytest.fixture
def four(db):
    return Game.objects.get(slug="four-in-a-row")


@pytest.fixture
def host_named(db):
    def logged_in(name):
        user, client = User(username=name), Client()
        make_host(user)
        client.force_login(user, "django.contrib.auth.backends.ModelBackend")
        return client

    return logged_in


@pytest.fixture
def host(host_named):
    return host_named("first-host")


@pytest.fixture(scope="session")
def site(tmp_path_factory, luck_file):
    """A real server, which many tests share. They must leave its shipped pages as they are."""
    environment = {luck.FILE: str(luck_file), "PYTHONPATH": str(Path(__file__).parent.parent)}
    with Site(tmp_path_factory.mktemp("site"), luck.COMMAND, **environment) as shared:
        yield shared.start()
        assert "Traceback" not in shared.log, shared.log


@pytest.fixture
def own_site(tmp_path):
    with Site(tmp_path / "site") as new:
        yield new
