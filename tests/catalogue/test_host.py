import pytest
from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import User
from django.http import HttpRequest
from django.test import Client

from games.catalogue import shipped
from games.catalogue.models import Board, Game
from games.play.models import Match
from paperplay import hosts
from tests import pdfs
from tests.pages import Table, form_data, words

pytestmark = pytest.mark.django_db

ADD = "/admin/catalogue/game/add/"


def address(game, route="change/"):
    return f"/admin/catalogue/game/{game.pk}/{route}"


def opened(client, game):
    return form_data(client.get(address(game)), "#game_form")


def save(client, game, form=None, **changes):
    response = client.post(address(game), {**(form or opened(client, game)), **changes})
    game.refresh_from_db()
    return response


@pytest.mark.slow
def test_saving_an_untouched_form_changes_nothing(host):
    for game in Game.objects.all():
        assert save(host, game).status_code == 302
        assert game.revisions.count() == 1, game


def test_an_illegal_figure_is_reported_and_the_text_is_kept(host, four):
    text = "My words\r\n```board\r\nmoves: D Z\r\n```"
    response = save(host, four, guide=text)
    assert "Line 3: Move 2, “Z”" in words(response, ".errorlist")
    assert form_data(response, "#game_form")["guide"] == text
    assert "My words" not in four.guide


@pytest.mark.slow
def test_a_draft_is_invisible_on_every_public_route_and_its_matches_go_on(host, client, four):
    table = Table.start()
    (code,) = pdfs.codes_in(client.get("/games/four-in-a-row/sheet.pdf").content)
    save(host, four, status="draft")
    for route in ("", "print/", "play/", "learn/", "puzzles/", "sheet.pdf", "sheet.html"):
        assert client.get(f"/games/four-in-a-row/{route}").status_code == 404
    for route in ("/", ".pdf", ".html"):
        assert client.get(f"/s/{code}{route}").status_code == 404
    for route in (
        "/",
        "/?q=four",
        "/sitemap.xml",
        "/print/",
        "/games/tetrominoes/",
        "/packs/?people=2&age=9&minutes=60",
    ):
        assert "four-in-a-row" not in client.get(route).text
    assert table.play("D").moves == ["D"]
    assert "Drop your marks" in host.get(address(four, "change/preview/")).text
    assert client.get(address(four, "change/preview/")).status_code == 302


def test_a_preview_shows_changes_without_saving_them(host, four):
    preview = host.post(
        address(four, "change/preview/"), {**opened(host, four), "hook": "Not yet."}
    )
    assert "Not yet." in words(preview, ".lead")
    assert not Game.objects.filter(hook="Not yet.").exists()


def test_every_former_address_redirects(host, client, four):
    for slug in ("Line Up", "drop", "four-in-a-row", "drop"):
        save(host, four, slug=slug)
    assert client.get("/games/line-up/sheet.pdf?copies=2").url == "/games/drop/sheet.pdf?copies=2"
    assert client.get("/games/four-in-a-row/").status_code == 301
    assert client.post("/games/four-in-a-row/play/").status_code == 308


def test_history_shows_who_changed_what_and_can_go_back(host, four):
    installed, hook = four.revisions.get(), four.hook
    save(host, four, hook="A new hook.", **{"boards-0-columns": 8})
    assert "first-host Changed hook and boards." in words(
        host.get(address(four, "history/")), "table"
    )
    assert "A new hook." in words(host.get(address(four, f"history/{installed.pk}/")), "del")
    host.post(address(four, f"history/{installed.pk}/"))
    four.refresh_from_db()
    assert (four.hook, four.board(None).key, four.revisions.count()) == (hook, "7x6", 3)


def test_the_shipped_text_can_be_restored(host, four):
    guide = four.guide
    save(host, four, guide="Mine.", order=5)
    host.post(address(four, "history/shipped/"))
    four.refresh_from_db()
    assert (four.guide, four.order) == (guide, 5)


def test_two_hosts_changes_to_different_fields_are_both_kept(host, host_named, four):
    other = host_named("second-host")
    form = opened(other, four)
    save(host, four, hook="Theirs.", related=[], **{"boards-0-name": "Their board"})
    assert save(other, four, form, minutes=15).status_code == 302
    assert (four.hook, four.minutes, four.board(None).name) == ("Theirs.", 15, "Their board")
    assert not four.related.exists()


def test_a_clash_is_shown_and_overwrites_only_when_saved_again(host, host_named, four):
    other = host_named("second-host")
    form = opened(other, four)
    save(host, four, hook="Theirs.", age=7)
    clash = save(other, four, form, hook="Mine.")
    assert words(clash, ".errorlist .clash") == "Theirs Theirs. Yours Mine."
    assert four.hook == "Theirs."
    save(other, four, form_data(clash, "#game_form"))
    assert (four.hook, four.age) == ("Mine.", 7)


