"""Team trivia, as the site sees it."""

from pathlib import Path

from games.titles.families.sealed.lists import ALL_IN_ORDER
from games.titles.families.sums import sums
from games.titles.team_trivia.display import cover, panel, slide
from games.titles.team_trivia.quiz import OF_SUMS, unasked
from games.titles.team_trivia.results import marking
from games.titles.team_trivia.rules import RULES
from games.titles.team_trivia.sheet import SHEETS
from games.titles.team_trivia.solo import SOLO
from games.titles.title import Need, Play, Title

_SAMPLE = {
    "trivia": [{"question": "What is a baby goat called?", "answer": "A kid", "category": "Farms"}],
    "estimates": [
        {"question": "How many hours are there in two weeks?", "answer": "336", "unit": "hours"}
    ],
}

TEAM_TRIVIA = Title(
    key="team-trivia",
    folder=Path(__file__).parent,
    cover=cover,
    sheets=(*SHEETS, SOLO),
    needs=(
        Need(
            "trivia",
            "Questions",
            fewest=1,
            most=200,
            usual="Family trivia",
            when=lambda options: not OF_SUMS.of(options),
            by_age={
                0: "Trivia for children",
                10: "Family trivia",
                16: "Trivia for adults",
                75: "The 1960s",
            },
        ),
        Need("estimates", "Tie-break questions", fewest=0, most=12, usual="Family estimates"),
    ),
    asks=sums.asks("board", "sums"),
    subject=lambda options: sums.topic_name(options) if OF_SUMS.of(options) else "",
    variations=(ALL_IN_ORDER,),
    for_a_list=lambda rows: {ALL_IN_ORDER.key: "1"},
    unasked=unasked,
    play=Play(RULES, panel=panel, sample=_SAMPLE, marking=marking, slide=slide),
)
