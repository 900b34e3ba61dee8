"""What a program can hold of the words and their clues."""

import hashlib
import re
from collections import Counter

import pytest

from games.titles.families.newspaper import bank
from games.titles.families.spelling.dictionary import is_real
from games.titles.families.spelling.fitness import is_fit

both = pytest.mark.parametrize("name", ["1-clues.psv", "harder-clues.psv"])


def lines_of(name):
    return [line.split("|") for line in (bank.DATA / name).read_text("utf-8").splitlines()]


def test_what_grids_depend_on_is_frozen():
    """To change any of it, add files with the next number."""
    files = [(bank.DATA / name).read_text() for name in ("1-rests.psv", "1-patterns.txt")]
    frozen = " ".join((*bank.plain_clues(), *files))
    assert hashlib.sha256(frozen.encode()).hexdigest()[:16] == "306dda5dbf61a795"


def test_every_word_is_real_and_fit_and_has_a_plain_clue():
    words = bank.plain_clues()
    assert len(words) >= 6000
    assert len(bank.harder_clues()) >= 2000
    assert [one for one in words if not (len(one) > 2 and is_real(one) and is_fit(one))] == []
    assert {*bank.harder_clues(), *bank.rests()} <= set(words)


@both
def test_each_word_comes_once_with_a_short_fit_clue(name):
    lines = lines_of(name)
    assert [word for word, _ in lines] == sorted({word for word, _ in lines})
    assert [clue for _, clue in lines if not (3 <= len(clue) <= 50 and is_fit(clue))] == []
    assert [clue for _, clue in lines if clue != " ".join(clue.split()) or "'" in clue] == []


@both
def test_no_clue_holds_its_answer_or_its_stem(name):
    def tells(word, said):
        is_its_stem = len(said) > 3 and word.startswith(said)
        return said.startswith(word) or is_its_stem or (len(word) > 3 and word in said)

    assert [
        (word, clue)
        for word, clue in lines_of(name)
        if any(tells(word, said) for said in re.findall("[a-z]+", clue.lower()))
    ] == []


def test_no_clue_comes_twice_for_one_length():
    lines = lines_of("1-clues.psv") + lines_of("harder-clues.psv")
    counts = Counter((len(word), clue.lower()) for word, clue in lines)
    assert [clue for clue, count in counts.items() if count > 1] == []
