"""No game that takes a list changes a letter on a guess, and word banks spell as the list does."""

import json

import pytest

from games.lists import languages
from games.play.solving.clues import clues_of
from games.puzzles import progress, tasks
from games.puzzles.engine import GRADES
from games.rules.chance import Chance
from games.titles.blocks import Order
from games.titles.registry import TITLES
from tests.pages import Table
from tests.sheets.reading import content_of

# ruff: noqa: RUF001

ENGLISH = [f"{start}{end}" for start in "bcfhmprs" for end in ("and", "old", "ine", "ate", "one")]
LISTS = {
    "Norwegian": "blåbær bjørn snø brød båt",
    "Danish": "æble søster blå rød én",
    "Czech": "řeka kůň děkuji čtyři žába",
    "Icelandic": "þorskur fjörður hús ísland æði",
    "Welsh": "dŵr tŷ gŵr môr tân",
    "Hungarian": "tükör erdő fűszer kávé körte",
    "Maori": "whānau kōrero tūī kākā pāua",
    "French": "école élève garçon forêt cœur",
    "Spanish": "niño árbol camión pingüino",
    "German": "Straße Käse größer Füße",
    "Russian": "ёжик ёлка самолёт кот",
    "Vietnamese": "nước trường đường người",
    "año in English": " ".join(("año", *ENGLISH)),
    "café in English": " ".join(("café", *ENGLISH)),
}
LETTERED = [key for key, title in TITLES.items() if title.puzzle and title.needs]
every_list = pytest.mark.parametrize("words", [one.split() for one in LISTS.values()], ids=LISTS)


def typed(words, code=""):
    rows = [{"word": word, "typed": "yes"} for word in words]
    return {"words": rows, "language": [{"code": code or languages.guess(words).code}]}


def upper(word):
    return word.replace("ß", "ẞ").upper()


def printed(key, content, **options):
    title = TITLES[key]
    makers = title.sheets[0].makers
    order = Order(title.settle(options), Chance("0"), content=content, grade=GRADES[0])
    sheet = makers[max(makers)](order)
    return " ".join(map(str, content_of(sheet)))


@every_list
@pytest.mark.parametrize("key", LETTERED)
def test_every_typed_letter_has_a_square_and_a_key(key, words):
    title, content = TITLES[key], typed(words)
    content["words"] = content["words"][:8]
    options = title.settle({})
    puzzle, answer = title.puzzle.make(options, GRADES[0], Chance("0"), content)
    wanted = {upper(word) for word in words[:8]} - set(title.left_out(options, content))
    assert len(wanted) > 1
    assert {puzzle.letters_in(run, answer) for run in puzzle.runs} == wanted


@every_list
def test_guess_the_word_has_a_key_for_every_letter_and_needs_each(words):
    play = TITLES["guess-the-word"].play
    alone = play.start({}, 1, content={**typed(words), "words": [{"word": words[0]}]}, edition=3)
    hidden = play.start({}, 2, edition=3).play(words[0])
    for game in (alone, hidden):
        assert set(upper(words[0])) <= set(game.view(None).alphabet)
        game = game.play_all(dict.fromkeys(words[0].lower()))
        assert f"The word was {upper(words[0])}, with 10 petals" in game.outcome.reason


def test_the_keys_do_not_tell_which_accent_a_hidden_word_has():
    start = TITLES["guess-the-word"].play.start({}, 2, edition=3)
    assert start.play("café").view(2).alphabet == start.play("forêt").view(2).alphabet


def test_a_stored_match_still_finds_an_accented_letter_by_the_plain_one():
    game = TITLES["guess-the-word"].play.start({}, 2, edition=2).play_all(["café", "e"])
    assert game.view(2).shown.endswith("É")


@every_list
def test_a_word_search_has_unusual_letters_in_its_filler_too(words):
    content = typed(words)
    content["words"] = content["words"][:8]
    puzzle = TITLES["word-search"].play.start({}, content=content, edition=3).state.puzzle
    assert {one.word for one in puzzle.hidden} == set(map(upper, words[:8]))
    used = {cell for one in puzzle.hidden for cell in one.run}
    filler = {puzzle.rows[cell.row][cell.column] for cell in puzzle.board.grid if cell not in used}
    latin = {letter for letter in upper("".join(words)) if not "А" <= letter <= "Я"}
    assert {letter for letter in latin if not letter.isascii()} <= filler


@pytest.mark.parametrize("key", [*LETTERED, "word-search"])
@pytest.mark.parametrize(
    ("small", "spelt"), [(True, "February don’t o’clock forêt"), (False, "DON’T O’CLOCK FORÊT")]
)
def test_banks_and_keys_keep_accents_apostrophes_and_capitals(key, small, spelt):
    text = printed(key, typed(["February", "don't", "o'clock", "forêt"], "fr"), small=small)
    assert [word for word in spelt.split() if word not in text] == []


def test_a_crosswords_bank_on_screen_is_spelt_as_the_list_is():
    title, content = TITLES["crossword"], typed(["February", "don't", "forêt"], "fr")
    options = title.settle({"small": True})
    row = tasks.made(title.puzzle, options, GRADES[0], Chance("0"), content)
    game = title.play.start(options, content=progress.as_content(row))
    assert {word for word, _ in clues_of(game.view(1))["bank"]} == {"February", "don’t", "forêt"}
    assert "FORET" in json.loads(row["clues"])["bank"]


@pytest.mark.parametrize(
    ("stored", "words", "code"),
    [
        ("other", "blåbær båt", "no"),
        ("en", LISTS["año in English"], "en-typed"),
        ("en", "otter blåbær", "no"),
        ("fr", "garçon école", "typed"),
        ("", "garçon école", "typed"),
        ("pt", "garçon école", "pt"),
        ("tr", "kedi inek", "tr"),
    ],
)
def test_a_stored_language_holds_only_if_it_must_have_been_chosen(stored, words, code):
    assert languages.of_a_list(stored, words.split()).code == code


@pytest.mark.parametrize("word", ["Straße", "blåbær", "café"])
def test_a_scramble_is_solved_by_typing_the_word_as_it_is_spelt(db, word):
    table = Table.start("word-scramble", words=word)
    table.post(do="word", run="WORD-1", move=word)
    assert table.moves[-1].endswith(upper(word))
