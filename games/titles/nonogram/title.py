"""Nonogram, as the site sees it."""

from pathlib import Path

from games.titles.families.logic.title import puzzle_title
from games.titles.nonogram.puzzle import FirstNonogram, Nonogram
from games.titles.title import Variation

_PATTERN = Variation(
    "pattern",
    "A pattern in place of a picture",
    "There is nothing to guess from, and there are never two alike.",
    lambda options, chance: {**options, "pattern": True},
)

NONOGRAM = puzzle_title(
    "nonogram",
    Path(__file__).parent,
    Nonogram,
    "C4=SHADE",
    (2, 1, 4, 6),
    variations=(_PATTERN,),
    earlier=(FirstNonogram,),
)
