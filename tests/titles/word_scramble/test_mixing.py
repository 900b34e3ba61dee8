"""Every ordinary word can be mixed, and codes that were printed before that still deal alike."""

from games.puzzles import progress
from games.rules.chance import Chance
from games.titles.blocks import Order
from games.titles.families.spelling import dictionary
from games.titles.word_scramble import anagrams
from games.titles.word_scramble.title import WORD_SCRAMBLE
from tests.contract.test_lettered import typed

LISTS = typed(["unnecessary", "challenging", "otter"])


def dealt(version):
    order = Order(WORD_SCRAMBLE.settle({}), Chance("0"), content=LISTS)
    (row,) = WORD_SCRAMBLE.sheets[0].makers[version].deal(order)
    return set(WORD_SCRAMBLE.puzzle.read(row["clues"]).solution(progress.answer_in(row)))


def test_a_word_that_is_rude_backwards_is_mixed_another_way():
    assert WORD_SCRAMBLE.left_out(WORD_SCRAMBLE.settle({}), LISTS) == {}
    assert dealt(2) == {"UNNECESSARY", "CHALLENGING", "OTTER"}


def test_the_first_version_still_deals_without_such_words():
    assert dealt(1) == {"OTTER"}


def test_every_common_word_can_be_mixed():
    words = [word for word in dictionary.common() if len(word) > 3]
    assert len(words) > 1000
    assert [word for word in words if not anagrams.can_be_scrambled(word)] == []
