"""A panel for each word, with its clue. Up to 15 share one page, and more run on."""

import math
from collections.abc import Sequence

from games.drawing.picture import Picture
from games.titles.blocks import Beside, Block, Figure, Order, Sheet, Stack, Text, how_to_play
from games.titles.families.lettered.words import spelt_in
from games.titles.families.spelling.small_letters import SMALL
from games.titles.word_scramble import drawing
from games.titles.word_scramble.drawing import Scramble
from games.titles.word_scramble.puzzle import WordScramble

_WIDTH_MM, _HEIGHT_MM = 185, 188
"""Of the room for the panels, on the narrower paper and on the shorter."""

_FRAME_MM, _GUTTER_MM, _GAP_MM, _CLUE_MM = 6, 5, 3, 7
_LEAST_SQUARE_MM, _LEAST_LARGE_SQUARE_MM, _MOST_SQUARE_MM = 6.8, 8.8, 13
_MOST_FRAMED, _MOST_ROWS = 10, 8
_MARGIN = 0.06


def present(puzzle: WordScramble, answer: Sequence[int], order: Order) -> Sheet:
    words = puzzle.scrambles
    framed = len(words) <= _MOST_FRAMED
    widest = max(one.width for one in words) + 2 * _MARGIN
    half = (_WIDTH_MM - _GUTTER_MM) / 2 - _FRAME_MM * framed
    least = _LEAST_LARGE_SQUARE_MM if order.large else _LEAST_SQUARE_MM
    across = 2 if len(words) > 4 and half / widest >= least else 1
    width = half if across == 2 else _WIDTH_MM - _FRAME_MM * framed
    square, height = min(_MOST_SQUARE_MM, width / widest), 0.0
    if not order.large:
        rows = min(math.ceil(len(words) / across), _MOST_ROWS)
        clue = _CLUE_MM * any(one.clue for one in words)
        tall = _HEIGHT_MM / rows - _GAP_MM - _FRAME_MM * framed - clue
        square = min(square, max(least, tall / (drawing.HEIGHT + _MARGIN)))
        height = min(tall / square, 2 * drawing.HEIGHT)

    def panel(word: Scramble) -> Block:
        figure = Figure(_picture(word, width / square, height), square)
        return Stack((figure, *([Text(word.clue)] if word.clue else ())), framed)

    panels = [panel(word) for word in words]
    steps = how_to_play(order)
    # Large print may run on, and would leave the steps alone on its last page.
    above = (Stack(steps),) if steps and order.large else ()
    if steps and not above:
        panels.append(Stack(steps))
    lines = (tuple(panels[at : at + across]) for at in range(0, len(panels), across))
    blocks = tuple(Beside(line) if line[1:] else line[0] for line in lines)
    hidden = tuple(puzzle.letters_in(run, answer) for run in puzzle.runs)
    return Sheet((*above, *blocks), (_key(puzzle, answer, order),), words=hidden)


def _picture(word: Scramble, width: float, height: float) -> Picture:
    """All are of one size, so that they line up."""
    height = max(height, drawing.HEIGHT + _MARGIN)
    corner = _MARGIN, (height - drawing.HEIGHT - _MARGIN) * 0.7
    shapes = drawing.shapes([(word, corner)])
    given = " ".join("blank" if one == "." else one for one in word.given)
    description = f"Word {word.number}: {word.spelt_out}. Its squares: {given}."
    return Picture(width, height, shapes, description, text_room=drawing.TEXT_ROOM)


def _key(puzzle: WordScramble, answer: Sequence[int], order: Order) -> str:
    spelt = spelt_in(order.content, SMALL.of(order.options))
    lines = []
    for run in puzzle.runs:
        right = map(puzzle.shown, puzzle.right_words(run, answer))
        word, *others = (spelt.get(one, one) for one in right)
        also = f" (or {', '.join(others)})" if others else ""
        lines.append(f"{run.number}.\N{NO-BREAK SPACE}{word}{also}")
    return " · ".join(lines)
