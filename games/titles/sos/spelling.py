"""Finds where SOS can be spelt. Squares are bits, so that the computer can try many games."""

from functools import cache
from typing import NamedTuple

from games.rules.grid import Cell, Grid
from games.titles.families.either_mark.rules import Move
from games.titles.families.lines.lines import Line

_COLUMN = 11
"""Bits to a column. At least one is never used, so no line runs off the top into the next."""

_STEPS = (1, _COLUMN - 1, _COLUMN, _COLUMN + 1)


def _index(cell: Cell) -> int:
    return cell.column * _COLUMN + cell.row


def _cell(index: int) -> Cell:
    return Cell(*divmod(index, _COLUMN))


@cache
def _move(bit: int, letter: str) -> Move:
    return Move(_cell(bit.bit_length() - 1), letter)


def _moves(for_s: int, for_o: int) -> list[Move]:
    moves = []
    for letter, squares in (("S", for_s), ("O", for_o)):
        while squares:
            lowest = squares & -squares
            moves.append(_move(lowest, letter))
            squares ^= lowest
    return moves


class Spelling(NamedTuple):
    empty: int
    s: int = 0
    o: int = 0

    @classmethod
    def blank(cls, grid: Grid) -> "Spelling":
        return cls(sum(1 << _index(cell) for cell in grid))

    def after(self, move: Move) -> "Spelling":
        bit = 1 << _index(move.cell)
        if move.letter == "S":
            return Spelling(self.empty ^ bit, self.s | bit, self.o)
        return Spelling(self.empty ^ bit, self.s, self.o | bit)

    def finished_by(self, move: Move) -> list[Line]:
        _, s, o = self.after(move)
        lines: list[Line] = []
        for step in _STEPS:
            if middles := o & s << step & s >> step:
                at = _index(move.cell)
                for middle in (at - step, at, at + step):
                    if middle >= 0 and middles >> middle & 1:
                        lines.append((_cell(middle - step), _cell(middle), _cell(middle + step)))
        return lines

    def scoring(self) -> list[Move]:
        empty, s, o = self
        for_s = for_o = 0
        for step in _STEPS:
            for_s |= (o & s << step) << step | (o & s >> step) >> step
            for_o |= s << step & s >> step
        return _moves(empty & for_s, empty & for_o)

    def safe(self) -> list[Move]:
        """The moves that leave no new SOS one letter short."""
        empty, s, o = self
        bad_s = bad_o = 0
        for step in _STEPS:
            bad_s |= (o & empty << step | empty & s << step) << step
            bad_s |= (o & empty >> step | empty & s >> step) >> step
            bad_o |= s << step & empty >> step | s >> step & empty << step
        return _moves(empty & ~bad_s, empty & ~bad_o)
