"""Dots and boxes, as the site sees it."""

from pathlib import Path

from games.titles.dots_and_boxes.diagram import blank, diagram
from games.titles.dots_and_boxes.lesson import LESSON
from games.titles.dots_and_boxes.rules import RULES
from games.titles.dots_and_boxes.sheet import SHEETS
from games.titles.title import Play, Title

_SHOWCASE = (
    "A1-B1 A1-A2 A2-B2 B1-B2 C3-D3 C4-D4 C3-C4 D3-D4 A4-A5 A5-B5 B5-C5 D1-E1 E1-E2 B2-B3 "
    "B1-C1 E4-E5 D5-E5 C1-C2 B2-C2 A3-A4"
)

DOTS_AND_BOXES = Title(
    key="dots-and-boxes",
    folder=Path(__file__).parent,
    blank=blank,
    sheets=SHEETS,
    marks=("x", "o", "triangle", "star"),
    play=Play(
        RULES, diagram, _SHOWCASE, lesson=LESSON, engine="games.titles.dots_and_boxes.engine:ENGINE"
    ),
)
