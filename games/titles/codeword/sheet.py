"""Under the grid: a box for each number's letter, an alphabet to cross off, and the rules."""

import math

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Label, Path, Picture, Role, Shape
from games.puzzles.squares import EDGE
from games.titles.blocks import Block, Figure, Order, Text, how_to_play
from games.titles.codeword.puzzle import Codeword
from games.titles.families.spelling.letters import LATIN

_ACROSS = 13
_BOX_MM = 9.5


def aids(puzzle: Codeword, order: Order) -> list[Block]:
    """Large print leaves out the rules, so that its grid and boxes share a page."""
    left = " ".join(letter for letter in LATIN if letter not in puzzle.given.values())
    boxes = Figure(_boxes(puzzle), _BOX_MM)
    if order.large:
        return [boxes, Text(f"The same number is always the same letter.\n{left}")]
    return [boxes, Text(f"Letters to cross off: {left}"), *how_to_play(order)]


def _boxes(puzzle: Codeword) -> Picture:
    codes = sorted(set(puzzle.codes))
    down = math.ceil(len(codes) / _ACROSS)
    across = math.ceil(len(codes) / down)
    boxes = [Box(EDGE + at % across, EDGE + at // across, 1, 1) for at in range(len(codes))]
    outlines = "".join(map(paths.rectangle, boxes))
    shapes: list[Shape] = [Path(Role.GROUND, outlines), Path(Role.FRAME, outlines)]
    for code, (x, y, _, _) in zip(codes, boxes, strict=True):
        shapes.append(Label(str(code), (x + 0.07, y + 0.24), 0.3, "start"))
        if letter := puzzle.given.get(code):
            shapes.append(Label(letter, (x + 0.6, y + 0.66), 0.6, strong=True))
    given = " ".join(f"{code} is {letter}." for code, letter in puzzle.given.items())
    description = f"A box for the letter of each of {len(codes)} numbers. {given}"
    return Picture(across + 2 * EDGE, down + 2 * EDGE, tuple(shapes), description, text_room=0.47)
