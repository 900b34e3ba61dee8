"""SOS, as the site sees it."""

from pathlib import Path

from games.titles.families.either_mark.diagram import icon
from games.titles.sos.diagram import blank, diagram
from games.titles.sos.lesson import LESSON
from games.titles.sos.rules import RULES
from games.titles.sos.sheet import SHEETS
from games.titles.title import Play, Title

_SHOWCASE = "B5S C5O D5S E4O F3S A1S B2O C3S E1S F6O D2O A4O"

SOS = Title(
    key="sos",
    folder=Path(__file__).parent,
    blank=blank,
    sheets=SHEETS,
    # The usual badges are X and O, which would seem to say who owns a letter.
    marks=("solid", "hatch", "triangle", "star"),
    play=Play(
        RULES, diagram, _SHOWCASE, icon=icon, lesson=LESSON, engine="games.titles.sos.engine:ENGINE"
    ),
)
