"""A host's lists in the admin."""

import pytest
from django.core.management import call_command

from games.catalogue import shipped
from games.catalogue.models import ContentList
from tests.lists.tables import ADD, Editing
from tests.pages import form_data, soup, words

pytestmark = pytest.mark.django_db


def page_of(one):
    return f"/admin/catalogue/contentlist/{one.pk}/change/"


def ours():
    return ContentList.objects.get(name="Ours")


def saved_words():
    return [row["word"] for row in ours().rows]


def test_a_file_is_shown_first_and_then_saved_and_exported(host):
    file = "Answer;Question\r\n2,54;=Café?\r\n".encode("cp1252")
    table = Editing(host, name="Ours", kind="estimates", file=file, save="")
    assert table.column("question") + table.column("answer") == ["=Café?", "2.54"]
    assert not ContentList.objects.filter(name="Ours").exists()
    table.save()
    assert ours().rows == [{"question": "=Café?", "answer": "2.54", "unit": ""}]
    assert '"\'=Café?"' in host.get(f"{page_of(ours())}export.csv").text


def test_one_bad_row_saves_nothing_and_keeps_the_paste(host):
    text = "question|answer\r\nOne?|1\r\nTwo?|lots"
    table = Editing(host, name="Ours", kind="estimates", text=text, save="")
    assert table.says(".fault") == "The answer “lots” is not a number."
    assert form_data(table.page, "#list-form")["text"] == text
    assert not ContentList.objects.filter(name="Ours").exists()


@pytest.mark.slow
def test_every_shipped_list_survives_being_opened_and_saved(host):
    for one in ContentList.objects.all():
        Editing(host, page_of(one)).save()
        assert ContentList.objects.get(pk=one.pk).rows == one.rows, one


def opened_by_two(host, text):
    Editing(host, name="Ours", text=text).save()
    return Editing(host, page_of(ours())), Editing(host, page_of(ours()))


def test_two_hosts_changes_to_different_rows_are_both_kept(host):
    first, second = opened_by_two(host, "otter\nbadger\nheron")
    first.save(text="mole", **{"row-1-word": "stoat"})
    second.save(text="newt", **{"row-2-word": "vole"})
    assert saved_words() == ["stoat", "vole", "heron", "mole", "newt"]


def test_two_hosts_changes_to_one_row_are_both_shown(host):
    first, second = opened_by_two(host, "otter\nbadger")
    first.save(text="mole", **{"row-1-word": "stoat"})
    second.send(save="", **{"row-1-word": "vole"})
    assert second.says(".out p") == "stoat Left out: someone else’s version"
    assert saved_words() == ["stoat", "badger", "mole"]
    second.save()
    assert saved_words() == ["vole", "badger", "mole"]


def test_a_list_that_is_sent_twice_is_saved_once_with_no_complaint(host):
    fields = {"name": "Ours", "kind": "words", "text": "otter", "save": "1"}
    assert [host.post(ADD, fields).status_code for _ in range(2)] == [302, 302]
    for table in [Editing(host, page_of(ours())) for _ in range(2)]:
        table.save(**{"row-1-word": "vole"})
    assert ours().revisions.count() == 2
    assert "already a list" in words(host.post(ADD, fields), ".errorlist")


def test_a_list_has_a_history_and_can_go_back(host):
    opened_by_two(host, "otter")[0].save(**{"row-1-word": "vole"})
    listing = page_of(ours()).replace("change", "history")
    first = listing + soup(host.get(listing)).select("tbody a")[-1]["href"]
    assert words(host.get(first), "ins") == "otter"
    host.post(first, form_data(host.get(first), "#content form"))
    assert saved_words() == ["otter"]
    assert ours().revisions.count() == 3


@pytest.mark.slow
def test_ten_thousand_rows_are_edited_a_page_at_a_time(host):
    text = "\n".join(f"What is number {n}?\tAnswer {n}" for n in range(10_000))
    Editing(host, name="Ours", kind="trivia", text=text).save()
    table = Editing(host, page_of(ours()), find="number 9876?")
    assert table.column("answer") == ["Answer 9876"]
    table.save(**{"row-9877-answer": "Mended"})
    assert [row["answer"] for row in ours().rows[9875:9877]] == ["Answer 9875", "Mended"]
    assert len(ours().rows) == 10_000


def test_a_hosts_questions_are_for_hosts_only_until_they_are_shared(host, tmp_path):
    quiz = "Who won? We did\nWho lost? They did"
    Editing(host, name="Pasted", text=quiz).save()
    Editing(host, name="Shared", text=quiz).save(hosts_only="everyone")
    Editing(host, name="Words", text="otter").save()
    (file := tmp_path / "Imported.txt").write_text(quiz)
    call_command("importlist", file, "--kind", "trivia")
    call_command("importlist", file, "--kind", "trivia", "--name", "Public", "--public")
    private = ContentList.objects.filter(hosts_only=True).values_list("name", flat=True)
    assert sorted(private) == ["Imported", "Pasted"]


def test_an_upgrade_leaves_an_edited_list_alone(monkeypatch):
    edited, untouched = ContentList.objects.filter(kind="words")[:2]
    ContentList.objects.filter(pk=edited.pk).update(rows=[{"word": "ours"}])
    new = {one.shipped_as: [{"word": "new"}] for one in (edited, untouched)}
    monkeypatch.setattr(shipped, "supplied", lambda kind: new if kind == "words" else {})
    shipped.load()
    rows = [ContentList.objects.get(pk=one.pk).rows for one in (edited, untouched)]
    assert rows == [[{"word": "ours"}], [{"word": "new"}]]


def test_the_table_names_a_row_that_cannot_be_printed(host):
    fields = {"name": "Ours", "kind": "words", "text": "café\nup \N{UPWARDS ARROW}"}
    assert "“up ↑” works on a screen" in host.post("/admin/catalogue/contentlist/add/", fields).text
