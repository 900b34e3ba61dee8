"""The Cram computer player."""

from games.engines.placement_play import Reach
from games.titles.cram.rules import KIT
from games.titles.families.pieces.engine import PieceEngine

REACH = Reach(ending=10, horizon=52)
"""Ten dominoes fit about four moves from the end, and 49 on an empty 5x6 board."""

ENGINE = PieceEngine(KIT, REACH, usual_sides=(5, 7))
