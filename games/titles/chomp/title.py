"""Chomp, as the site sees it."""

from pathlib import Path

from games.titles.chomp.diagram import blank, diagram
from games.titles.chomp.lesson import LESSON
from games.titles.chomp.rules import RULES
from games.titles.chomp.sheet import SHEETS
from games.titles.title import Play, Title

CHOMP = Title(
    key="chomp",
    folder=Path(__file__).parent,
    blank=blank,
    sheets=SHEETS,
    marks=("solid", "hatch"),
    play=Play(RULES, diagram, "D2 B3", lesson=LESSON, engine="games.titles.chomp.engine:ENGINE"),
)
