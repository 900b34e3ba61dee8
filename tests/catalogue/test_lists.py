import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from games.catalogue import shipped
from games.catalogue.models import ContentList
from tests.pages import form_data, soup, words

pytestmark = pytest.mark.django_db

ADD = "/admin/catalogue/contentlist/add/"
FORM = "#content form"


def test_a_file_is_previewed_first_and_then_saved_and_exported(host):
    file = SimpleUploadedFile("a.csv", "Answer;Question\r\n2,54;=Café?\r\n".encode("cp1252"))
    preview = host.post(ADD, {"name": "Ours", "kind": "estimates", "file": file, "save": "1"})
    assert words(preview, ".read") == "=Café? 2.54"
    assert not ContentList.objects.filter(name="Ours").exists()
    host.post(ADD, {**form_data(preview, FORM), "save": "1"})
    saved = ContentList.objects.get(name="Ours")
    assert saved.rows == [{"question": "=Café?", "answer": "2.54", "unit": ""}]
    assert (
        '"\'=Café?"' in host.get(f"/admin/catalogue/contentlist/{saved.pk}/change/export.csv").text
    )


def test_one_bad_row_saves_nothing_and_keeps_the_paste(host):
    text = "question|answer\r\nOne?|1\r\nTwo?|lots"
    response = host.post(ADD, {"name": "Ours", "kind": "estimates", "text": text, "save": "1"})
    assert "Row 3, column B: the answer “lots” is not a number" in words(response, ".errorlist")
    assert form_data(response, FORM)["text"] == text
    assert not ContentList.objects.filter(name="Ours").exists()


def test_every_shipped_list_survives_being_opened_and_saved(host):
    for one in ContentList.objects.all():
        page = f"/admin/catalogue/contentlist/{one.pk}/change/"
        assert host.post(page, {**form_data(host.get(page), FORM), "save": "1"}).status_code == 302
        assert ContentList.objects.get(pk=one.pk).rows == one.rows, one


def new_list(host, text):
    host.post(ADD, {"name": "Ours", "kind": "words", "text": text, "save": "1"})
    one = ContentList.objects.get(name="Ours")
    page = f"/admin/catalogue/contentlist/{one.pk}/change/"
    return page, {**form_data(host.get(page), FORM), "save": "1"}


def saved_words():
    return [row["word"] for row in ContentList.objects.get(name="Ours").rows]


def test_two_hosts_changes_to_different_rows_are_both_kept(host):
    page, form = new_list(host, "otter\nbadger\nheron")
    host.post(page, {**form, "text": form["text"].replace("otter", "stoat") + "mole"})
    host.post(page, {**form, "text": form["text"].replace("badger", "vole") + "newt"})
    assert saved_words() == ["stoat", "vole", "heron", "mole", "newt"]


def test_two_hosts_changes_to_one_row_are_shown_side_by_side(host):
    page, form = new_list(host, "otter\nbadger")
    host.post(page, {**form, "text": form["text"].replace("otter", "stoat") + "mole"})
    clash = host.post(page, {**form, "text": form["text"].replace("otter", "vole")})
    assert words(clash, ".clash ins") == "stoat mole vole"
    assert saved_words() == ["stoat", "badger", "mole"]
    host.post(page, {**form_data(clash, FORM), "save": "1"})
    assert saved_words() == ["vole", "badger", "mole"]


def test_a_list_that_is_sent_twice_is_saved_once_with_no_complaint(host):
    fields = {"name": "Ours", "kind": "words", "text": "otter", "save": "1"}
    assert [host.post(ADD, fields).status_code for _ in range(2)] == [302, 302]
    page, form = new_list(host, "otter")
    assert [host.post(page, {**form, "text": "vole"}).status_code for _ in range(2)] == [302, 302]
    assert ContentList.objects.get(name="Ours").revisions.count() == 2


def test_a_list_has_a_history_and_can_go_back(host):
    page, form = new_list(host, "otter")
    host.post(page, {**form, "text": "vole"})
    listing = page.replace("change", "history")
    first = listing + soup(host.get(listing)).select("tbody a")[-1]["href"]
    assert words(host.get(first), "ins") == "otter"
    host.post(first, form_data(host.get(first), "#content form"))
    assert saved_words() == ["otter"]
    assert ContentList.objects.get(name="Ours").revisions.count() == 3


def test_an_upgrade_leaves_an_edited_list_alone(monkeypatch):
    edited, untouched = ContentList.objects.filter(kind="words")[:2]
    ContentList.objects.filter(pk=edited.pk).update(rows=[{"word": "ours"}])
    new = {one.shipped_as: [{"word": "new"}] for one in (edited, untouched)}
    monkeypatch.setattr(shipped, "supplied", lambda kind: new if kind == "words" else {})
    shipped.load()
    rows = [ContentList.objects.get(pk=one.pk).rows for one in (edited, untouched)]
    assert rows == [[{"word": "ours"}], [{"word": "new"}]]


def test_the_preview_names_a_row_that_cannot_be_printed(host):
    fields = {"name": "Ours", "kind": "words", "text": "café\nup \N{UPWARDS ARROW}"}
    assert "“up ↑” works on a screen" in host.post("/admin/catalogue/contentlist/add/", fields).text
