"""Finds unbroken lines of one player's marks."""

from collections.abc import Iterable, Mapping

from games.rules import Seat
from games.rules.grid import Cell, Grid
from games.rules.wording import listed

Line = tuple[Cell, ...]
Direction = tuple[int, int]

DIAGONALS = ((1, 1), (1, -1))
DIRECTIONS = ((1, 0), (0, 1), *DIAGONALS)

LENGTHS = {3: "three", 4: "four", 5: "five", 6: "six", 7: "seven", 8: "eight", 9: "nine"}
"""The longest is a line of five made by joining two lines of four."""


def lines_through(
    marks: Mapping[Cell, Seat],
    cell: Cell,
    seat: Seat,
    length: int,
    directions: Iterable[Direction] = DIRECTIONS,
) -> tuple[Line, ...]:
    """The lines of at least this length that the seat would have with a mark on this square."""
    lines = []
    for across, up in directions:
        line = [cell]
        while marks.get(before := line[0].shifted(-across, -up)) == seat:
            line.insert(0, before)
        while marks.get(after := line[-1].shifted(across, up)) == seat:
            line.append(after)
        if len(line) >= length:
            lines.append(tuple(line))
    return tuple(lines)


def runs_in(grid: Grid, length: int) -> list[Line]:
    """Every straight run of exactly this many squares."""
    return [
        tuple(cell.shifted(across * step, up * step) for step in range(length))
        for cell in grid
        for across, up in DIRECTIONS
        if cell.shifted(across * (length - 1), up * (length - 1)) in grid
    ]


def announce(lines: Iterable[Line]) -> str:
    """Says why the game was won."""
    return " ".join(f"{LENGTHS[len(line)].title()} in a row: {listed(line)}." for line in lines)


def prospects(
    grid: Grid, marks: Mapping[Cell, Seat], length: int, square: Cell, seat: Seat
) -> tuple[list[int], list[int]]:
    """For the seat and then its rival, how many marks each unspoilt run through the square has."""
    runs = [[marks.get(cell) for cell in run] for run in runs_in(grid, length) if square in run]
    ours = [run.count(seat) for run in runs if 3 - seat not in run]
    return ours, [run.count(3 - seat) for run in runs if seat not in run]
