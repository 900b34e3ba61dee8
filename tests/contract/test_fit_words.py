"""No title shows an unfit word that nobody typed."""

import codecs
import re
from itertools import islice, pairwise

import pytest

from games.lists.supplied import supplied
from games.rules.chance import Chance
from games.rules.protocol import Printed
from games.titles.blocks import Order
from games.titles.code_breaker.making import JOKES, SAYINGS, messages
from games.titles.families.spelling import dictionary
from games.titles.families.spelling.fitness import is_fit, unfit_spans, unfit_words
from games.titles.five_letters.words import answers, fit_answers
from games.titles.letter_hunt import letters
from games.titles.registry import TITLES
from games.titles.word_ladder.making import ladders, model_answer
from games.titles.word_ladder.words import changes
from tests.sheets.reading import content_of

WITH_A_DICTIONARY = [
    key
    for key, title in TITLES.items()
    if title.folder
    and any(
        re.search(r"spelling import .*dictionary", path.read_text("utf-8"))
        for path in title.folder.glob("*.py")
    )
]
SOLO = [key for key in WITH_A_DICTIONARY if not TITLES[key].puzzle]
REPORTED = codecs.decode("CNAGVRF OBBGL URECRF", "rot13").split()


def unfit_in(shown):
    return unfit_words().intersection(re.findall(r"\w+", str(shown).upper()))


def test_the_filter_stops_what_a_teacher_would_wince_at_and_no_ordinary_word():
    assert not any(is_fit(f"a {word.lower()}") for word in REPORTED)
    assert all(map(is_fit, ("kill", "dead", "wine", "pants", "grape", "class", "Essex", "spices")))


def test_the_shipped_lists_and_messages_hold_no_unfit_word():
    words = [row["word"] for rows in supplied("words").values() for row in rows]
    assert not unfit_in([words, messages(JOKES), messages(SAYINGS)])


@pytest.mark.slow
@pytest.mark.parametrize("key", WITH_A_DICTIONARY)
def test_no_new_sheet_or_key_shows_an_unfit_word(key):
    title = TITLES[key]
    kind = title.sheets[0]
    for seed in map(str, range(12)):
        order = Order(title.settle({}), Chance(seed), content=title.play.sample, grade="easy")
        assert not unfit_in(content_of(kind.makers[max(kind.makers)](order)))


@pytest.mark.slow
@pytest.mark.parametrize("key", SOLO)
def test_no_hint_or_ending_shows_an_unfit_word(key):
    play = TITLES[key].play
    for seed in map(str, range(12)):
        game = play.start({}, 1, seed, edition=play.rules.edition).play_all(["ASK-HINT"] * 3)
        over = game.play("GIVE-UP")
        assert not unfit_in([game.view(1), over.view(1), over.outcome])


@pytest.mark.parametrize("key", ["letter-hunt", "word-wheel"])
def test_an_unfit_word_is_off_an_old_key_and_a_new_matchs_list_but_still_scores(key):
    title = TITLES[key]
    starts = (title.play.start({}, 1, str(seed)) for seed in range(100))
    old = next(game for game in starts if unfit_in(game.state.left))
    word, seed = min(unfit_in(old.state.left)), old.setup.seed
    assert word not in old.play("GIVE-UP").view(1).missed
    order = Order(title.settle({}), old.setup.open_chance)
    assert not unfit_in(content_of(title.sheets[0].makers[1](order)))

    new = title.play.start({}, 1, seed, edition=2)
    assert not unfit_in(new.state.left)
    assert word in old.play(word).view(1).found


def test_a_new_match_from_an_old_code_has_its_grid_and_ends_without_the_unfit_words():
    play = TITLES["letter-hunt"].play
    starts = (play.start({}, 1, edition=2, printed=Printed(str(seed), 1)) for seed in range(100))
    game = next(one for one in starts if unfit_in(letters.common_words(one.state.grid)))
    assert game.state.grid == letters.drawn(game.setup.open_chance, 1)
    unfit = min(unfit_in(letters.common_words(game.state.grid)))
    assert game.play(unfit).view(1).found == (unfit,)
    assert "every common word" in game.play_all(game.state.left).outcome.reason


def test_an_old_ladders_model_answer_goes_round_an_unfit_rung():
    rung = codecs.decode("GRNG", "rot13")
    answer = model_answer(("TEAM", rung, "HEAT"))
    assert (answer[0], answer[-1]) == ("TEAM", "HEAT")
    assert all(is_fit(word) and dictionary.is_real(word) for word in answer)
    assert all(len(changes(*pair)) == 1 for pair in pairwise(answer))


def test_new_ladders_and_secret_words_are_all_fit():
    assert not unfit_in(list(islice(ladders({"letters": 3, "par": 4}, Chance("0"), 2), 40)))
    assert set(answers()) - set(fit_answers()) == unfit_in(answers())


def test_a_scrambles_key_offers_no_unfit_anagram():
    title = TITLES["word-scramble"]
    content = {"words": [{"word": "sphere", "typed": "yes"}]}
    for maker in title.sheets[0].makers.values():
        sheet = maker(Order(title.settle({}), Chance("0"), content=content, grade="hard"))
        assert sheet.answers == ("1.\N{NO-BREAK SPACE}SPHERE",)


@pytest.mark.slow
def test_a_word_searchs_filler_spells_no_unfit_word():
    def spoilt(edition):
        play, board = TITLES["word-search"].play, {"columns": 15, "rows": 15}
        for seed in map(str, range(25)):
            rows = play.start(board, seed=seed, edition=edition).state.puzzle.rows
            lines = (*rows, *map("".join, zip(*rows, strict=True)))
            yield any(unfit_spans(line) or unfit_spans(line[::-1]) for line in lines)

    assert any(spoilt(2))
    assert not any(spoilt(3))
