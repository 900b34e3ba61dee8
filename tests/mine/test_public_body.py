"""About, Privacy, the switch for rooms, reports and the first run."""

import pytest
from django.test import Client

from games.catalogue.models import SiteSettings
from games.mine import reporting
from games.mine.models import Report
from games.play.models import Match
from games.rooms.models import Room
from paperplay import hosts
from tests.catalogue.test_look import picture
from tests.pages import Table, form_data, soup, words
from tests.rooms.leading import Led

pytestmark = pytest.mark.django_db

SETTINGS = "/admin/catalogue/sitesettings/1/change/"


def change(host, **fields):
    form = form_data(host.get("/admin/catalogue/sitesettings/", follow=True), "#content form")
    data = {name: value for name, value in (form | fields).items() if value is not None}
    return host.post(SETTINGS, data)


def test_the_privacy_page_follows_the_settings_around_the_hosts_own_words(client, host):
    said = words(client.get("/privacy/"))
    assert "kept until you or a host delete it" in said
    assert "and their pictures" in said
    text = "# Who we are\n\n<script>Hill</script> Library\n[What is stored]"
    change(
        host,
        privacy=text,
        about="Open **daily**\r\nRing us",
        clear_out_after=90,
        visitors_pictures=None,
    )
    page = client.get("/privacy/")
    assert words(page, "main h2").startswith("Who we are What is stored")
    assert "<script>Hill</script> Library" in words(page)
    assert "unused for 90 days is deleted" in words(page, "#how-long")
    assert "their pictures" not in words(page)
    assert "<strong>daily</strong><br>" in client.get("/about/").text
    assert "<h2>Ours</h2>" in host.post(f"{SETTINGS}preview/text/", {"text": "# Ours"}).text
    assert "Line 2" in words(change(host, about="```board\nmoves: Z99\n```"), ".errorlist")


def test_with_rooms_off_only_a_host_opens_one_and_nothing_offers_it(client, host):
    change(host, visitors_rooms=None)
    assert "Only a host can open a room" in words(client.post("/rooms/"))
    for path in ("/", "/together/", "/join/", "/games/?q=tournament"):
        assert not soup(client.get(path)).select("a[href^='/rooms/']"), path
    assert not Room.objects.exists()
    assert client.get(host.post("/rooms/").url).status_code == 200


def test_a_report_reaches_the_host_once_and_leads_to_removing_it(client, host, monkeypatch):
    table = Table.start(mode="hotseat", name1="Rude")
    page = client.get("/report/", headers={"Referer": f"http://testserver{table.path}moves/0/"})
    form = form_data(page, "#report") | {"words": "<b>That name</b>"}
    assert form["address"] == table.path
    for _ in range(2):
        assert "Thank you" in words(client.post("/report/", form, follow=True))
    assert "1 report" in words(host.get("/admin/"), "#health .errornote")
    listing = host.get("/admin/mine/report/")
    assert "<b>That name</b>" in words(listing, "#result_list")
    found = host.get(soup(listing).find("a", string="Remove it…")["href"])
    rude = soup(found).find("button", string="Rude")["value"]
    host.post("/admin/remove/", form_data(found, ".found") | {"unname": rude})
    assert ("Rude" in table.get().text, "Someone" in table.get().text) == (False, True)
    delete = soup(found).select_one("[name=delete]")["value"]
    host.post("/admin/remove/", form_data(found, ".found") | {"delete": delete})
    assert not Match.objects.exists()
    assert "Nothing is at" in words(host.get("/admin/mine/report/"), "#result_list")

    assert client.post("/report/", {"words": "The drawing game"}).status_code == 302
    monkeypatch.setattr(reporting, "MOST_WAITING", 2)
    refused = client.post("/report/", {"words": "One more"})
    assert "Try again later" in words(refused)
    assert (form_data(refused, "#report")["words"], Report.objects.count()) == ("One more", 2)


def test_a_host_takes_one_name_from_a_room_and_its_games(host):
    led = Led("Amy", "Rude")
    led.start("pairs", "noughts-and-crosses", with_the_computer="0")
    room = Room.objects.get()
    assert str(room) in words(host.get("/admin/rooms/room/", {"q": "rude"}), "#result_list")
    rude = room.members.get(name="Rude")
    host.post("/admin/remove/", {"code": room.code, "unname": rude.pk})
    for named in (room.members, Match.objects.get().players):
        assert {one.name for one in named.all()} == {"Amy", "Someone"}


def test_the_first_run_takes_a_name_paper_and_a_logo_and_ends_on_the_home_page():
    client, link = Client(), hosts.welcome_path()
    form = {"name": "Hill Library", "paper": "letter", "username": "owner"}
    form |= {"password1": "pencil-case-9", "password2": "pencil-case-9"}
    mistyped = client.post(link, form | {"password2": "other", "new_logo": picture()})
    assert form_data(mistyped, "#setting-up")["name"] == "Hill Library"
    assert "Choose the logo again" in words(mistyped)
    assert client.post(link, form | {"new_logo": picture()}).url == "/"
    site = SiteSettings.load()
    assert (site.name, site.paper, bool(site.logo)) == ("Hill Library", "letter", True)
    assert client.get("/admin/").status_code == 200
