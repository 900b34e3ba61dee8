"""Pig, as the site sees it."""

from pathlib import Path

from games.drawing.picture import Picture, Scene
from games.titles.families.dice.cup import WITH_REAL_DICE
from games.titles.families.dice.faces import icon
from games.titles.pig.diagram import diagram
from games.titles.pig.rules import RULES, PigState
from games.titles.pig.sheet import SHEETS
from games.titles.title import Play, Title


def _cover() -> Picture:
    return diagram(PigState(100, False, (48, 71, 35, 60), run=(4, 3, 5, 6)), Scene(), PIG.names)


PIG = Title(
    key="pig",
    folder=Path(__file__).parent,
    cover=_cover,
    sheets=SHEETS,
    variations=(WITH_REAL_DICE,),
    play=Play(RULES, diagram, icon=icon, undo=True, engine="games.titles.pig.engine:ENGINE"),
)
