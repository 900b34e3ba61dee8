"""A maze's cells and walls, before any way is cut. Each cell owns up to two of its walls."""

from collections.abc import Sequence
from functools import lru_cache
from math import tau
from typing import NamedTuple

from games.drawing import paths
from games.drawing.paths import Box, Point
from games.pictures import masks
from games.puzzles.squares import EDGE, Squares, Walled, pieces
from games.titles.families.outlines.outlines import SIDE, Outline, holds

OUTSIDE = "#"

_NARROWEST = 0.95
_BUTTON = 0.86


class Wall(NamedTuple):
    cell: int
    other: int
    bit: int
    """In the digit of its `cell`, which says whether it is open."""

    line: str


class Plan(NamedTuple):
    width: float
    height: float
    names: Sequence[str]
    boxes: Sequence[Box]
    walls: Sequence[Wall]
    rim: str
    start: int
    goal: int

    ends: tuple[Box, Box]
    """For the pictures at the start and the goal."""


def _picture_room(across: int) -> float:
    return 1.1 + 0.11 * across


@lru_cache(maxsize=64)
def flat(rows: tuple[str, ...]) -> Plan:
    """The way in is at the top of the first cell, and the way out under the last."""
    room = _picture_room(len(rows[0]))
    squares = Squares(len(rows[0]), len(rows), top=room + EDGE)
    board = Walled(squares, {n for n, char in enumerate("".join(rows)) if char == OUTSIDE})
    boxes, goal = [squares.box(cell) for cell in board.cells], len(board.cells) - 1
    walls, rim = [], []
    for place, (cell, (x, y, _, _)) in enumerate(zip(board.cells, boxes, strict=True)):
        for bit, way, line, is_a_door in (
            (1, (1, 0), paths.line((x + 1, y), (x + 1, y + 1)), False),
            (2, (0, 1), paths.line((x, y + 1), (x + 1, y + 1)), place == goal),
            (0, (-1, 0), paths.line((x, y), (x, y + 1)), False),
            (0, (0, -1), paths.line((x, y), (x + 1, y)), place == 0),
        ):
            if (other := squares.shifted(cell, *way)) is None or other not in board.place_at:
                rim += [] if is_a_door else [line]
            elif bit:
                walls.append(Wall(place, board.place_at[other], bit, line))
    width, height = squares.width + 2 * EDGE, squares.height + 2 * (room + EDGE)
    first, last = (max(0, min(width - room, boxes[n].centre[0] - room / 2)) for n in (0, goal))
    ends = Box(first, 0, room, room), Box(last, boxes[goal].y + 1 + EDGE, room, room)
    return Plan(width, height, board.names, boxes, walls, "".join(rim), 0, goal, ends)


def shaped(key: str, size: int) -> tuple[str, ...]:
    """Rows for `flat`: one of the library's pictures, without the empty lines round it."""
    rows = [row for row in masks.maze_mask(key, size) if "#" in row]
    left, right = min(row.index("#") for row in rows), max(row.rindex("#") for row in rows)
    return tuple(
        "".join("0" if one == "#" else OUTSIDE for one in row[left : right + 1]) for row in rows
    )


def first_shaped(outline: Outline, size: int) -> tuple[str, ...]:
    """The same for the first version: the largest piece of an outline."""
    squares = Squares(size, size, 0, 0)
    middles = (squares.box(cell).centre for cell in range(len(squares)))
    inside = (
        cell
        for cell, (x, y) in enumerate(middles)
        if holds(outline.corners, (x * SIDE / size, y * SIDE / size))
    )
    piece = max(pieces(inside, squares.beside), key=len)
    rows = squares.written("0" if cell in piece else OUTSIDE for cell in range(len(squares)))
    return tuple(row for row in rows if row.strip(OUTSIDE))


def ring_lengths(rings: int) -> list[int]:
    """From the middle, which is one cell, outwards."""
    lengths = [1, 8]
    while len(lengths) <= rings:
        is_roomy = tau * (len(lengths) + 0.5) / lengths[-1] >= 2 * _NARROWEST
        lengths.append(lengths[-1] * (1 + is_roomy))
    return lengths


@lru_cache(maxsize=16)
def circular(rings: int) -> Plan:
    """The way in is at the top, and the goal is the middle."""
    room, lengths, radius = _picture_room(2 * rings), ring_lengths(rings), rings + 1
    middle: Point = (radius + EDGE, radius + EDGE + room)
    names, boxes, walls = ["MIDDLE"], [_button(middle)], []
    for ring, length in enumerate(lengths[1:], 1):
        first, inner = len(names), lengths[ring - 1]
        for at in range(length):
            start, end = at / length, (at + 1) / length
            names.append(f"R{ring}-{at + 1}")
            boxes.append(_button(paths.around(middle, ring + 0.5, (start + end) / 2)))
            spoke = paths.line(*(paths.around(middle, far, end) for far in (ring, ring + 1)))
            inwards = first - inner + at * inner // length
            walls.append(Wall(first + at, first + (at + 1) % length, 1, spoke))
            walls.append(Wall(first + at, inwards, 2, paths.arc(middle, ring, start, end)))
    rim = paths.arc(middle, radius, 1 / lengths[-1], 0.5) + paths.arc(middle, radius, 0.5, 1)
    way_in = len(names) - lengths[-1]
    ends = Box(boxes[way_in].centre[0] - room / 2, 0, room, room), boxes[0].inset(-0.33)
    width = 2 * (radius + EDGE)
    return Plan(width, width + room, names, boxes, walls, rim, way_in, 0, ends)


def _button(middle: Point) -> Box:
    return Box(middle[0] - _BUTTON / 2, middle[1] - _BUTTON / 2, _BUTTON, _BUTTON)
