"""Tickets for ninety balls. Printed strips depend on everything here, so none of it may change.

A strip is six tickets that hold every number once. A ticket has three rows of five numbers, in nine
columns, and each column has one to three, rising downwards.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from games.puzzles.dice import Dice
from games.rules import IllegalMove
from games.rules.chance import Chance
from games.rules.code_letters import ALPHABET, number_of, spell, with_check
from games.titles.bingo.cards import FREE, SERIAL_LENGTH, SERIALS, Card

A_STRIP = 6
STRIPS = SERIALS // A_STRIP
ROWS, COLUMNS, A_ROW = 3, 9, 5

_MARK = ALPHABET[-1]
_RANGES = [range(max(1, 10 * n), 10 * n + 10 + (n == COLUMNS - 1)) for n in range(COLUMNS)]


class Ticket(Card):
    """Its size is its number of columns, and its empty squares are FREE."""

    @property
    def lines(self) -> list[range]:
        return [range(start, start + COLUMNS) for start in range(0, ROWS * COLUMNS, COLUMNS)]


@dataclass(frozen=True)
class Tickets:
    """Stands in for a `CardSet`."""

    size = COLUMNS
    kind = "numbers"
    letters = ""
    is_asked = False
    pool = tuple(str(number) for numbers in _RANGES for number in numbers)

    def __str__(self) -> str:
        return "tickets for 90 balls"

    def spoken(self, item: str) -> str:
        return item

    def said(self, calls: Sequence[str], chance: Chance) -> tuple[str, ...]:
        return tuple(calls)

    def card(self, serial: int) -> Ticket:
        strip, place = divmod(serial, A_STRIP)
        code = with_check(_MARK + spell(serial, SERIAL_LENGTH))
        return Ticket(code, COLUMNS, _strip(strip)[place])

    def card_with(self, code: str) -> Ticket:
        """For a code that `read_code` has passed. Raises IllegalMove."""
        if code[0] != _MARK:
            raise IllegalMove("That is not a ticket for 90 balls. Check which game it is from.")
        return self.card(number_of(code[1:-1]))


@lru_cache(maxsize=64)
def _strip(number: int) -> list[tuple[str, ...]]:
    dice = Dice(Chance(f"bingo strip {number}"))
    counts = _counts(dice)
    bags = [dice.shuffled(numbers) for numbers in _RANGES]
    tickets = []
    for wanted in counts:
        squares = [FREE] * (ROWS * COLUMNS)
        for column, rows in enumerate(_rows_for(wanted, dice)):
            for row, drawn in zip(rows, sorted(bags[column].pop() for _ in rows), strict=True):
                squares[row * COLUMNS + column] = str(drawn)
        tickets.append(tuple(squares))
    return tickets


def _counts(dice: Dice) -> list[list[int]]:
    """How many numbers each ticket has in each column. The emptiest ticket takes the next."""
    while True:
        counts = [[1] * COLUMNS for _ in range(A_STRIP)]
        spare = [n for n, numbers in enumerate(_RANGES) for _ in numbers[A_STRIP:]]
        for column in dice.shuffled(spare):
            roomy = (one for one in dice.shuffled(counts) if one[column] < ROWS)
            min(roomy, key=sum)[column] += 1
        if all(sum(one) == ROWS * A_ROW for one in counts):
            return counts


def _rows_for(counts: Sequence[int], dice: Dice) -> list[list[int]]:
    """Each column goes into the rows that are emptiest, which leaves five in every row."""
    filled = [0] * ROWS
    chosen: list[list[int]] = [[] for _ in counts]
    for column in dice.shuffled(range(COLUMNS)):
        emptiest = sorted(dice.shuffled(range(ROWS)), key=filled.__getitem__)
        chosen[column] = sorted(emptiest[: counts[column]])
        for row in chosen[column]:
            filled[row] += 1
    return chosen