def test_an_upgrade_refreshes_only_what_the_host_never_edited(host, four, monkeypatch):
    save(host, four, hook="The host's hook.", **{"boards-0-name": "Ours"})
    read = shipped.read

    def next_release(title, folder):
        page = read(title, folder)
        boards = {
            key: {**board, "name": "New name", "order": 7} for key, board in page["boards"].items()
        }
        return {**page, "hook": "A new hook.", "tactics": "New tactics.", "boards": boards}

    monkeypatch.setattr(shipped, "read", next_release)
    shipped.load()
    four.refresh_from_db()
    assert (four.hook, four.tactics) == ("The host's hook.", "New tactics.")
    assert (four.board(None).name, four.board(None).order) == ("Ours", 7)


def new_board(columns, rows):
    fields = {"columns": columns, "rows": rows, "goal": "rivals", "order": 50}
    return {
        "boards-TOTAL_FORMS": 2,
        **{f"boards-1-{name}": value for name, value in fields.items()},
    }


def test_a_new_board_is_at_once_in_print_and_play(host, client, four):
    save(host, four, **new_board(8, 7))
    assert "8 × 7" in pdfs.texts(client.get("/games/four-in-a-row/sheet.pdf?board=8x7").content)[0]
    assert Table.start(board="8x7").play("H").moves == ["H"]


def test_the_rules_refuse_a_bad_board_and_one_board_must_remain(host, four):
    assert "from 4 to 12" in words(save(host, four, **new_board(3, 7)), ".errorlist")
    assert "at least one board" in words(
        save(host, four, **{"boards-0-retired": "on"}), ".errorlist"
    )


@pytest.mark.parametrize("sheet", ["squares", "dots", "scores", "lines"])
def test_a_new_paper_game_prints_like_any_other(host, client, sheet):
    page = {
        "name": "Dot Race",
        "hook": "Race.",
        "steps": "1. Draw.\r\n2. Win.",
        "status": "published",
    }
    form = {**form_data(host.get(ADD), "#game_form"), **page, "boards-0-sheet": sheet}
    assert host.post(ADD, form).status_code == 302
    for large in (0, 1):
        (text,) = pdfs.texts(client.get(f"/games/dot-race/sheet.pdf?large={large}").content)
        assert "Dot Race" in text
        assert "1. 1." not in text
    assert client.get("/games/dot-race/play/").status_code == 404
    assert (
        host.post(
            address(Game.objects.get(slug="dot-race"), "delete/"), {"post": "yes"}
        ).status_code
        == 403
    )


def test_site_settings_reach_the_public_pages(host, client):
    page = host.get("/admin/catalogue/sitesettings/", follow=True)
    form = {
        **form_data(page, "#sitesettings_form"),
        "name": "Our <Library>",
        "footer": "Ask at the desk.",
    }
    host.post(page.request["PATH_INFO"], form)
    assert words(client.get("/"), ".brand, .foot p") == "Our <Library> Ask at the desk."


def test_the_overview_counts_and_a_match_can_be_seen_and_deleted_but_not_changed(host, client):
    client.get("/games/four-in-a-row/sheet.html?copies=3")
    table = Table.start().play("D")
    assert "Four in a row Everyone 3 1 0" in words(host.get("/admin/"), "table")
    page = f"/admin/play/match/{Match.objects.get().pk}/"
    assert "X has D1" in host.get(f"{page}change/").text
    assert host.post(f"{page}change/").status_code == 403
    host.post(f"{page}delete/", {"post": "yes"})
    assert table.get().status_code == 404


def test_a_host_cannot_manage_users(host):
    response = host.get("/admin/auth/user/")
    assert response.status_code == 403
    assert "not yours to open" in words(response)


def test_the_first_host_link_works_once():
    link, client = hosts.welcome_path(), Client()
    form = {"username": "owner", "password1": "pencil-case-9", "password2": "pencil-case-9"}
    assert client.post("/welcome/guess/", form).status_code == 404
    assert client.post(link, form).url == "/"
    assert Client().post(link, {**form, "username": "other"}).status_code == 404
    client.post("/admin/auth/user/add/", {**form, "username": "helper", "usable_password": "true"})
    added = User.objects.get(username="helper")
    assert added.has_perm("catalogue.change_game")
    assert not added.is_superuser


def test_a_board_keeps_its_shipped_key_whatever_it_is_called(db):
    boards = Board.objects.all()
    assert [board.key for board in boards] == [board.shipped_as for board in boards]
    board = Game.objects.get(slug="bingo").board("4x4")
    board.name = "For the little ones"
    board.save()
    assert Game.objects.get(slug="bingo").board("4 x 4") == board


