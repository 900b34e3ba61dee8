"""Nine-board, as the site sees it."""

from pathlib import Path

from games.titles.nine_board.diagram import blank, diagram
from games.titles.nine_board.lesson import LESSON
from games.titles.nine_board.rules import RULES
from games.titles.nine_board.sheet import SHEETS
from games.titles.title import Play, Title

_SHOWCASE = "D2 B5 E5 F6 H9 D9 B7 E1 F2 G6 A7 A2 C4 H2 F4 H1 E2 D6 C7 H3 F9 H7 G7 B1 G8 A5 A4"

NINE_BOARD = Title(
    key="nine-board",
    folder=Path(__file__).parent,
    blank=blank,
    sheets=SHEETS,
    marks=("x", "o"),
    play=Play(
        RULES, diagram, _SHOWCASE, lesson=LESSON, engine="games.titles.nine_board.engine:ENGINE"
    ),
)
