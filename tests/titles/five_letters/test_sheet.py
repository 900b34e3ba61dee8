import pytest

from games.rules.chance import Chance
from games.titles.blocks import Order
from games.titles.families.spelling import dictionary
from games.titles.five_letters.puzzles import puzzles
from games.titles.five_letters.sheet import SHEETS
from tests.titles.five_letters import judge


@pytest.mark.parametrize("count", [2, pytest.param(20, marks=pytest.mark.slow)])
def test_a_puzzle_leaves_one_real_word_and_spells_little_of_it(count):
    made = puzzles(Chance("judged"), count, 2)
    assert len({words[-1] for words in made}) == count
    for *guesses, word in made:
        left = [
            {one for one in dictionary.real(5) if judge.marks(guess, one) == marks}
            for guess in guesses
            for marks in [judge.marks(guess, word)]
        ]
        assert set.intersection(*left) == {word}
        assert sum(any(guess[at] == word[at] for guess in guesses) for at in range(5)) <= 2


def test_the_words_are_on_the_key_and_not_on_the_sheet():
    maker, order = SHEETS[0].makers[1], Order({}, Chance("1"), 6)
    sheet = maker(order)
    for words, picture in zip(maker.deal(order), sheet.blocks[0].pictures, strict=True):
        assert words[-1] in sheet.answers[0].text
        assert words[-1] not in picture.description
