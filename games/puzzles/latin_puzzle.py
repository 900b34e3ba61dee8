"""A puzzle whose rows and columns each have every digit once."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from games.drawing.paths import Box
from games.puzzles import latin, reading
from games.puzzles.deduced import Deduced
from games.puzzles.latin import House
from games.puzzles.mentions import around
from games.puzzles.puzzle import Entries, Fault, Hint, Notes
from games.puzzles.squares import Squares
from games.rules.wording import listed, sentence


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
                    yield Fault(cells, f"There is more than one {thing} in {self._any(house)}.")

    def solution(self, answer: Sequence[int]) -> list[str]:
        return self.squares.written(answer)

    @property
    def no_repeats_in(self) -> str:  # type: ignore[override]
        return "row, column or box" if self._boxes else "row or column"

    @property
    def _boxes(self) -> list[House]:
        return [house for house in self.houses if _sort_of(house) == "box"]

    @property
    def landmarks(self) -> Mapping[str, Box]:
        return {box.name: around(self.places[n].box for n in box.cells) for box in self._boxes}

    def hint(self, entries: Entries, notes: Notes, answer: Sequence[int]) -> Hint:
        """The engine may settle a square in several ways, and people see these two first."""
        empties = [[cell for cell in house.cells if entries[cell] is None] for house in self.houses]
        for house, empty in zip(self.houses, empties, strict=True):
            if len(empty) == 1:
                why = f"There is one empty square in {self._lit_house(house)}. What is missing?"
                return self._plain(house, empty[0], why, latin.TAKEN.key, answer)
        for house, empty in zip(self.houses, empties, strict=True):
            for cell in empty:
                others = (other for other in empty if other != cell)
                if blockers := self._blockers(others, answer[cell], entries):
                    return self._only_place(house, cell, blockers, answer)
        return super().hint(entries, notes, answer)

    def why_only(self, place: int, value: int, entries: Entries) -> str:
        if not self.has_labels:
            return f"See what is already in its {self.no_repeats_in}. Just one thing is left."
        where = listed((house.name for house in self.houses if place in house.cells), "or")
        name = self.places[place].name
        return f"Everything that {name} could be is already in {where}, except for one."

    def _any(self, house: House) -> str:
        return house.name if self.has_labels else f"a {_sort_of(house)}"

    def _lit_house(self, house: House) -> str:
        return house.name if self.has_labels else f"the lit {_sort_of(house)}"

    def _blockers(self, cells: Iterable[int], digit: int, entries: Entries) -> list[int]:
        """Squares whose digit keeps it out of all of these, or none if any is open to it."""
        blockers: list[int] = []
        for cell in cells:
            seen = sorted(other for other in self.sharing(cell) if entries[other] == digit)
            if not seen:
                return []
            if set(seen).isdisjoint(blockers):
                blockers.append(seen[0])
        return blockers

    def _only_place(
        self, house: House, cell: int, blockers: Sequence[int], answer: Sequence[int]
    ) -> Hint:
        word = self.words[answer[cell]]
        why = sentence(
            f"{self._lit_house(house)} still needs {word}. Every empty square there but one "
            f"already has {word} in its {self.no_repeats_in}"
        )
        hint = self._plain(house, cell, why, latin.ONLY_PLACE.key, answer)
        return hint._replace(named=tuple(self.places[one].name for one in blockers))

    def _plain(self, house: House, cell: int, why: str, key: str, answer: Sequence[int]) -> Hint:
        where, news = f"Look at {self._lit_house(house)}.", {cell: answer[cell]}
        return Hint(where, (why,), self.statement(news), house.cells, tuple(news.items()), key)


def _sort_of(house: House) -> str:
    return next((one for one in ("row", "column") if house.name.startswith(one)), "box")
