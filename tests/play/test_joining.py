from datetime import timedelta

import pytest
from django.utils import timezone

from games.play.models import Match
from tests import pdfs
from tests.pages import Table, words

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("slug", ["four-in-a-row", "team-trivia"])
def test_a_code_or_a_pasted_link_leads_to_the_invitation(client, slug):
    table = Table.start(slug, mode="invite")
    code, link = table.says("#join-code"), table.link("invite")
    for typed in (code, code.lower().replace(" ", "-"), f"Come! https://example.org{link} "):
        assert client.get("/join/", {"code": typed}).url == link


def test_a_code_finds_nothing_once_the_game_is_full_or_long_idle(client):
    full, idle = (Table.start(mode="invite") for _ in range(2))
    codes = [table.says("#join-code") for table in (full, idle)]
    Match.objects.update(updated=timezone.now() - timedelta(hours=4))
    full.invite()
    for code in codes:
        response = client.get("/join/", {"code": code})
        assert (response.status_code, "No game is waiting" in words(response)) == (404, True)


def test_a_sheets_code_is_taken_too(client):
    (code,) = pdfs.codes_in(client.get("/games/hex/sheet.pdf").content)
    assert client.get("/join/", {"code": code}).url == f"/s/{code}/"
