"""Reads the book of `bitbully-databases` (MIT): the values of 7x6 positions with twelve marks.

The file is a sorted list of five-byte records: a position as a signed big-endian number, then a
signed byte. That byte is 0 for a draw, 100 less the number of plies for a win by the mover, and the
negative of that for a loss. Only one of two mirror images is listed.
"""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

from games.rules.grid import Grid
from games.titles.four_in_a_row.bitboard import Board

BOOK_GRID = Grid(7, 6)
BOOK_EMPTY = 30
"""How many squares are empty in the book's positions."""

NO_BOOK = memoryview(b"")
UNLISTED = 1000

_RECORD = 5
_SIGN = 1 << 31


@cache
def open_book() -> memoryview:
    """Mapped, so that it costs no time to load and all workers share one copy."""
    if find_spec("bitbully_databases") is None:
        # At 21 MB, it is not sent to a device that plays offline.
        return NO_BOOK
    import mmap

    from bitbully_databases import BitBullyDatabases

    with Path(BitBullyDatabases.get_database_path("12-ply-dist")).open("rb") as file:
        return memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))


def book_score(book: memoryview, board: Board, mine: int, taken: int) -> int:
    """The mover's score, as `proof` counts it, or UNLISTED."""
    value = find_value(book, encode(board, mine, taken, 0))
    if value == UNLISTED:
        value = find_value(book, encode(board, mine, taken, board.columns - 1))
    if value == UNLISTED or value == 0:
        return value
    plies = 100 - abs(value)
    score = BOOK_EMPTY - plies + 1
    return score if value > 0 else -score


def encode(board: Board, mine: int, taken: int, first_column: int) -> int:
    """Each column from the bottom up: 10 for the mover's mark, 11 for the other's, 0 to end."""
    code = 0
    for place in range(board.columns):
        square = 1 << abs(first_column - place) * board.stride
        while taken & square:
            code = code << 2 | (0b10 if mine & square else 0b11)
            square <<= 1
        code <<= 1
    return code << 1


def find_value(book: memoryview, code: int) -> int:
    low, high = 0, len(book) // _RECORD
    while low < high:
        middle = (low + high) >> 1
        at = middle * _RECORD
        listed = 0
        for offset in range(4):
            listed = listed << 8 | book[at + offset]
        if listed == code:
            return (book[at + 4] ^ 128) - 128
        # Flipping the sign bit gives unsigned numbers the order of signed ones.
        if listed ^ _SIGN < code ^ _SIGN:
            low = middle + 1
        else:
            high = middle
    return UNLISTED
