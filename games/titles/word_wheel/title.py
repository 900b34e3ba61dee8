"""Word wheel, as the site sees it."""

from functools import partial
from pathlib import Path

from games.titles.title import Play, Title
from games.titles.word_wheel.diagram import boast, diagram, panel, wheel_picture
from games.titles.word_wheel.rules import RULES
from games.titles.word_wheel.sheet import SHEETS

WORD_WHEEL = Title(
    key="word-wheel",
    folder=Path(__file__).parent,
    cover=partial(wheel_picture, "E", "TOLACHOC"),
    sheets=SHEETS,
    play=Play(RULES, diagram, panel=panel, boast=boast),
)
