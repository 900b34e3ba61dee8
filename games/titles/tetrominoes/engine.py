"""The Tetrominoes computer player."""

from games.engines.placement_play import Reach
from games.titles.families.pieces.engine import PieceEngine
from games.titles.tetrominoes.shapes import KIT

REACH = Reach(ending=60, horizon=600)
"""Sixty pieces fit about four moves from the end, and 600 on an empty 7x7 board or so."""

ENGINE = PieceEngine(KIT, REACH, usual_sides=(8, 9, 10))
