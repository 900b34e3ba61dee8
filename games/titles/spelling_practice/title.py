"""Spelling practice, as the site sees it."""

from pathlib import Path

from games.titles.families.practice.rules import marking
from games.titles.spelling_practice import words
from games.titles.spelling_practice.display import cover, panel
from games.titles.spelling_practice.rules import RULES
from games.titles.spelling_practice.sheet import SHEETS
from games.titles.title import HOW_HARD, Ask, Need, Play, Title

_SAMPLE = {"words": [{"word": word} for word in ("friend", "Monday", "don’t", "because")]}

SPELLING_PRACTICE = Title(
    key="spelling-practice",
    folder=Path(__file__).parent,
    cover=cover,
    sheets=SHEETS,
    needs=(
        Need(
            "words",
            "Words",
            fewest=1,
            most=400,
            usual="Spellings 7 to 8",
            spelt=True,
            by_age={0: "Spellings 5 to 6", 7: "Spellings 7 to 8", 9: "Spellings 9 to 11"},
        ),
    ),
    asks=(Ask(HOW_HARD, "How many letters are missing.", ("sheet", "gaps")),),
    left_out=words.left_out,
    for_a_list=lambda rows: {},
    play=Play(RULES, panel=panel, sample=_SAMPLE, marking=marking, again=words.again),
)
