"""Match up, as the site sees it."""

from dataclasses import replace
from pathlib import Path

from games.pictures.casting import THEME
from games.titles.families.logic.title import puzzle_title
from games.titles.families.sums import sums
from games.titles.match_up.columns import cover
from games.titles.match_up.making import USES
from games.titles.match_up.puzzle import MatchUp
from games.titles.title import Ask

_TITLE = puzzle_title(
    "match-up",
    Path(__file__).parent,
    MatchUp,
    "P1=2",
    (1,),
    asks=(Ask(THEME, shown_with=("board", *USES)), *sums.asks("board", "sums")),
)

MATCH_UP = replace(_TITLE, cover=cover)
