from itertools import islice, pairwise

import pytest

from games.rules.chance import Chance
from games.rules.protocol import Printed
from games.titles.blocks import Order
from games.titles.families.spelling import dictionary
from games.titles.word_ladder import words
from games.titles.word_ladder.making import ladders
from games.titles.word_ladder.title import WORD_LADDER
from tests.pages import Table
from tests.play.test_from_a_sheet import printed
from tests.playing import boards_of
from tests.titles.word_ladder.judge import fewest_steps, one_away

COMMON, EVERYDAY = set(dictionary.common()), set(dictionary.everyday())
BOARDS = boards_of(WORD_LADDER)


def check_a_page(options, seed):
    page = list(islice(ladders(options, Chance(seed), 2), 6))
    ends = {word for ladder in page for word in (ladder[0], ladder[-1])}
    assert len(ends) == 12
    assert not any(map(dictionary.is_inflected, ends))
    for ladder in page:
        assert len(ladder[0]) == options["letters"]
        assert fewest_steps(ladder[0], ladder[-1], COMMON) == options["par"] == len(ladder) - 1
        assert set(ladder) <= EVERYDAY
        assert all(after in one_away(word, COMMON) for word, after in pairwise(ladder))


@pytest.mark.parametrize("board", BOARDS)
def test_par_is_the_shortest_in_common_words_and_everyday_ones_make_it(board):
    check_a_page(BOARDS[board], "0")


@pytest.mark.slow
@pytest.mark.parametrize("letters", [3, 4, 5])
@pytest.mark.parametrize("par", range(3, 8))
def test_every_length_and_par_fills_a_page_with_true_pars(letters, par):
    for seed in range(10):
        check_a_page({"letters": letters, "par": par}, str(seed))


def test_irregular_forms_are_rungs_but_never_ends_and_odd_words_are_neither():
    assert {"WENT", "MICE"} <= words.familiar(4) - set(words.ends(4))
    assert words.familiar(3).isdisjoint({"HES", "GIN"})


@pytest.mark.parametrize("count", [2, 6])
def test_a_sheets_code_opens_its_first_ladder_and_only_the_key_has_the_rungs(count):
    sheet = WORD_LADDER.sheets[0].makers[1](Order({}, Chance("paper"), count))
    game = WORD_LADDER.play.start({}, seed="other", printed=Printed("paper", 1))
    answer, pictures = game.state.answer, sheet.blocks[0].pictures
    letters = "".join(getattr(shape, "text", "") for shape in pictures[0].shapes)
    assert letters == answer[0] + answer[-1]
    assert len(pictures) == count
    assert sheet.answers[0].text.splitlines()[0] == f"1. {', '.join(answer)}"


@pytest.mark.slow
def test_the_site_starts_a_match_from_a_sheet_and_keeps_its_key(db):
    code, sheet = printed("word-ladder", board="4-long")
    answer = sheet.answers[0].text.splitlines()[0].removeprefix("1. ").split(", ")
    table = Table.start("word-ladder", sheet=code)
    assert f"{answer[0]}, on the way to {answer[-1]}" in table.says("#message")
    table.post(move="give up")
    assert "key has a ladder" in table.says("#message")
    assert "A par ladder" not in table.get().text
