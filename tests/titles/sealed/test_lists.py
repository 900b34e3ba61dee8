"""The shipped questions, which are model-written."""

from collections import Counter

import pytest
from rapidfuzz import fuzz, process

from games.lists.kinds import CHOICES, KINDS
from games.lists.question_kinds import wording
from games.lists.supplied import supplied
from games.rules.notation import tidy
from games.titles.families.sealed.numbers import read_number, write_number
from games.titles.team_trivia.answers import accepted
from games.titles.team_trivia.marking import Verdict, verdict_on
from games.titles.team_trivia.terms import terms_of
from games.typesetting.lettering import unprintable

TRIVIA = supplied("trivia")["Family trivia"]
ESTIMATES = supplied("estimates")["Family estimates"]


def test_there_are_enough_and_none_is_asked_twice():
    categories = Counter(row["category"] for row in TRIVIA)
    assert len(categories) == 21
    assert sum(count >= 25 for count in categories.values()) >= 6
    assert min(categories.values()) >= 15
    assert len(ESTIMATES) >= 80
    assert len({wording(row) for row in TRIVIA + ESTIMATES}) == len(TRIVIA + ESTIMATES)


@pytest.mark.parametrize(("kind", "rows"), [("trivia", TRIVIA), ("estimates", ESTIMATES)])
def test_every_row_fits_its_columns_and_can_be_printed(kind, rows):
    for row in rows:
        extras = ("level", CHOICES) if kind == "trivia" else ()
        assert [name for name in row if name not in extras] == KINDS[kind].names
        assert row.get("level", "easy") in ("easy", "medium", "hard"), row
        assert not unprintable("".join(row.values()).replace("\n", " ")), row
        for column in KINDS[kind].columns:
            assert column.required <= len(row[column.name]) <= column.longest, row


def test_every_estimate_is_a_plain_decimal():
    assert all(write_number(read_number(row["answer"])) == row["answer"] for row in ESTIMATES)


@pytest.mark.slow
def test_each_question_takes_its_own_answers_and_no_other_questions():
    others = sorted({tidy(one) for row in TRIVIA[::3] for one in row["answer"].split(" / ")})
    also_right = set()
    for row in TRIVIA:
        question, answer = row["question"], row["answer"]
        own = answer.split(" / ")
        assert {verdict_on(question, answer, tidy(one)) for one in own} == {Verdict.RIGHT}, row
        # One question's "6" is another's "Six".
        its_own = list(map(terms_of, accepted(answer)))
        # Marking every pair takes minutes, and only a likeness can be mistaken.
        alike = process.extract(tidy(answer), others, scorer=fuzz.WRatio, limit=40)
        right = (one for one, _, _ in alike if verdict_on(question, answer, one) is Verdict.RIGHT)
        also_right |= {(answer, one) for one in right if terms_of(one) not in its_own}
    assert also_right == set()
