"""Five letters, as the site sees it."""

from pathlib import Path

from games.drawing.picture import Picture
from games.titles.five_letters.diagram import boast, diagram, rows_picture
from games.titles.five_letters.rules import RULES
from games.titles.five_letters.sheet import SHEETS
from games.titles.five_letters.words import marked
from games.titles.title import Play, Title


def _cover() -> Picture:
    return rows_picture([marked(guess, "PAPER") for guess in ("TRAIN", "LASER", "APPLE", "PAPER")])


FIVE_LETTERS = Title(
    key="five-letters",
    folder=Path(__file__).parent,
    cover=_cover,
    sheets=SHEETS,
    play=Play(RULES, diagram, boast=boast),
)
