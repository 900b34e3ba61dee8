import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.catalogue.models import Game
from games.rules import IllegalMove
from games.rules.notation import tidy
from games.titles.registry import TITLES
from games.titles.spelling_practice import notation
from games.titles.spelling_practice.words import as_written
from tests import pdfs
from tests.pages import Table, soup

PLAY = TITLES["spelling-practice"].play


def practising(*listed, way="heard"):
    return PLAY.start({"way": way}, content={"words": [{"word": one} for one in listed]})


@pytest.mark.parametrize(
    ("word", "typed", "is_right"),
    [
        ("Monday", "Monday", True),
        ("Monday", "monday", False),
        ("because", "Because", True),
        ("because", " BECAUSE ", True),
        ("BECAUSE", "because", True),
        ("TV", "tv", False),
        ("don't", "don’t", True),
        ("don’t", "dont", False),
        ("café", "cafe\u0301", True),
        ("café", "cafe", False),
        ("Straße", "Straße", True),
        ("Straße", "Strasse", False),
        ("ice cream", "ice  cream", True),
        ("λόγος", "λόγος", True),
        ("cover", "cover", True),
        ("wrote", "wrote", True),
    ],
)
def test_capitals_apostrophes_and_accents_are_as_the_teacher_wrote_them(word, typed, is_right):
    game = practising(word).play(f"SPELL {typed}")
    assert PLAY.marking(game)[1].items[0].is_right is is_right
    assert practising(word).play(game.steps[0].text).state == game.state


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.text(st.characters(categories=("L", "N", "P", "S")), min_size=1, max_size=8))
def test_whatever_is_typed_outlasts_being_put_in_capitals(typed):
    typed = as_written(typed)
    assert notation.read(tidy(notation.written(typed))) == typed


def test_a_word_is_covered_before_it_is_typed_and_another_look_is_a_hint():
    game = practising("friend", "island", way="seen")
    with pytest.raises(IllegalMove, match="Cover the word first"):
        game.play("friend")
    game = game.play_all(["COVER", "HINT", "COVER", "freind", "COVER", "island", "COVER", "friend"])
    marking = PLAY.marking(game)[1]
    assert [(one.answer, one.wrote) for one in marking.missed] == [("friend", ("freind",))]
    assert (marking.hints, game.outcome.scores) == (1, (1,))


def test_a_word_that_is_never_got_right_comes_only_three_times():
    assert practising("yacht").play_all(["yot"] * 3).outcome.scores == (0,)


def test_a_heard_word_is_not_shown_and_the_keyboard_corrects_nothing(db):
    table = Table.start("spelling-practice", board="heard", words="château\nfenêtre\nélève\nça")
    page = soup(table.get())
    assert "château" not in page.text
    assert page.select_one("[data-says]")["data-says"] == "château"
    box = page.select_one(".entry [name=move]")
    assert [box[name] for name in ("autocorrect", "autocapitalize", "spellcheck")] == [
        "off",
        "none",
        "false",
    ]


def test_a_test_has_its_words_only_on_the_script(db):
    game = Game.objects.get(slug="spelling-practice")
    batch = pdfs.batch_for(game, sheet="test", words="Monday\ndon't\ncafé")
    test, script = pdfs.texts(pdfs.pdf_of(batch))
    for word in ("Monday", "don’t", "café"):
        assert word in script
        assert word not in test
