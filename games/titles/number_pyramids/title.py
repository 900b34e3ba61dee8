"""Number pyramids, as the site sees it."""

from pathlib import Path

from games.titles.families.logic.title import puzzle_title
from games.titles.number_pyramids.puzzle import NumberPyramid

NUMBER_PYRAMIDS = puzzle_title(
    "number-pyramids", Path(__file__).parent, NumberPyramid, "B2=12", (6, 1, 2, 4)
)
