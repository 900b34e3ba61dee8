import csv
from pathlib import Path

import pytest

from games.engines.protocol import Grade
from games.rules.chance import Chance
from games.titles.crossword.puzzle import Crossword, ThirdCrossword
from games.titles.families.newspaper import bank
from games.titles.registry import TITLES

SHIPPED = Path(__file__).parents[3] / "games/lists/shipped/words"


def clues_in(grade, name="mixed-bag", kind=Crossword, **options):
    """The puzzle's, by word, and the list's."""
    rows = list(csv.DictReader((SHIPPED / f"{name}.csv").read_text("utf-8").splitlines()))
    puzzle, answer = kind.make(
        TITLES["crossword"].settle(options), grade, Chance("0"), {"words": rows}
    )
    words = zip(puzzle.solution(answer), puzzle.data["words"], strict=True)
    return {word: one.get("clue") for word, one in words}, {row.get("clue") for row in rows}


def test_with_no_list_chosen_medium_and_hard_are_from_the_bank():
    """If Mixed bag has changed, `for_adults` needs its new fingerprint beside the old."""
    medium, hard = clues_in(Grade.MEDIUM)[0], clues_in(Grade.HARD)[0]
    assert len(medium) == len(hard) == 12
    assert medium == {word: bank.plain_clues()[word] for word in medium}
    assert hard == {word: bank.harder_clue(word) for word in hard}


@pytest.mark.parametrize(
    ("grade", "how"),
    [
        (Grade.EASY, {}),
        (Grade.HARD, {"name": "space"}),
        (Grade.HARD, {"children": True}),
        (Grade.HARD, {"small": True}),
        (Grade.HARD, {"kind": ThirdCrossword}),
    ],
)
def test_otherwise_it_keeps_to_its_list(grade, how):
    clues, listed = clues_in(grade, **how)
    assert set(clues.values()) <= listed
