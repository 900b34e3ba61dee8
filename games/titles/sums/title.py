"""Sums, as the site sees it."""

from pathlib import Path

from games.titles.families.practice.rules import marking
from games.titles.families.sums import sums
from games.titles.sums.choosing import CLOCK, again
from games.titles.sums.display import cover, panel
from games.titles.sums.rules import RULES, SECONDS
from games.titles.sums.sheet import SHEETS
from games.titles.title import HOW_HARD, Ask, Play, Title, switched_on

SUMS = Title(
    key="sums",
    folder=Path(__file__).parent,
    cover=cover,
    sheets=SHEETS,
    asks=(*sums.asks(), Ask(HOW_HARD, "Easy has the smaller numbers, and hard has the larger.")),
    variations=(
        switched_on(
            CLOCK, f"A screen counts {SECONDS} seconds for each. Late answers still count."
        ),
    ),
    subject=sums.topic_name,
    play=Play(RULES, panel=panel, marking=marking, again=again),
)
