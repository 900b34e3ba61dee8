"""Domineering, as the site sees it."""

from dataclasses import replace
from pathlib import Path

from games.titles.domineering.lesson import LESSON
from games.titles.domineering.rules import RULES
from games.titles.domineering.sheet import SHEETS, blank
from games.titles.families.pieces.diagram import diagram
from games.titles.families.pieces.sheet import BLOCKED
from games.titles.title import Play, Title

_SHOWCASE = "B4-B5 D4-E4 D1-D2 A2-B2 C2-C3 D5-E5 A3-A4"
_ENGINE = "games.titles.domineering.engine:ENGINE"

DOMINEERING = Title(
    key="domineering",
    folder=Path(__file__).parent,
    blank=blank,
    sheets=SHEETS,
    marks=("solid", "hatch"),
    variations=(replace(BLOCKED, help="A different board each time. Swap sides to keep it fair."),),
    play=Play(RULES, diagram, _SHOWCASE, lesson=LESSON, engine=_ENGINE),
)
