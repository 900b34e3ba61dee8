"""One closed loop along the grid. A number counts the drawn sides of its square."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Self

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Label, Path, Role, Shape
from games.engines.protocol import Grade
from games.puzzles import reading
from games.puzzles.deduced import Deduced
from games.puzzles.dice import Dice
from games.puzzles.engine import GRADES, Logic, Masks, Trace, is_settled, value_of
from games.puzzles.making import thinned
from games.puzzles.puzzle import PEN, Artwork, Entries, Fault, Place, Value
from games.puzzles.squares import Squares, crossed
from games.rules import Options
from games.rules.options import Number
from games.rules.wording import counted
from games.titles.loop import deductions
from games.titles.loop.deductions import NO_CLUE
from games.titles.loop.lattice import RIM, chains, lattice
from games.titles.loop.reasons import EITHER

SIZE = Number("size", "Squares along a side", 7, 5, 7)

_ROUND = ((-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0))
_ALONG, _ACROSS = 0.52, 0.48
"""A side's button is a little longer than it is wide, which says which way its line runs."""


class Loop(Deduced):
    sizes = {5: GRADES, 7: GRADES}
    options = (SIZE,)
    deductions = deductions.DEDUCTIONS
    entered_by = "taps"
    blank = 0
    values = (Value(1, "LINE", "a line"), Value(0, "X", "crossed off"))

    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        rows = reading.rows(data, ".01234", 20)
        board = self._board = lattice(len(rows[0]), len(rows))
        self._numbers = reading.digits(rows, 4)
        self.places = [self._place(side) for side in range(len(board.ends))]
        self.givens = [None] * len(self.places)
        self.clues = [
            Place(
                f"S-{name}",
                board.squares.box(n).inset(0.3),
                f"Square {name} needs {counted(number, 'line')}",
            )
            for n, (name, number) in enumerate(zip(board.squares.names, self._numbers, strict=True))
            if number is not None
        ]

    def _place(self, side: int) -> Place:
        board = self._board
        (x, y), (other_x, other_y) = (board.dots.box(dot).centre for dot in board.ends[side])
        wide, high = (_ALONG, _ACROSS) if y == other_y else (_ACROSS, _ALONG)
        box = Box((x + other_x - wide) / 2, (y + other_y - high) / 2, wide, high)
        numbers = (self._numbers[n] for n in board.beside[side] if n < len(board.squares))
        about = " and ".join(f"a {number}" for number in numbers if number is not None)
        return Place(board.names[side], box, about and f"beside {about}", diamond=True)

    @classmethod
    def attempt(cls, options: Options, grade: Grade, dice: Dice) -> Self | None:
        size = SIZE.of(options)
        board, logic = lattice(size, size), deductions.logic(size, size)
        inside = _island(board.squares, dice)
        drawn = [(one in inside) != (other in inside) for one, other in board.beside]
        counts = [sum(drawn[side] for side in sides) for sides in board.round_square]
        empty = [EITHER] * len(drawn) + [NO_CLUE] * len(counts)
        masks = empty[: len(drawn)] + [1 << count for count in counts]
        logic.deduce(trial := list(masks), grade)
        if not all(map(is_settled, trial)):
            return None
        order = dice.shuffled(range(len(counts)))
        clues, proof = [(board.clue(n),) for n in order], [board.round_square[n] for n in order]
        thinned(
            logic, masks, clues, empty, grade, proof, fewest=len(order) // 2 * (grade is Grade.EASY)
        )
        numbers = ("." if mask == NO_CLUE else value_of(mask) for mask in masks[len(drawn) :])
        return cls({"rows": board.squares.written(numbers)})

    def build(self) -> Logic:
        return deductions.logic(self._board.squares.width, self._board.squares.height)

    def start(self) -> Masks:
        return super().start() + [NO_CLUE if one is None else 1 << one for one in self._numbers]

    @property
    def landmarks(self) -> Mapping[str, Box]:
        """A number is outlined more widely than its button, so that it can still be read."""
        dots = self._board.dots
        boxes = {f"dot {name}": dots.box(dot).inset(0.3) for dot, name in enumerate(dots.names)}
        return boxes | {clue.name: clue.box.inset(-0.15) for clue in self.clues}

    def traced(self, trace: Trace) -> str:
        """A step across one side, from square to square, or to the edge of the paper."""
        box, squares = self.places[trace.first].box, self._board.squares
        (x, y), (across, down) = box.centre, (0, 0.5) if box.width > box.height else (0.5, 0)
        right, bottom = squares.width + 2 * RIM, squares.height + 2 * RIM
        return paths.line(
            (max(0, x - across), max(0, y - down)), (min(right, x + across), min(bottom, y + down))
        )

    def faults(self, entries: Entries) -> Iterator[Fault]:
        board = self._board
        for number, sides in zip(self._numbers, board.round_square, strict=True):
            held = [entries[side] for side in sides]
            if number is not None and held.count(1) > number:
                yield Fault([s for s in sides if entries[s]], f"A {number} has too many lines.")
            elif number is not None and held.count(0) > 4 - number:
                yield Fault(sides, f"A {number} has too few sides left.")
        for name, sides in zip(board.dots.names, board.at_dot, strict=True):
            lines = [side for side in sides if entries[side]]
            if len(lines) > 2:
                yield Fault(lines, f"The line branches at dot {name}.")
            elif len(lines) == 1 and all(entries[side] is not None for side in sides):
                yield Fault(lines, f"The line cannot carry on from dot {name}.")
        runs = chains(board, [side for side, value in enumerate(entries) if value])
        for chain, loose in runs if len(runs) > 1 else ():
            if not loose:
                yield Fault(chain, "There must be just one loop, with every line in it.")
        if not runs and None not in entries:
            yield Fault((), "There is no loop.")

    def solution(self, answer: Sequence[int]) -> list[str]:
        return sorted(name for name, value in zip(self._board.names, answer, strict=True) if value)

    def paper(self) -> Artwork:
        squares = self._board.squares
        numbers = (
            Label(str(number), squares.box(n).centre, 0.55, strong=True)
            for n, number in enumerate(self._numbers)
            if number is not None
        )
        bare = self.key_paper()
        return bare._replace(shapes=(*bare.shapes, *numbers), text_room=0.7)

    def key_paper(self) -> Artwork:
        squares, dots = self._board.squares, self._board.dots
        width, height = squares.width + 2 * RIM, squares.height + 2 * RIM
        points = "".join(paths.circle(dots.box(dot).centre, 0.07) for dot in range(len(dots)))
        shapes = (
            Path(Role.GROUND, paths.rectangle(Box(0, 0, width, height))),
            Path(Role.INK, points),
        )
        columns = [RIM + x for x in range(dots.width)]
        return Artwork(
            width, height, shapes, None, columns, [height - RIM - y for y in range(dots.height)]
        )

    def ink(self, value: int, place: Place) -> Sequence[Shape]:
        if not value:
            return crossed(place, 0.18)
        x, y = place.box.centre
        across, down = (0.5, 0) if place.box.width > place.box.height else (0, 0.5)
        return [Path(Role.PEN, paths.line((x - across, y - down), (x + across, y + down)), PEN)]


def _island(squares: Squares, dice: Dice) -> set[int]:
    """Squares whose edge is one loop. It grows in thin arms, so that the loop winds everywhere."""
    inside = {dice.below(len(squares))}
    rings = [[squares.shifted(cell, *way) for way in _ROUND] for cell in range(len(squares))]
    while len(inside) < len(squares) * 0.6:
        best, choice = 0.0, None
        for cell in sorted(
            {other for one in inside for other in rings[one][1::2] if other is not None} - inside
        ):
            ring = [other in inside for other in rings[cell]]
            if sum(ring[n] != ring[n - 1] for n in range(8)) == 2:
                score = (dice.share() + 0.01) / sum(ring[1::2]) ** 3 / sum(ring) ** 0.5
                if score > best:
                    best, choice = score, cell
        if choice is None:
            break
        inside.add(choice)
    return inside