def test_a_size_in_a_boards_name_follows_the_board(host, four):
    save(host, four, **{"boards-0-columns": 8, "boards-0-rows": 7})
    assert four.boards.get().name == "8 × 7, the classic"


def test_every_added_board_is_kept_and_named_for_its_sheet(host):
    form = {**form_data(host.get(ADD), "#game_form"), "name": "Pipelines", "hook": "Join spots."}
    second = {name.replace("-0-", "-1-"): value for name, value in form.items() if "-0-" in name}
    form |= {**second, "boards-0-sheet": "dots", "boards-TOTAL_FORMS": 2, "steps": "Draw."}
    assert host.post(ADD, form).status_code == 302
    boards = Game.objects.get(slug="pipelines").boards.all()
    assert [board.name for board in boards] == ["Dot grid, 10 × 10", "Square grid, 10 × 10"]


GUIDE = "First.\r\n\r\nSecond.\r\n\r\nThird."


def test_edits_to_different_paragraphs_are_merged(host, host_named, four):
    save(host, four, guide=GUIDE)
    form = opened(other := host_named("second-host"), four)
    save(host, four, guide=GUIDE.replace("First.", "Theirs."))
    assert save(other, four, form, guide=f"{GUIDE}\r\n\r\nMine.").status_code == 302
    assert four.guide == "Theirs.\n\nSecond.\n\nThird.\n\nMine."


def test_a_clash_in_one_paragraph_keeps_the_other_hosts_other_changes(host, host_named, four):
    save(host, four, guide=GUIDE)
    form = opened(other := host_named("second-host"), four)
    save(host, four, guide="<b>Theirs</b>\r\n\r\nSecond.\r\n\r\nAlso theirs.")
    clash = save(other, four, form, guide=GUIDE.replace("First.", "Mine."))
    assert words(clash, ".clash ins") == "<b>Theirs</b> Also theirs. Mine."
    save(other, four, form_data(clash, "#game_form"))
    assert four.guide == "Mine.\n\nSecond.\n\nAlso theirs."


def test_a_form_sent_after_the_session_ended_is_saved_on_logging_in(host, four):
    User.objects.update(password=make_password("pencil-case-9"))
    host.login(request=HttpRequest(), username="first-host", password="pencil-case-9")
    form, ours = {**opened(host, four), "guide": GUIDE}, {"Origin": "http://testserver"}
    host.logout()
    assert host.post(address(four), form, headers={"Origin": "http://other"}).status_code == 302
    for password in ("wrong", "pencil-case-9"):
        assert four.guide != GUIDE.replace("\r", "")
        form = form_data(host.post(address(four), form, headers=ours), "#send-again")
        form |= {"again-username": "first-host", "again-password": password}
    assert host.post(address(four), form, headers=ours).status_code == 302
    four.refresh_from_db()
    assert four.guide == GUIDE.replace("\r", "")


def test_a_former_address_is_taken_only_after_a_warning(host, client, four, tetrominoes):
    save(host, four, slug="drop")
    warned = save(host, tetrominoes, slug="four-in-a-row")
    assert "used to be Four in a row" in words(warned, ".errorlist")
    assert client.get("/games/four-in-a-row/").url == "/games/drop/"
    save(host, tetrominoes, form_data(warned, "#game_form"))
    assert tetrominoes.slug == "four-in-a-row"


def test_a_resized_board_keeps_its_links(host, client, four):
    save(host, four, **{"boards-0-columns": 8})
    assert "8 × 6" in words(client.get("/games/four-in-a-row/print/?board=7x6"), ".sheet-preview")
    save(host, four, **new_board(7, 6))
    assert four.board("7x6").options["columns"] == 7


def test_a_board_is_added_once_and_outlasts_going_back(host, four):
    installed, form = (
        four.revisions.get(),
        {**opened(host, four), **new_board(8, 7), "hook": "New."},
    )
    for _ in range(2):
        assert save(host, four, form).status_code == 302
    host.post(address(four, f"history/{installed.pk}/"))
    four.refresh_from_db()
    assert (four.hook != "New.", [one.key for one in four.open_boards()]) == (True, ["7x6", "8x7"])


def test_letters_that_cannot_be_printed_are_saved_with_a_warning(host, client, four):
    save(host, four, guide="Well done \N{PARTY POPPER}")
    assert "The guide has “🎉”" in words(host.get(address(four)), ".unprintable")
    page = host.get("/admin/catalogue/sitesettings/", follow=True)
    form = {**form_data(page, "#sitesettings_form"), "name": "ゲーム"}
    saved = host.post(page.request["PATH_INFO"], form, follow=True)
    assert "The name has “ゲ”" in words(saved, ".unprintable")
    assert client.get("/games/four-in-a-row/sheet.html").status_code == 200
