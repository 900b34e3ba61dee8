import re
from collections import Counter

import pytest

from games.engines.protocol import Grade
from games.puzzles import tasks
from games.puzzles.dice import Dice
from games.puzzles.squares import pieces
from games.puzzles.wear import Wear, made_after
from games.rules import BadOptions
from games.rules.chance import Chance
from games.titles.families.newspaper import bank, filling, pattern
from games.titles.families.newspaper.puzzle import SIZES
from games.titles.families.spelling.dictionary import everyday
from games.titles.quick_crossword.puzzle import QuickCrossword
from tests.fixtures.examples import by_hints


def made(size, grade=Grade.MEDIUM, seed=0):
    return QuickCrossword.make({"size": size}, grade, Chance(str(seed)))


def numbered_words(rows):
    """As a person numbers a grid, with nothing of ours."""
    columns = ["".join(column) for column in zip(*rows, strict=True)]
    found = [
        ((at, word.start()) if way == "across" else (word.start(), at), way, word[0])
        for way, lines in (("across", rows), ("down", columns))
        for at, line in enumerate(lines)
        for word in re.finditer("[^#]{2,}", line)
    ]
    starts = sorted({start for start, _, _ in found})
    return {(starts.index(start) + 1, way): word for start, way, word in found}


def words_of(puzzle, answer):
    return list(numbered_words(puzzle.solution(answer)).values())


@pytest.mark.parametrize("size", SIZES)
def test_every_pattern_is_a_newspapers(size):
    for rows in pattern.shipped(size):
        one = pattern.Pattern(rows)
        assert {len(row) for row in rows} == {size}
        assert "".join(rows) == "".join(rows)[::-1]
        assert len(pieces(one.cells, one.squares.beside)) == 1
        crossed = Counter(place for slot in one.slots for place in slot.places)
        assert len(crossed) == len(one.cells)
        for slot in one.slots:
            assert len(slot.places) >= 3
            fewest = len(slot.places) if size == 5 else max(2, len(slot.places) // 2)
            assert sum(crossed[place] == 2 for place in slot.places) >= fewest


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("grade", Grade)
def test_its_json_has_a_clue_from_the_bank_for_each_word_and_no_word_twice(size, grade):
    puzzle, answer = made(size, grade)
    rows = puzzle.solution(answer)
    words = numbered_words(rows)
    assert list(puzzle.data) == ["rows", "across", "down"]
    assert puzzle.data["rows"] == [re.sub("[A-Z]", ".", row) for row in rows]
    assert len(set(words.values())) == len(words)
    clues = {
        (one["number"], way): one["clue"] for way in ("across", "down") for one in puzzle.data[way]
    }
    assert clues.keys() == words.keys()
    for slot, word in words.items():
        plain, harder = bank.plain_clues()[word], bank.harder_clue(word)
        assert clues[slot] in {"easy": [plain], "medium": [plain, harder], "hard": [harder]}[grade]


def test_no_grid_depends_on_the_harder_clues(monkeypatch):
    before = [made(size, Grade.HARD) for size in SIZES]
    monkeypatch.setattr(bank, "harder_clues", dict)
    for size, (puzzle, answer) in zip(SIZES, before, strict=True):
        again, same = made(size, Grade.HARD)
        assert again.solution(same) == puzzle.solution(answer)
        assert again.text != puzzle.text


@pytest.mark.slow
def test_thirty_grids_from_any_seeds_seldom_repeat_a_word_and_grow_less_familiar():
    familiar, shares = set(everyday()), []
    for grade in Grade:
        words = [
            word for seed in range(30) for word in words_of(*made(13, grade, f"{grade}{seed}"))
        ]
        assert max(Counter(words).values()) <= 4
        shares.append(sum(word in familiar for word in words) / len(words))
    assert shares[0] > shares[1] + 0.1 > shares[2] + 0.2


def test_a_mini_that_has_been_had_is_made_afresh():
    asked = (QuickCrossword, {"size": 5}, Grade.EASY, Chance("day"))
    first = made_after([], *asked)
    assert first == tasks.made(*asked)
    assert made_after([first], *asked)["answer"] != first["answer"]


def test_filling_stops_when_its_steps_run_out(monkeypatch):
    monkeypatch.setattr(filling, "STEPS_A_TRY", 5)
    with pytest.raises(BadOptions, match="could not be filled"):
        filling.filled(5, Grade.EASY, Dice(Chance("")))


def test_a_word_rests_after_four_uses_in_thirty_grids_and_a_grid_never_comes_back():
    wear = Wear([["OTTER", str(number)] for number in range(4)])
    for number in range(26):
        assert not wear.allows(["OTTER", "NEW"])
        wear.note([f"WORD {number}"])
    assert wear.allows(["OTTER", "NEW"])
    assert not wear.allows(["0", "OTTER"])
    assert Wear([(), ()]).allows(())


@pytest.mark.parametrize("grade", Grade)
def test_a_hint_is_short_and_never_repeats_the_clue(grade):
    puzzle, answer = made(13, grade)
    for _, hint in by_hints(puzzle, answer):
        run = next(run for run in puzzle.runs if run.places == hint.look)
        assert len(" ".join((hint.where, *hint.why, hint.answer)).split()) <= 45
        assert f"“{run.clue.partition(chr(0xA0))[0]}”" not in hint.why[0]
