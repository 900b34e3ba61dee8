"""The table: what is shown is what is saved, and an edit changes its own row alone."""

import io
import zipfile

import docx
import openpyxl
import pytest
from django.test import Client
from hypothesis import given, settings
from hypothesis import strategies as some

from games.material.models import Keeper, VisitorList
from games.web import limits
from tests.lists.tables import Editing
from tests.pages import soup, words

pytestmark = pytest.mark.django_db

PLANETS = "Which is largest?\na) Mars\nb) Jupiter\nc) Venus\nd) Earth\nAnswer: b"


def pasting(client, text="", **fields):
    return Editing(client, "/make/", text=text, **fields)


def reopened(client, text):
    return Editing(client, f"{pasting(client, text).save()}edit/")


def rows(name="word"):
    return [row[name] for row in VisitorList.objects.get().rows]


def test_only_a_plain_list_is_saved_without_being_looked_at(client):
    assert pasting(client, "Week 1\n1. otter\n2. heron", save="").page.status_code == 302
    table = pasting(client, "1. stoat\n2. vole\nTest on Friday", save="")
    assert table.says(".out p") == "Test on Friday Left out: a note"
    assert VisitorList.objects.count() == 1


def test_rows_are_added_moved_removed_and_brought_back(client):
    table = pasting(client, "Animals:\notter\nheron\nvole")
    table.press("up-4").press("remove-2").press("back-1").press("add-row")
    assert table.column("word") == ["Animals:", "vole", "heron", ""]
    table.save(**{"row-1-word": "Animals", "row-5-word": "newt", "row-5-clue": "It swims"})
    assert rows() == ["Animals", "vole", "heron", "newt"]
    assert VisitorList.objects.get().name == ""


def test_changes_in_the_table_outlast_more_typing_in_the_box(client):
    table = pasting(client, "glad - happy\nlarge - big").press("swap")
    table.send(**{"row-1-word": "merry"}).send(text="glad - happy\nlarge - big\nfast - quick")
    assert table.column("word") == ["merry", "big", "quick"]
    assert table.column("clue") == ["glad", "large", "fast"]


def test_where_two_readings_fit_the_other_is_one_tap_away(client):
    table = pasting(client, "cat\tdog\npig\then")
    assert table.says("#doubt")
    table.press("shape-several").save()
    assert rows() == ["cat", "dog", "pig", "hen"]


def test_mending_one_row_changes_no_other(client):
    reopened(client, "a) otter\nb) herron").save(**{"row-2-word": "heron"})
    assert rows() == ["otter", "heron"]


def test_what_is_pasted_into_a_saved_list_is_read_by_itself(client):
    reopened(client, "otter\nword\nheron").send(text="one|the first number").save()
    assert VisitorList.objects.get().rows[1:] == [
        {"word": "word"},
        {"word": "heron"},
        {"word": "one", "clue": "the first number"},
    ]


def test_rewording_the_right_choice_rewords_the_answer(client):
    choices = ["Mars", "Jupiter itself", "Venus", "Earth"]
    reopened(client, PLANETS).save(**{"row-1-choice": [*choices, ""]})
    assert (rows("answer"), rows("choices")) == (["Jupiter itself"], ["\n".join(choices)])


def test_a_question_is_given_choices_and_one_must_be_right(client):
    table = reopened(client, "Which is the largest? Jupiter").press("choices-1")
    table.send(save="", **{"row-1-choice": ["Jupiter", "Mars", ""], "row-1-right": []})
    assert table.says(".fault") == "No choice is marked as right."
    table.save(**{"row-1-right": ["0"]})
    assert (rows("answer"), rows("choices")) == (["Jupiter"], ["Jupiter\nMars"])


def test_headings_split_it_and_a_second_title_is_a_second_list(client):
    weeks = "Week 1\notter\nheron\n\nWeek 2\nheron\nvole"
    for _ in range(2):
        assert pasting(client, weeks).send(split="").page.url == "/mine/"
    pasting(client, "otter\nheron", name="Revision").save()
    assert {one.name: len(one.rows) for one in VisitorList.objects.all()} == dict.fromkeys(
        ("Week 1", "Week 2", "Revision"), 2
    )


def test_someone_who_says_that_a_quiz_is_words_is_believed(client):
    table = pasting(client, "6 x 2 = 12\n6 x 3 = 18")
    assert "taken as those" in table.says("#said")
    table.send(kind="words").save()
    assert VisitorList.objects.get().rows[0] == {"word": "12", "clue": "6 x 2"}


def test_a_word_processors_file_is_read_with_its_automatic_numbers(client):
    document = docx.Document()
    document.add_heading("Round 1: Space")
    for question, choices in (
        ("Name the red planet.", ["Venus", "Mars"]),
        ("Which has rings?", ["Saturn", "Earth"]),
    ):
        document.add_paragraph(question, "List Number")
        for choice in choices:
            run = document.add_paragraph(style="List Bullet").add_run(choice)
            run.bold = choice in ("Mars", "Saturn")
    document.save(file := io.BytesIO())
    pasting(client, file=file.getvalue()).save()
    assert (rows("answer"), rows("category")) == (["Mars", "Saturn"], ["Space"] * 2)


