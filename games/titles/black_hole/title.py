"""Black hole, as the site sees it."""

from pathlib import Path

from games.titles.black_hole.diagram import blank, diagram
from games.titles.black_hole.lesson import LESSON
from games.titles.black_hole.rules import RULES
from games.titles.black_hole.sheet import SHEETS
from games.titles.title import Play, Title

_SHOWCASE = "B3 C3 B2 C1 A4 D2 E1 B4 A2 D1 B5 A3 D3 B1 A5 C4 F1 A1 A6 E2"
_ENGINE = "games.titles.black_hole.engine:ENGINE"

BLACK_HOLE = Title(
    key="black-hole",
    folder=Path(__file__).parent,
    blank=blank,
    sheets=SHEETS,
    play=Play(RULES, diagram, _SHOWCASE, lesson=LESSON, engine=_ENGINE),
)
