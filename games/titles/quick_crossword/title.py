"""Quick crossword, as the site sees it."""

from pathlib import Path

from games.drawing.picture import Picture
from games.titles.families.newspaper.title import card_of, newspaper_title
from games.titles.quick_crossword.puzzle import QuickCrossword
from games.titles.quick_crossword.sheet import clues


def _cover() -> Picture:
    data = {
        "rows": [".....", ".#.#.", ".....", ".#.#.", "....."],
        "across": [{"number": number, "clue": ""} for number in (1, 4, 5)],
        "down": [{"number": number, "clue": ""} for number in (1, 2, 3)],
    }
    return card_of(QuickCrossword(data), "........QUICK........")


QUICK_CROSSWORD = newspaper_title(
    "quick-crossword", Path(__file__).parent, QuickCrossword, clues, "1-ACROSS=OTTER", _cover
)
