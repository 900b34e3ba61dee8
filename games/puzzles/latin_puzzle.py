"""A puzzle whose rows and columns each have every digit once."""

from collections.abc import Iterator, Sequence

from games.puzzles import latin, reading
from games.puzzles.deduced import Deduced
from games.puzzles.latin import House
from games.puzzles.puzzle import Entries, Fault, Hint
from games.puzzles.squares import Squares
from games.rules.wording import listed


class LatinPuzzle(Deduced):
    squares: Squares

    houses: Sequence[House]
    """Those in which a digit is easiest to spot come first."""

    def lay_out(self, squares: Squares, rows: list[str]) -> None:
        """For a kind whose only houses are its rows and columns."""
        self.squares, self.values = squares, latin.digit_values(squares.width)
        self.houses = latin.houses(squares, (*squares.rows, *squares.columns))
        self.givens = reading.digits(rows, squares.width)

    def faults(self, entries: Entries) -> Iterator[Fault]:
        for house in self.houses:
            for digit, word in house.words.items():
                if len(cells := [cell for cell in house.cells if entries[cell] == digit]) > 1:
                    thing = word.removeprefix("the ")
                    yield Fault(cells, f"There is more than one {thing} in {house.name}.")

    def solution(self, answer: Sequence[int]) -> list[str]:
        return self.squares.written(answer)

    def next_step(self, entries: Entries, answer: Sequence[int]) -> Hint:
        """The engine may settle a square in several ways, and people see these two first."""
        empties = [[cell for cell in house.cells if entries[cell] is None] for house in self.houses]
        for house, empty in zip(self.houses, empties, strict=True):
            if len(empty) == 1:
                why = f"There is one empty square in {house.name}. See what is missing there."
                return self._plain(house, empty[0], why, latin.TAKEN.key, answer)
        for house, empty in zip(self.houses, empties, strict=True):
            for cell in empty:
                if all(
                    self._sees(other, answer[cell], entries) for other in empty if other != cell
                ):
                    why = latin.only_place_reason(house, 1 << answer[cell])
                    return self._plain(house, cell, why, latin.ONLY_PLACE.key, answer)
        return super().next_step(entries, answer)

    def why_only(self, place: int, value: int, entries: Entries) -> str:
        where = listed(house.name for house in self.houses if place in house.cells)
        return (
            f"See what is already in {where}. Just one thing is left for {self.places[place].name}."
        )

    def _sees(self, cell: int, digit: int, entries: Entries) -> bool:
        own = (house for house in self.houses if cell in house.cells)
        return any(entries[other] == digit for house in own for other in house.cells)

    def _plain(self, house: House, cell: int, why: str, key: str, answer: Sequence[int]) -> Hint:
        statement = f"{self.places[cell].name} is {self.words[answer[cell]]}."
        return Hint(
            f"Look at {house.name}.", (why,), statement, house.cells, ((cell, answer[cell]),), key
        )
