"""Paper soccer, as the site sees it."""

from pathlib import Path

from games.titles.paper_soccer.diagram import blank, diagram
from games.titles.paper_soccer.lesson import LESSON
from games.titles.paper_soccer.rules import RULES
from games.titles.paper_soccer.sheet import SHEETS
from games.titles.title import Play, Title

_SHOWCASE = "F8 F7 E7 D6 C7 D7 E7 D8 C7 B6 C5 D6 E5 F6 E7 E8 D9 C9 D8 E9 F10"
_ENGINE = "games.titles.paper_soccer.engine:ENGINE"

PAPER_SOCCER = Title(
    key="paper-soccer",
    folder=Path(__file__).parent,
    blank=blank,
    sheets=SHEETS,
    marks=("x", "o"),
    play=Play(RULES, diagram, _SHOWCASE, lesson=LESSON, engine=_ENGINE),
)
