"""Clearing out what has gone unused."""

import io
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.utils import timezone

from games.catalogue.models import SiteSettings
from games.material.models import VisitorList
from games.mine import clearing
from games.packs.models import Pack
from games.play.models import Match
from games.rooms.models import Room
from games.sheets.models import StoredRecipe
from games.visitors.models import Browser, Visitor
from tests.make.test_lists import pasted
from tests.mine.test_deleting import MARK, NAMES, assert_gone, code_on
from tests.pages import words
from tests.rooms.leading import Led

pytestmark = pytest.mark.django_db

KINDS = (VisitorList, Pack, Match, Room, Visitor)


@pytest.fixture
def left_long_ago(client):
    """Returns the codes of a sheet from a list, and of one with nobody's words."""
    own = code_on(client.post(f"{pasted(client, NAMES)}?html=word-search"))
    plain = code_on(client.post("/games/hex/sheet.html"))
    client.post("/games/hex/sheet.html", {"title": MARK})
    client.post("/games/hex/play/", {"name1": MARK})
    client.post("/packs/", {"people": 2, "age": 9, "minutes": 20, "games": "hex"})
    Led(MARK, "Bo").start("pairs", "hex")
    then = timezone.now() - timedelta(days=100)
    for model in (Match, Room, VisitorList):
        model.objects.update(updated=then)
    for model in (VisitorList, StoredRecipe, Pack):
        model.objects.update(used=then)
    Browser.objects.update(seen=then)
    return own, plain


def removeold(*flags):
    call_command("removeold", *flags, stdout=(out := io.StringIO()))
    return out.getvalue()


def test_every_kind_goes_and_a_plain_sheets_code_stays(client, left_long_ago):
    removeold("--older-than", "200")
    counts = removeold("--older-than", "90", "--dry-run")
    assert all(model.objects.exists() for model in KINDS)
    assert "Would delete 1 room." in counts
    assert removeold("--older-than", "90") == counts.replace("Would delete", "Deleted")
    assert not any(model.objects.exists() for model in KINDS)
    assert_gone()
    assert [client.get(f"/s/{code}.html").status_code for code in left_long_ago] == [404, 200]


def test_a_list_whose_sheet_was_lately_opened_is_in_use(client, left_long_ago):
    client.get(f"/s/{left_long_ago[0]}.html")
    removeold("--older-than", "90")
    assert client.get(VisitorList.objects.get().get_absolute_url()).status_code == 200


def test_a_streak_outlasts_it_while_its_solver_comes_back(client):
    client.post("/daily/2026-01-01/", {"game": "five-letters"})
    Match.objects.update(updated=timezone.now() - timedelta(days=100))
    removeold("--older-than", "90")
    assert Match.objects.exists()


def test_the_admin_counts_first(host, left_long_ago):
    assert "1 list, with its sheets" in words(host.post("/admin/remove/", {"days": 90}), "#clear")
    assert Room.objects.exists()
    host.post("/admin/remove/", {"days": 90, "clear": ""})
    assert not Room.objects.exists()


def test_it_happens_by_itself_only_if_the_host_has_chosen_that(left_long_ago):
    clearing.clear_out_if_asked()
    assert all(model.objects.exists() for model in KINDS)
    SiteSettings(pk=1, clear_out_after=90).save()
    clearing.clear_out_if_asked()
    assert not any(model.objects.exists() for model in KINDS)
