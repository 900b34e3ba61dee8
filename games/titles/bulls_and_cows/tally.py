"""A table of guesses with their bulls and cows, for the screen and for paper."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Label, Path, Role, Shape
from games.rules import Seat
from games.titles.bulls_and_cows.codes import LENGTH, Clue

_NUMBERS = 0.85
_COUNT = 1.6
WIDTH = _NUMBERS + LENGTH + 2 * _COUNT + 0.08
HEAD = 0.8
TEXT_ROOM = 0.62


@dataclass(frozen=True)
class Tally:
    x: float
    y: float
    rows: int
    row_height: float = 1
    first: int = 1
    """The number of the top row's guess."""

    @property
    def bottom(self) -> float:
        return self.y + HEAD + self.rows * self.row_height

    def row(self, number: int) -> Box:
        top = self.y + HEAD + number * self.row_height
        return Box(self.x + _NUMBERS, top, LENGTH + 2 * _COUNT, self.row_height)

    def paper(self, type_size: float = 0.58) -> list[Shape]:
        area = self.row(0)._replace(height=self.rows * self.row_height)
        left, top, width, _ = area

        def upright(across: float) -> str:
            return paths.line((left + across, top), (left + across, self.bottom))

        rows = [self.row(number) for number in range(self.rows)]
        level = [paths.line((left, row.y), (left + width, row.y)) for row in rows[1:]]
        fine = [upright(across) for across in (*range(1, LENGTH), LENGTH + _COUNT)]
        heads = {"Guess": LENGTH / 2, "Bulls": LENGTH + _COUNT / 2, "Cows": LENGTH + _COUNT * 1.5}
        return [
            Path(Role.GROUND, paths.rectangle(area)),
            Path(Role.GRID, "".join(level + fine)),
            Path(Role.FRAME, paths.rectangle(area) + upright(LENGTH)),
            *(Label(text, (left + at, top - 0.38), type_size) for text, at in heads.items()),
            *(
                Label(str(number), (left - 0.14, row.centre[1]), type_size, "end")
                for number, row in enumerate(rows, self.first)
            ),
        ]

    def digits(self, number: int, digits: str, seat: Seat | None) -> list[Shape]:
        row = self.row(number)
        return [
            Label(digit, (row.x + place + 0.5, row.centre[1]), 0.8, strong=True, seat=seat)
            for place, digit in enumerate(digits)
        ]

    def filled(self, clues: Sequence[Clue], seat: Seat | None) -> list[Shape]:
        rows = (_answered(self, number, clue, seat) for number, clue in enumerate(clues))
        return [shape for row in rows for shape in row]


@lru_cache(maxsize=2048)
def _answered(table: Tally, number: int, clue: Clue, seat: Seat | None) -> tuple[Shape, ...]:
    """Every page shows all the earlier guesses again."""
    row = table.row(number)
    shapes: list[Shape] = [Path(Role.WINNING, paths.rectangle(row))] if clue.cracked else []
    shapes += table.digits(number, clue.guess, seat)
    for column, count in enumerate((clue.bulls, clue.cows)):
        middle = row.x + LENGTH + _COUNT * (column + 0.5), row.centre[1]
        shapes.append(Label(str(count), middle, 0.8, strong=count > 0))
    return tuple(shapes)


def told(clues: Sequence[Clue]) -> str:
    return " ".join(f"{' '.join(clue.guess)}: {clue.answer}." for clue in clues) or "No guesses."
