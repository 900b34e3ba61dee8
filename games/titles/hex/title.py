"""Hex, as the site sees it."""

from pathlib import Path

from games.titles.families.hexagons.swap import SWAP_VARIATION
from games.titles.hex.diagram import blank, diagram
from games.titles.hex.lesson import LESSON
from games.titles.hex.rules import RULES
from games.titles.hex.sheet import SHEETS
from games.titles.title import Play, Title

_SHOWCASE = "D4 D6 E6 E5 D5 C4 C3 B2 C2 F6 E7 B3 B5 C5"

HEX = Title(
    key="hex",
    folder=Path(__file__).parent,
    blank=blank,
    sheets=SHEETS,
    marks=("x", "o"),
    variations=(SWAP_VARIATION,),
    play=Play(RULES, diagram, _SHOWCASE, lesson=LESSON, engine="games.titles.hex.engine:ENGINE"),
)
