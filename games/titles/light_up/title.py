"""Light up, as the site sees it."""

from pathlib import Path

from games.titles.families.logic.title import puzzle_title
from games.titles.light_up.puzzle import LightUp

LIGHT_UP = puzzle_title("light-up", Path(__file__).parent, LightUp, "C4=LAMP")
