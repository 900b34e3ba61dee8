"""Order and chaos, as the site sees it."""

from pathlib import Path

from games.titles.families.either_mark.diagram import icon
from games.titles.order_and_chaos.diagram import blank, diagram, panel
from games.titles.order_and_chaos.lesson import LESSON
from games.titles.order_and_chaos.rules import RULES
from games.titles.order_and_chaos.sheet import SHEETS
from games.titles.title import Play, Title

ORDER_AND_CHAOS = Title(
    key="order-and-chaos",
    folder=Path(__file__).parent,
    blank=blank,
    sheets=SHEETS,
    # The usual badges are X and O, which would seem to say who owns a letter.
    marks=("solid", "hatch"),
    play=Play(
        RULES,
        diagram,
        showcase="C3X D4O D3X E3O C4X C5O B5O E2X D5O E5X B2X C2O A6X F4O",
        panel=panel,
        icon=icon,
        lesson=LESSON,
        engine="games.titles.order_and_chaos.engine:ENGINE",
    ),
)
