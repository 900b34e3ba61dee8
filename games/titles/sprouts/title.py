"""Sprouts, as the site sees it. Its lines are drawn freehand, so it is for paper only."""

from pathlib import Path

from games.drawing.picture import Picture
from games.rules import Options
from games.rules.chance import Chance
from games.rules.options import Number, Switch
from games.titles.sprouts import example
from games.titles.sprouts.sheet import DOTS, SHEETS, board, scatter
from games.titles.title import Title

_EXAMPLE = Number("example", "In a guide, moves of the example to show", 0, 0, len(example.MOVES))
_LIVES = Switch("lives", "In a guide, show the example’s lives")


def _figure(options: Options) -> Picture:
    if played := _EXAMPLE.of(options):
        return example.picture(played, counting=_LIVES.of(options))
    return board(scatter(DOTS.of(options), Chance("sprouts")))


SPROUTS = Title(
    key="sprouts",
    folder=Path(__file__).parent,
    blank=_figure,
    cover=example.picture,
    sheets=SHEETS,
    paper_options=(DOTS, _EXAMPLE, _LIVES),
)
