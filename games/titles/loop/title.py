"""Loop, as the site sees it."""

from pathlib import Path

from games.titles.families.logic.title import puzzle_title
from games.titles.loop.puzzle import Loop

LOOP = puzzle_title("loop", Path(__file__).parent, Loop, "A1-B1=LINE")
