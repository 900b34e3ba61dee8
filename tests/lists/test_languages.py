"""A list's language decides its capitals, its filler letters and its keyboard."""

import pytest

from games.catalogue.models import ContentList, Game
from games.lists.languages import LANGUAGES, guess
from games.lists.reading import typed_names
from games.sheets.forms import PrintForm
from games.sheets.habits import Habits
from tests.pages import Table, soup

# ruff: noqa: RUF001


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("otter café", "en-typed"),
        ("año perro", "es"),
        ("garçon école", "typed"),
        ("Straße Hund", "typed"),
        ("Käse über", "de"),
        ("kedi ışık", "tr"),
        ("γάτα νερό", "el"),
        ("кот ёжик", "typed"),
        ("кіт їжак", "uk"),
        ("ђак", "typed"),
        ("otter", "en"),
        ("blåbær båt", "no"),
        ("façade Köln fish", "typed"),
        ("kâğıt kedi", "tr-typed"),
    ],
)
def test_the_language_is_guessed_from_the_letters(words, code):
    assert guess(words.split()).code == code


def word_search(**choices):
    form = PrintForm(Game.objects.get(slug="word-search"), choices, Habits())
    assert form.is_valid(), form.faults
    sheet = form.recipe().sheet("33333")
    listed = "\n".join(part.text for part in sheet.blocks[1].blocks[1].blocks).splitlines()
    return set(listed), {spot.label[0] for spot in sheet.blocks[0].pictures[0].spots}


@pytest.mark.parametrize(
    ("words", "code", "capitals"),
    [
        ("kedi\ninek\nışık", "tr", {"KEDİ", "İNEK", "IŞIK"}),
        ("γάτα\nσκύλος\nνερό", "el", {"ΓΑΤΑ", "ΣΚΥΛΟΣ", "ΝΕΡΟ"}),
        ("кіт\nмолоко\nвода\nїжак", "uk", {"КІТ", "МОЛОКО", "ВОДА", "ЇЖАК"}),
        ("St. Louis\notter", "en", {"ST LOUIS", "OTTER"}),
    ],
)
def test_a_word_search_has_the_languages_capitals_and_only_its_letters(db, words, code, capitals):
    listed, letters = word_search(words=words, board="15x15")
    assert listed == capitals
    assert letters <= set(LANGUAGES[code].alphabet)


def test_the_language_can_be_changed_and_a_stored_guess_is_made_afresh(db):
    assert word_search(words="kedi, inek", language="tr")[0] == {"KEDİ", "İNEK"}
    old = ContentList.objects.create(name="Old", kind="words", rows=[{"word": "γάτα"}])
    assert word_search(words_list=old.pk)[0] == {"ΓΑΤΑ"}
    kept = ContentList.objects.create(
        name="Fr", kind="words", language="fr", rows=[{"word": "île"}]
    )
    game = Game.objects.get(slug="word-scramble")
    form = PrintForm(game, {"words_list": kept.pk}, Habits())
    assert form.is_valid(), form.faults
    assert form.recipe().order("33333").content["language"] == [{"code": "typed"}]


@pytest.mark.parametrize(
    "start", [{"words": "año"}, {"players": 2, "language": "es"}, {"players": 2}]
)
def test_in_spanish_n_with_a_tilde_has_a_key_of_its_own(db, start):
    table = Table.start("guess-the-word", **start).play("año" if "players" in start else "")
    assert "tried ANO, and a petal fell" in table.play("ano").says("#message")
    assert "Ñ" in [key["value"] for key in soup(table.get()).select(".palette button")]
    assert "The word was AÑO" in table.play("a ñ o").says("#message")


def test_in_turkish_the_dotted_and_the_dotless_i_are_two_letters(db):
    table = Table.start("guess-the-word", players=2, language="tr").play("inci ı i")
    assert table.moves == ["2: I", "2: İ"]
    assert "yes, letters 1 and 4" in table.says("#message")


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ada Lee", ["Ada Lee"]),
        ("Ada, Bo; Ada", ["Ada", "Bo", "Ada"]),
        ("Class 4\n1. Lee, Ada\n2. Ng, Bo", ["Lee, Ada", "Ng, Bo"]),
        ("First name\tSurname\nAda\tLee\n\u202bBo\u202c\tO&#39;Neil", ["Ada Lee", "Bo O'Neil"]),
        (" , ", []),
    ],
)
def test_names_are_read_by_the_same_reader(text, names):
    assert typed_names(text) == names
