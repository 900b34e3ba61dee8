"""The lines of five that Order can still hope for, and what a move does to them."""

from collections import defaultdict
from typing import NamedTuple

from games.rules.grid import Cell, Grid
from games.titles.families.either_mark.rules import Move
from games.titles.families.lines.lines import Line, runs_in

GRID = Grid(6, 6)
OTHER = {"X": "O", "O": "X"}

_WORTH = (100_000, 500, 27, 9, 3, 1)
"""Of a five, by how many gaps it has."""


class Five(NamedTuple):
    letter: str
    line: Line
    gaps: Line

    sixth: Cell | None
    """The square that would make the line too long, for as long as it is empty."""


def _sixth(line: Line) -> Cell | None:
    across, up = line[1].column - line[0].column, line[1].row - line[0].row
    ends = (line[0].shifted(-across, -up), line[-1].shifted(across, up))
    return next((cell for cell in ends if cell in GRID), None)


EVERY_FIVE = tuple(
    Five(letter, line, line, _sixth(line)) for line in runs_in(GRID, 5) for letter in OTHER
)


def after(fives: tuple[Five, ...], move: Move) -> tuple[Five, ...]:
    """The other letter in a gap spoils a five, and so does its own letter in the sixth square."""
    cell, letter = move
    left = []
    for five in fives:
        if cell in five.gaps:
            if letter == five.letter:
                gaps = tuple(gap for gap in five.gaps if gap != cell)
                left.append(Five(letter, five.line, gaps, five.sixth))
        elif cell != five.sixth:
            left.append(five)
        elif letter != five.letter:
            left.append(five._replace(sixth=None))
    return tuple(left)


def ranked(fives: tuple[Five, ...], building: bool) -> list[Move]:
    """The moves that touch a five: first those that do most to build them, or to spoil them."""
    gains: dict[tuple[Cell, str], int] = defaultdict(int)
    for letter, _, gaps, sixth in fives:
        # A lone four is blocked at once, so it is worth less to Order than Chaos must fear it.
        worth, grown = _WORTH[len(gaps)], _WORTH[len(gaps) - 1]
        if building and len(gaps) == 2:
            grown = 2 * worth
        for gap in gaps:
            gains[gap, letter] += grown - worth
            gains[gap, OTHER[letter]] -= worth
        if sixth:
            gains[sixth, letter] -= worth
    return [Move(*key) for key in sorted(gains, key=gains.__getitem__, reverse=building)]
