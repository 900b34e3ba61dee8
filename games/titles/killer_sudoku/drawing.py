"""Dotted cages, each with a gap in its corner for the total."""

from collections.abc import Iterator, Mapping, Sequence

from games.drawing import paths
from games.drawing.paths import Box, Point
from games.drawing.picture import Label, Path, Picture, Role, Shape
from games.puzzles.puzzle import PEN
from games.puzzles.squares import Squares
from games.titles.killer_sudoku.board import Cage

TOTAL_ROOM = 0.36
"""Print may enlarge a total to this, so that a large-print board and its rules share a page."""

_TOTAL_SIZE = 0.3
_INSET = 0.1
_DASH, _PITCH = 0.07, 0.16
_TOTAL_AT = (0.08, 0.2)
_FIGURE_WIDTH = 0.18
_BELOW_THE_TOTAL = 0.42

Step = tuple[int, int]


def caged(squares: Squares, cages: Sequence[Cage]) -> list[Shape]:
    dots = "".join(_dotted(*side) for cage in cages for side in sides(squares, cage))
    totals = []
    for cage in cages:
        box = squares.box(cage.cells[0])
        at = (box.x + _TOTAL_AT[0], box.y + _TOTAL_AT[1])
        totals.append(Label(str(cage.total), at, _TOTAL_SIZE, "start", strong=True))
    return [Path(Role.FINE_PEN, dots), *totals]


def digit(value: int, box: Box, is_given: bool = False) -> Label:
    """A little low, to stay clear of a total."""
    x, y = box.centre
    seat = None if is_given else PEN
    return Label(str(value), (x + 0.02, y + 0.09), 0.56, strong=is_given, seat=seat)


def sides(squares: Squares, cage: Cage) -> Iterator[tuple[Point, Point]]:
    """The straight stretches of its outline, each running right or down."""
    for cell in cage.cells:
        for along, outs in (((1, 0), ((0, -1), (0, 1))), ((0, 1), ((-1, 0), (1, 0)))):
            for out in outs:
                if side := _side_from(squares, cage, cell, along, out):
                    yield side


def _side_from(
    squares: Squares, cage: Cage, cell: int, along: Step, out: Step
) -> tuple[Point, Point] | None:
    """The side that faces `out`, if one starts at this square."""

    def has(steps: int, outwards: int = 0) -> bool:
        right, down = (along[axis] * steps + out[axis] * outwards for axis in (0, 1))
        return squares.shifted(cell, right, down) in cage.cells

    def is_edge(steps: int) -> bool:
        return has(steps) and not has(steps, 1)

    def point(distance: float) -> Point:
        x, y = squares.box(cell).centre
        forward, aside = distance - 0.5, 0.5 - _INSET
        return x + along[0] * forward + out[0] * aside, y + along[1] * forward + out[1] * aside

    if not is_edge(0) or is_edge(-1):
        return None
    length = 1
    while is_edge(length):
        length += 1
    # At an inner corner it runs on into the next square, to meet the side that turns there.
    start = -_INSET if has(-1) else _INSET
    end = length + _INSET if has(length) else length - _INSET
    if cell == cage.cells[0] and out == (0, -1):
        start = _TOTAL_AT[0] + _FIGURE_WIDTH * len(str(cage.total)) + _INSET
    elif cell == cage.cells[0] and out == (-1, 0):
        start = _BELOW_THE_TOTAL
    return point(start), point(end)


def _dotted(start: Point, end: Point) -> str:
    """Spaced so that both ends have a dash. Relative moves keep a board's thousand dashes light."""
    across, down = end[0] - start[0], end[1] - start[1]
    length = max(across, down) - _DASH
    gaps = round(length / _PITCH)
    dash, gap = paths.units(_DASH), paths.units(length / gaps - _DASH)
    stroke, move = (f"h{dash}", f"m{gap} 0") if across > down else (f"v{dash}", f"m0 {gap}")
    return paths.line(start) + move.join([stroke] * (gaps + 1))


def card() -> Picture:
    """One box, since a whole board's dots would be lost on a card."""
    return _one_box({5: 9})


def solved_box() -> Picture:
    return _one_box(dict(enumerate((1, 4, 8, 2, 6, 9, 7, 3, 5))))


def _one_box(digits: Mapping[int, int]) -> Picture:
    squares = Squares(3, 3)
    cages = (Cage((0, 1, 3), 7), Cage((2, 5), 17), Cage((4, 6, 7, 8), 21))
    written = (digit(value, squares.box(cell)) for cell, value in digits.items())
    paper = squares.paper((*squares.lines(), *caged(squares, cages), *written))
    description = "Cages of 7, 17 and 21."
    return Picture(paper.width, paper.height, tuple(paper.shapes), description, (), TOTAL_ROOM)
