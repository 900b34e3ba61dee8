"""Each digit once in a row and column, obeying the signs between squares."""

from collections.abc import Iterator, Mapping
from typing import Any, Self

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Path, Role
from games.engines.protocol import Grade
from games.puzzles import latin, reading
from games.puzzles.dice import Dice
from games.puzzles.engine import GRADES, Logic, Masks, between, is_settled, value_of
from games.puzzles.latin_puzzle import LatinPuzzle
from games.puzzles.making import thinned
from games.puzzles.puzzle import Artwork, BadPuzzle, Entries, Fault
from games.puzzles.squares import Squares, grid
from games.rules import Options
from games.rules.options import Number
from games.rules.wording import listed
from games.titles.futoshiki import deductions
from games.titles.futoshiki.deductions import FALLS, NO_SIGN, RISES, gaps

SIZE = Number("size", "Squares along a side", 5, 4, 6)

_PITCH, _RIM = 1.45, 0.3


class _Spaced(Squares):
    def box(self, cell: int) -> Box:
        y, x = divmod(cell, self.width)
        return Box(self.left + x * _PITCH, self.top + y * _PITCH, 1, 1)


class Futoshiki(LatinPuzzle):
    sizes = {4: GRADES[:2], 5: GRADES, 6: GRADES}
    options = (SIZE,)
    deductions = deductions.DEDUCTIONS

    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        rows = reading.rows(data, ".123456789", 9, square=True)
        self.lay_out(_Spaced(len(rows), len(rows), _RIM, _RIM), rows)
        pairs = reading.part(data, "greater", list, "a list of pairs of squares")
        self._greater = list(dict.fromkeys(map(self._pair, pairs)))
        self.places = self.squares.places(self._about)

    def _pair(self, names: Any) -> tuple[int, int]:
        cells = reading.cells(names, "greater", self.squares)
        if len(cells) != 2 or cells[1] not in self.squares.beside(cells[0]):
            given = listed(self.squares.names[cell] for cell in cells)
            raise BadPuzzle(f"“greater” has {given}. A sign needs two squares that share a side.")
        return cells[0], cells[1]

    def _about(self, cell: int) -> str:
        names = self.squares.names
        above = [f"greater than {names[small]}" for big, small in self._greater if big == cell]
        below = [f"less than {names[big]}" for big, small in self._greater if small == cell]
        return listed((*above, *below))

    @classmethod
    def attempt(cls, options: Options, grade: Grade, dice: Dice) -> Self:
        size = SIZE.of(options)
        digits, signs = latin.square(size, dice), gaps(size)
        masks = [1 << digit for digit in digits]
        masks += [FALLS if digits[one] > digits[other] else RISES for one, other in signs]
        empty = [between(1, size)] * len(digits) + [NO_SIGN] * len(signs)
        cells = [((cell,), (cell,)) for cell in dice.shuffled(range(len(digits)))]
        # The last few digits wait until the signs have been thinned, so that some may stay.
        late = len(cells) - (size if grade is Grade.EASY else 2)
        order: list[tuple[tuple[int, ...], tuple[int, ...]]] = [
            *cells[:late],
            *(((signs[pair],), pair) for pair in dice.shuffled(signs)),
            *cells[late:],
        ]
        clues, proof = zip(*order, strict=True)
        fewest = size**2 * 3 // 5 * (grade is Grade.EASY)
        thinned(deductions.logic(size), masks, clues, empty, grade, proof, fewest)
        squares = grid(size, size)
        shown = (value_of(mask) if is_settled(mask) else "." for mask in masks[: len(digits)])
        greater = [
            [squares.names[cell] for cell in (pair if masks[sign] == FALLS else reversed(pair))]
            for pair, sign in signs.items()
            if masks[sign] != NO_SIGN
        ]
        return cls({"rows": squares.written(shown), "greater": greater})

    def build(self) -> Logic:
        return deductions.logic(self.squares.width)

    def start(self) -> Masks:
        return super().start() + [
            FALLS if pair in self._greater else RISES if pair[::-1] in self._greater else NO_SIGN
            for pair in gaps(self.squares.width)
        ]

    def faults(self, entries: Entries) -> Iterator[Fault]:
        yield from super().faults(entries)
        for big, small in self._greater:
            if (entries[big] or self.squares.width) <= (entries[small] or 1):
                names = self.squares.names
                yield Fault((big, small), f"{names[big]} must be greater than {names[small]}.")

    def paper(self) -> Artwork:
        squares = self.squares
        boxes = "".join(paths.rectangle(place.box) for place in self.places)
        signs = "".join(self._sign(*pair) for pair in self._greater)
        middles = [place.box.centre[0] for place in self.places[: squares.width]]
        side = middles[-1] + 0.5 + _RIM
        ground = Path(Role.SHADED, paths.rounded(Box(0, 0, side, side), _RIM))
        shapes = (ground, Path(Role.BADGE, boxes), Path(Role.FRAME, boxes + signs))
        digits = squares.digits(self.givens)
        return Artwork(side, side, (*shapes, *digits), 0.8, middles, middles[::-1])

    def _sign(self, big: int, small: int) -> str:
        """Its point is towards the smaller."""
        (x, y), (to_x, to_y) = self.places[big].box.centre, self.places[small].box.centre
        right, down = (to_x - x) / _PITCH, (to_y - y) / _PITCH
        return paths.line(
            *(
                ((x + to_x) / 2 + on * right + off * down, (y + to_y) / 2 + on * down + off * right)
                for on, off in ((-0.1, -0.17), (0.1, 0), (-0.1, 0.17))
            )
        )
