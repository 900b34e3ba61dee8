"""The dots, sides and squares of a Loop board. A side's number is its unknown's."""

from functools import cache
from typing import NamedTuple

from games.puzzles.squares import Squares

RIM = 0.3


class Lattice(NamedTuple):
    squares: Squares
    dots: Squares

    ends: list[tuple[int, int]]
    """Each side's dots, the left or lower one first."""

    between: dict[tuple[int, int], int]
    """The side that has these ends."""

    names: list[str]
    at_dot: list[tuple[int, ...]]
    round_square: list[tuple[int, ...]]

    beside: list[tuple[int, int]]
    """The squares on either hand of each side. Beyond the edge is one more, after the last."""

    def clue(self, square: int) -> int:
        """A square's number is an unknown too, so that a board's checks serve all its puzzles."""
        return len(self.ends) + square

    def corners(self, square: int) -> list[int]:
        first = square + square // self.squares.width
        return [first, first + 1, first + self.dots.width, first + self.dots.width + 1]


@cache
def lattice(width: int, height: int) -> Lattice:
    squares, dots = (
        Squares(width, height, RIM, RIM),
        Squares(width + 1, height + 1, RIM - 0.5, RIM - 0.5),
    )
    ends: list[tuple[int, int]] = []
    for row in dots.rows:
        ends += [(dot, dot + 1) for dot in row.cells[:-1]]
        ends += [(dot + dots.width, dot) for dot in row.cells if dot + dots.width < len(dots)]
    names = [f"{dots.names[one]}-{dots.names[other]}" for one, other in ends]
    between = {pair: side for side, pair in enumerate(ends)}
    board = Lattice(squares, dots, ends, between, names, [() for _ in dots.names], [], [])
    for side, pair in enumerate(ends):
        for dot in pair:
            board.at_dot[dot] += (side,)
    hands: list[list[int]] = [[] for _ in ends]
    for square in range(len(squares)):
        corners = set(board.corners(square))
        touching = {side for dot in corners for side in board.at_dot[dot]}
        board.round_square.append(tuple(sorted(s for s in touching if corners >= set(ends[s]))))
        for side in board.round_square[-1]:
            hands[side].append(square)
    board.beside.extend((pair[0], pair[1] if pair[1:] else len(squares)) for pair in hands)
    return board


def chains(board: Lattice, drawn: list[int]) -> list[tuple[list[int], list[int]]]:
    """The joined runs of these sides, each with its loose ends. A closed loop has none."""
    left, found = set(drawn), []
    for first in drawn:
        if first not in left:
            continue
        left.remove(first)
        chain, loose = [first], set[int]()
        for side in chain:
            for dot in board.ends[side]:
                loose ^= {dot}
                for other in board.at_dot[dot]:
                    if other in left:
                        left.remove(other)
                        chain.append(other)
        found.append((chain, sorted(loose)))
    return found
