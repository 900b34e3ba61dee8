"""Calcudoku, as the site sees it."""

from pathlib import Path

from games.titles.calcudoku.puzzle import Calcudoku
from games.titles.families.logic.title import puzzle_title
from games.titles.title import Variation


def _without(key: str, name: str, words: str) -> Variation:
    return Variation(f"no-{key}", name, words, lambda options, chance: {**options, key: False})


_SIGNS = (
    _without("divide", "Leave out ÷", "No dividing."),
    _without("times", "Leave out ×", "No multiplying."),
    _without("minus", "Leave out \N{MINUS SIGN}", "No taking away."),
    _without("plus", "Leave out +", "Large cages need + or ×, so + stays if both are left out."),
)

CALCUDOKU = puzzle_title("calcudoku", Path(__file__).parent, Calcudoku, "C4=3", variations=_SIGNS)
