"""Y, as the site sees it."""

from pathlib import Path

from games.titles.families.hexagons.swap import SWAP_VARIATION
from games.titles.title import Play, Title
from games.titles.y.diagram import blank, diagram
from games.titles.y.lesson import LESSON
from games.titles.y.rules import RULES
from games.titles.y.sheet import SHEETS

_SHOWCASE = "C3 B4 C4 D2 C2 D1 C1 B3 B2 A3"

Y = Title(
    key="y",
    folder=Path(__file__).parent,
    blank=blank,
    sheets=SHEETS,
    marks=("x", "o"),
    variations=(SWAP_VARIATION,),
    play=Play(RULES, diagram, _SHOWCASE, lesson=LESSON, engine="games.titles.y.engine:ENGINE"),
)