def test_a_workbooks_hidden_rows_are_left_out_and_can_be_brought_back(client):
    book = openpyxl.Workbook()
    for row in (["Word", "Clue"], ["otter", "It swims"], ["heron", "It wades"]):
        book.active.append(row)
    book.active.row_dimensions[3].hidden = True
    book.save(file := io.BytesIO())
    table = pasting(client, file=file.getvalue())
    assert "heron · It wades Left out: hidden in the workbook" in table.says(".out p")
    table.press("back-3").save()
    assert rows() == ["otter", "heron"]


def test_a_small_workbook_of_very_many_cells_is_refused_with_this_pages_limit(client):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as packed:
        packed.writestr("xl/worksheets/sheet1.xml", "<c s='1'/>" * 70_000)
    assert "up to 60,000 cells here" in pasting(client, file=file.getvalue()).says(".problem")
    assert "300 KB" in words(pasting(client, file=b"x" * 2_000_000).page)


TEXTS = some.sampled_from(
    [
        "word",
        "Word",
        "a) otter",
        "1. one",
        "one|two",
        "Week 1",
        "x  y",
        "'=1",
        "<b>",
        "&amp;",
        "A / B",
    ]
) | some.text(some.characters(categories=["L", "N", "P", "S"]), min_size=1, max_size=12)
WITH_CHOICES = some.lists(TEXTS, min_size=2, max_size=8, unique=True).flatmap(
    lambda choices: some.fixed_dictionaries(
        {
            "question": TEXTS,
            "answer": some.sampled_from([*choices, " / ".join(choices[:2])]),
            "choices": some.just("\n".join(choices)),
        }
    )
)
ROWS = {
    "words": some.fixed_dictionaries({"word": TEXTS}, optional={"clue": TEXTS}),
    "trivia": WITH_CHOICES
    | some.fixed_dictionaries({"question": TEXTS, "answer": TEXTS}, optional={"category": TEXTS}),
    "estimates": some.fixed_dictionaries(
        {"question": TEXTS, "answer": some.sampled_from(["3.142", "-40", "1500", "0.5"])},
        optional={"unit": TEXTS},
    ),
}


@pytest.mark.parametrize("kind", ROWS)
@settings(max_examples=15, derandomize=True, deadline=None, database=None)
@given(data=some.data())
def test_opening_and_saving_any_list_changes_nothing(kind, data):
    held, client = data.draw(some.lists(ROWS[kind], min_size=1, max_size=6)), Client()
    path = pasting(client, "otter").save()
    one = Keeper.objects.order_by("pk").last().visitor_list
    VisitorList.objects.filter(pk=one.pk).update(kind=kind, rows=held)
    table = Editing(client, f"{path}edit/").send()
    assert not soup(table.page).select(".fault, .out, .repeat")
    table.save()
    one.refresh_from_db()
    assert one.rows == held


def test_a_list_that_comes_past_the_rate_is_still_in_its_table(client, monkeypatch):
    monkeypatch.setattr(limits.LISTS, "a_minute", 0)
    table = pasting(client, "otter\nheron").send(save="")
    assert "0 saved lists a minute" in table.says(".problem")
    assert (table.column("word"), VisitorList.objects.count()) == (["otter", "heron"], 0)


def test_mending_the_box_keeps_every_change_that_was_made_in_the_table(client):
    table = pasting(client, "cat\ndog\nfish\nbird\nmouse").press("remove-2")
    table.send(**{"row-1-clue": "it purrs", "row-3-clue": "it swims"}).press("up-5")
    table.send(text="cats\ndog\nnewt\nfish\nbird\nmouse")
    assert table.column("word") == ["cats", "newt", "fish", "mouse", "bird"]
    assert table.column("clue") == ["it purrs", "", "it swims", "", ""]
    table.send(text="red\ngreen\nblue")
    assert (table.column("word"), table.column("clue")) == (["red", "green", "blue"], [""] * 3)
    assert "has gone" in table.says("#said")
    assert table.send(text="blue\nred\ngreen").column("word") == ["blue", "red", "green"]


def test_a_guessed_kind_follows_the_box_and_words_are_no_quiz_without_a_look(client):
    table = pasting(client, "Which planet is red? Mars\nWhich has rings? Saturn")
    table.send(text="cat\ndog\nfish\nbird\nmouse").save()
    assert rows() == ["cat", "dog", "fish", "bird", "mouse"]
    table = Editing(client, "/make/?kind=trivia").send(text="cat\ndog\nfish\nbird", save="")
    assert "Check every row" in table.says("#doubt")
