from itertools import permutations

import pytest

from games.catalogue.models import Game
from games.puzzles.engine import GRADES
from games.rules.chance import Chance
from games.titles.blocks import Order
from games.titles.families.spelling import dictionary
from games.titles.families.spelling.blocklist import RUDE
from games.titles.word_scramble.sheet import present
from games.titles.word_scramble.title import WORD_SCRAMBLE
from tests import pdfs
from tests.contract.test_lettered import SPELLINGS, started, typed
from tests.playing import content_for

EASY, MEDIUM, HARD = GRADES
MIXED_BAG = content_for(WORD_SCRAMBLE, {})


def game_of(*words, grade=HARD, language="en", seed="0"):
    return started("word-scramble", typed(words, language), seed, grade)


def pairs_in(state):
    mixed = (one.mixed for one in state.puzzle.scrambles)
    return zip(state.puzzle.solution(state.answer), mixed, strict=True)


@pytest.mark.parametrize("seeds", [10, pytest.param(300, marks=pytest.mark.slow)])
def test_a_scramble_has_the_same_letters_and_is_neither_a_word_nor_rude(seeds):
    awkward = typed(["this", "class", "mug", "hub", "stop", "tea", "loop", "shift", "gin", "sits"])
    for seed in map(str, range(seeds)):
        for lists in (awkward, MIXED_BAG):
            for word, mixed in pairs_in(started("word-scramble", lists, seed).state):
                assert sorted(mixed) == sorted(word)
                assert mixed != word
                assert not dictionary.is_real(mixed)
                assert not [rude for rude in RUDE if rude in mixed]


def test_a_word_with_one_other_order_gets_it_and_one_with_none_is_named():
    assert list(pairs_in(game_of("no", "zzz").state)) == [("NO", "ON")]
    assert WORD_SCRAMBLE.left_out({}, typed(["no", "zzz"])) == {"ZZZ": "cannot be mixed up"}


def test_exactly_the_real_orders_are_right():
    game = game_of("stop")
    for order in map("".join, permutations("STOP")):
        assert bool(game.play(f"WORD-1={order}").outcome) == dictionary.is_real(order)


def test_another_language_accepts_only_its_own_list():
    assert not game_of("rose", language="fr").play("WORD-1=SORE").outcome
    game = game_of("chien", "niche", language="fr")
    first, second = game.state.puzzle.solution(game.state.answer)
    assert game.play_all([f"WORD-1={second}", f"WORD-2={first}"]).outcome.winners


def test_a_hint_follows_a_common_word_that_was_begun_but_never_a_rare_one():
    hint = game_of("lemon").play_all(["W1-1=M", *["HINT"] * 3]).view(None).hint
    assert hint.answer == "It is MELON."
    game = game_of("otter")
    assert game.play("WORD-1=TORTE").outcome.winners
    assert "mistake" in game.play_all(["W1-1=T", "HINT"]).view(None).hint.where


@pytest.mark.parametrize(("grade", "key"), [(HARD, "LEMON (or MELON)"), (MEDIUM, "LEMON")])
def test_the_key_lists_the_other_words_that_keep_the_given_letters(grade, key):
    state = game_of("lemon", grade=grade).state
    sheet = present(state.puzzle, state.answer, Order({}, Chance("")))
    assert sheet.answers == (f"1.\N{NO-BREAK SPACE}{key}",)


def test_each_grade_gives_less_with_a_clue_or_without():
    lists = {"words": [{"word": "otter", "clue": "It swims"}, {"word": "badger"}]}
    puzzles = (started("word-scramble", lists, grade=grade).state.puzzle for grade in GRADES)
    assert [[(one.given, one.clue) for one in puzzle.scrambles] for puzzle in puzzles] == [
        [("O....", "It swims"), ("B....R", "")],
        [(".....", "It swims"), ("B.....", "")],
        [(".....", ""), ("......", "")],
    ]


def test_a_letter_that_the_word_lacks_or_has_used_up_is_a_fault():
    view = game_of("otter").play("WORD-1=OOTTZ").view(None)
    assert list(view.puzzle.faults(view.entries)) == [
        ([0, 1], "Word 1 has only one O. Use the letters above it."),
        ([4], "Word 1 has no Z. Use the letters above it."),
    ]


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("clue", ["", " - A clue of about the usual length"])
def test_up_to_fifteen_words_fit_a_page_and_sixty_run_on(db, paper, clue):
    game = Game.objects.get(title_key="word-scramble")
    many = ["hippopotamus", *SPELLINGS, *(word for word in dictionary.everyday()[::200])]

    def pages(count, large=0):
        words = "\n".join(word + clue for word in many[:count])
        return len(pdfs.batch_for(game, words=words, paper=paper, large=large).parts()[0][0])

    assert [pages(count) for count in range(1, 16)] == [1] * 15
    assert 1 < pages(60) < pages(60, large=1)
