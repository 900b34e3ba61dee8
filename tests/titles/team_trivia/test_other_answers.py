"""A different answer never scores, however like the right one it looks."""

import pytest

from games.titles.families.sealed.estimates import accept_guess
from games.titles.families.sealed.rounds import Card
from games.titles.team_trivia.marking import Verdict, verdict_on

RIGHT = Verdict.RIGHT


@pytest.mark.parametrize(
    ("question", "answer", "right", "other"),
    [
        ("Which country is south of North Korea?", "South Korea", "south korea", "North Korea"),
        ("Which state is west of Virginia?", "West Virginia", "westvirginia", "Virginia"),
        ("Which city gave New York its name?", "York", "york", "New York"),
        ("What is left?", "-£5", "-£5", "£5"),
        ("Solve it", "x=-3", "x = -3", "x=3"),
        ("Two less than x?", "x-2", "x - 2", "x/2"),
        ("Which key?", "A minor", "a minor", "minor"),
        ("How cold?", "–5", "-5", "5"),
        ("When did Vesuvius erupt?", "79", "seventy nine", "79 BC"),
        ("How many?", "2", "two", "2 thirds"),
        ("How many?", "3", "3 bears", "3k"),
        ("What share?", "0.5", "1/2", "0.5%"),
        ("What area?", "4π", "4 π", "4"),
        ("How many?", "10⁸", "10^8", "108"),
        ("How long is a football match?", "90", "ninety", "90 hours"),
        ("Where is it?", "(3, 4)", "3, 4", "(4, 3)"),
        ("Rank them by size", "Mars, Earth, Sun", "mars and earth and sun", "Sun, Earth, Mars"),
        ("Simplify 2/4", "1/2", "1/2", "2/4"),
        ("What is 14 in Roman numerals?", "XIV", "xiv", "14"),
        ("Which film is the sequel to Alien?", "Aliens", "aliens", "Alien"),
    ],
)
def test_only_the_same_answer_scores(question, answer, right, other):
    assert verdict_on(question, answer, other.upper()) != RIGHT
    assert verdict_on(question, answer, right.upper()) == RIGHT


@pytest.mark.parametrize("unit", ["million", "million people"])
@pytest.mark.parametrize("guess", ["67", "67 MILLION"])
def test_a_guess_in_millions_is_counted_in_millions(unit, guess):
    assert accept_guess(Card("How many live there?", unit=unit), guess) == "67"
