"""Right, wrong and near. The examples in marking.csv are model-labelled."""

import csv
from pathlib import Path

import pytest

from games.rules import IllegalMove
from games.rules.notation import tidy
from games.titles.registry import TITLES
from games.titles.team_trivia.marking import verdict_on

with Path(__file__).with_name("marking.csv").open(encoding="utf-8") as file:
    CASES = [tuple(row) for row in csv.reader(file)][1:]


def asked(edition=2, **row):
    content = {"trivia": [{"question": "Which?", "category": "", **row}]}
    return TITLES["team-trivia"].play.start({}, 4, "seed", content, edition=edition).play("NEXT")


@pytest.mark.parametrize(("answer", "given", "verdict"), CASES)
def test_an_answer_gets_its_verdict(answer, given, verdict):
    game = asked(answer=answer).play(f"SAY {given}", 2).play("REVEAL")
    view = game.view(None)
    got = "right" if view.marks[2] else "near" if view.queries else "wrong"
    assert got in verdict.split(" or ")


@pytest.mark.parametrize(
    ("question", "answer", "given", "verdict"),
    [
        ("Which vitamin is in oranges?", "Vitamin C", "C", "RIGHT"),
        ("Name its colours from left to right.", "Blue, white and red", "red white blue", "NEAR"),
        ("How do you spell it?", "Giraffe", "jiraffe", "NEAR"),
        ("At how many degrees Celsius?", "100", "100 F", "NEAR"),
    ],
)
def test_the_question_bears_on_the_verdict(question, answer, given, verdict):
    assert verdict_on(question, answer, tidy(given)).name == verdict


def test_a_near_answer_is_flagged_and_accepted_in_one_tap():
    game = asked(answer="William Shakespeare").play("shakespeare", 2).play("REVEAL")
    (accept,) = (button for button in game.prompt(1).buttons if button.flagged)
    game = game.play(game.prompt(1, (accept.press,)).move)
    assert (accept.about, game.view(None).totals[2], game.view(None).queries) == (2, 1, {})


def test_a_match_of_the_first_edition_keeps_its_marks():
    for edition, marks in ((1, {2: 1, 3: 0}), (2, {2: 0, 3: 1})):
        game = asked(edition, answer="Vitamin C / George III")
        game = game.play("vitamin a", 2).play("george 3", 3).play("REVEAL")
        assert game.view(None).marks == {**marks, 4: 0}


def test_choices_are_buttons_and_are_marked_exactly():
    game = asked(answer="C#", choices="C\nC#\nC++")
    buttons = game.prompt(2).buttons
    assert [button.label for button in buttons] == ["A: C", "B: C#", "C: C++", "Pass"]
    with pytest.raises(IllegalMove, match="Choose A, B or C"):
        game.play("java", 2)
    for seat, button in zip((2, 3, 4), buttons, strict=False):
        game = game.play(game.prompt(seat, (button.press,)).move, seat)
    assert game.play("REVEAL").view(None).marks == {2: 0, 3: 1, 4: 0}


@pytest.mark.parametrize(
    ("unit", "given", "guess"),
    [
        ("km", "150 million km", "150000000"),
        ("km", "40,000 kilometres", "40000"),
        ("kilometres", "1.5million KM", "1500000"),
        ("km", "40k", "40000"),
        ("km", "two million kilometers", "2000000"),
        ("°C", "\u221240 degrees", "-40"),
        ("pounds", "£2.50", "2.5"),
        ("", "88 keys", "88"),
        ("km", "150 m", None),
        ("km", "25,000 miles", None),
        ("km", "5 or 6", None),
    ],
)
def test_a_guess_takes_its_own_unit_and_no_other(unit, given, guess):
    content = {"estimates": [{"question": "How many keys?", "answer": "1", "unit": unit}]}
    game = TITLES["closest-guess"].play.start({}, 3, "seed", content).play("NEXT")
    if guess is None:
        with pytest.raises(IllegalMove, match="not a number of km"):
            game.play(given, 2)
    else:
        assert game.play(given, 2).view(2).answers == {2: guess}
