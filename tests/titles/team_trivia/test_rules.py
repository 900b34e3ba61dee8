"""Drawing a quiz, marking it, and breaking a tie."""

import pytest

from games.lists.supplied import supplied
from games.rules import IllegalMove
from games.rules.chance import Chance
from games.rules.notation import tidy
from games.rules.record import follow
from games.titles.families.quiz.rounds import MIXED
from games.titles.team_trivia import quiz
from games.titles.team_trivia.answers import spoken
from games.titles.team_trivia.first_marking import is_right
from games.titles.team_trivia.marking import Verdict, verdict_on
from games.titles.team_trivia.title import TEAM_TRIVIA

GOAT = {"question": "What is a baby goat called?", "answer": "A kid", "category": ""}
SPARES = [{"question": f"Guess {n}", "answer": "100", "unit": ""} for n in range(5)]
LEVEL = "1: NEXT 2: KID 3: LAMB 4: KID 1: REVEAL 1: NEXT"


def after(moves, spares=SPARES):
    start = TEAM_TRIVIA.play.start({}, 4, "seed", {"trivia": [GOAT], "estimates": spares})
    reading = follow(start, moves)
    assert reading.error is None
    return reading.referee


@pytest.mark.parametrize(
    ("question", "answer", "right", "wrong"),
    [
        ("How many sides has it?", "6", ["six", "6 sides", "it's 6"], ["60", "-6", "6 or 7"]),
        ("How hot?", "100", ["100°C", "100c", "100!", "a hundred degrees"], ["100 million"]),
        ("How many?", "7", ["seven dwarves", "7?"], ["seven and a half", "7-8", "7.5"]),
        ("Which star?", "The Sun", ["our sun"], ["our moon"]),
        ("How many legs?", "Eight", ["8", "eight legs"], ["eighty"]),
        ("How many metres?", "1,000", ["1000", "a thousand"], ["100", "1.5"]),
        ("Which ocean?", "The Pacific", ["pacific ocean", "Pasific"], ["ocean", "Atlantic"]),
        ("Which peak?", "(Mount) Everest / Sagarmatha", ["everest", "sagarmatha"], ["mount"]),
        ("Is it Mars or Venus?", "Venus", ["venus"], ["mars venus", "mars or venus"]),
        ("Which letter is first?", "A", ["a"], ["1", "the"]),
    ],
)
def test_marking_is_lenient_but_not_careless(question, answer, right, wrong):
    assert [one for one in right + wrong if is_right(question, answer, tidy(one))] == right
    marks = {one: verdict_on(question, answer, tidy(one)) for one in right + wrong}
    assert [one for one in marks if marks[one] is Verdict.RIGHT] == right


def test_choices_are_read_out_with_or():
    assert spoken("A foal / A colt / Bambi") == "A foal or a colt or Bambi"


@pytest.mark.parametrize("seed", "abc")
def test_each_round_has_a_category_of_its_own_and_nothing_repeats(seed):
    content = {"trivia": supplied("trivia")["Family trivia"]}
    rounds = quiz.rounds(content, {"rounds": 6, "questions": 10}, Chance(seed))
    assert len({one.category for one in rounds}) == 6
    assert all(row["category"] == one.category for one in rounds for row in one.rows)
    assert len({row["question"] for one in rounds for row in one.rows}) == 60


def test_a_short_list_with_repeats_gives_a_shorter_quiz():
    rows = [{"question": f"Q{n % 7}?", "answer": "A", "category": f"C{n % 7}"} for n in range(9)]
    rounds = quiz.rounds({"trivia": rows}, {"rounds": 3, "questions": 5}, Chance(""))
    assert [(one.category, len(one.rows)) for one in rounds] == [(MIXED, 5), (MIXED, 2)]


def test_a_clear_leader_needs_no_tie_break():
    assert after("1: NEXT 3: KID 1: REVEAL 1: NEXT").outcome.ranks == (0, 2, 1, 2)


def test_only_the_leaders_break_a_tie_and_they_must_give_a_number():
    game = after(LEVEL)
    assert game.to_act == (1, 2, 4)
    with pytest.raises(IllegalMove, match="not a number"):
        game.play("lots", 2)
    assert after(f"{LEVEL} 2: 90 4: 105 1: REVEAL 1: NEXT").outcome.ranks == (0, 2, 3, 1)


def test_the_win_is_shared_after_three_level_tie_breaks():
    level = " 2: 90 4: 110 1: REVEAL 1: NEXT"
    assert after(LEVEL + level * 2).outcome is None
    assert after(LEVEL + level * 3).outcome.winners == (2, 4)


def test_the_win_is_shared_if_the_leaders_pass_or_there_is_no_number_question():
    assert after(f"{LEVEL} 2: PASS 1: REVEAL 1: NEXT").outcome.winners == (2, 4)
    assert after(LEVEL, spares=[]).outcome.winners == (2, 4)
