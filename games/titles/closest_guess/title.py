"""Closest guess, as the site sees it."""

from pathlib import Path

from games.titles.closest_guess.display import cover, panel
from games.titles.closest_guess.rules import MOST_QUESTIONS, RULES, unasked
from games.titles.closest_guess.sheet import SHEETS
from games.titles.families.sealed.lists import ALL_IN_ORDER
from games.titles.title import Need, Play, Title

_SAMPLE = {
    "estimates": [
        {"question": "How many hours are there in two weeks?", "answer": "336", "unit": "hours"}
    ]
}

CLOSEST_GUESS = Title(
    key="closest-guess",
    folder=Path(__file__).parent,
    cover=cover,
    sheets=SHEETS,
    # More than one game needs, since playing again draws from the same copy.
    needs=(Need("estimates", "Questions", 1, 6 * MOST_QUESTIONS, usual="Family estimates"),),
    variations=(ALL_IN_ORDER,),
    for_a_list=lambda rows: {ALL_IN_ORDER.key: "1"},
    unasked=unasked,
    play=Play(RULES, panel=panel, sample=_SAMPLE),
)
