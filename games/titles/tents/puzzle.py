"""Each tree is paired with a tent beside it. Tents never touch, and the clues count them."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, Self

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Label, Path, Role, Shape
from games.engines.protocol import Grade
from games.puzzles import counting, reading
from games.puzzles.counting import MARKED, Group
from games.puzzles.deduced import Deduced
from games.puzzles.dice import Dice
from games.puzzles.engine import GRADES, Logic, Masks, is_settled
from games.puzzles.puzzle import PEN, Artwork, Entries, Fault, Notes, Place, Value
from games.puzzles.squares import Squares, Walled, crossed, grid
from games.rules import Options
from games.rules.options import Number
from games.titles.tents import deductions
from games.titles.tents.deductions import Tree

SIZE = Number("size", "Squares along a side", 8, 6, 10)

_LARGEST = 20
_MARGIN = 0.8
_SQUARES_A_TENT = 5
_MOVES = 25
_TOWARDS = ((0, -1), (1, 0), (0, 1), (-1, 0))
"""From a tent to its tree, for each jotting."""


class Tents(Deduced):
    sizes = {6: GRADES, 8: GRADES, 10: GRADES}
    options = (SIZE,)
    deductions = deductions.DEDUCTIONS
    entered_by = "taps"
    blank = 0
    values = (Value(1, "TENT", "a tent"), Value(0, "X", "crossed off"))
    jottings = (
        Value(0, "N", "joined to the tree above"),
        Value(1, "E", "joined to the tree on its right"),
        Value(2, "S", "joined to the tree below"),
        Value(3, "W", "joined to the tree on its left"),
    )

    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        rows = reading.rows(data, ".T", _LARGEST)
        squares = self._squares = grid(len(rows[0]), len(rows), _MARGIN, _MARGIN)
        self._top = reading.numbers(data, "top", squares.width, 0, _LARGEST)
        self._left = reading.numbers(data, "left", squares.height, 0, _LARGEST)
        self._wood = [cell for cell, char in enumerate("".join(rows)) if char == "T"]
        board = self._board = Walled(squares, set(self._wood))
        rivals = [board.among(squares.beside(cell, corners=True)) for cell in board.cells]
        tents = self._tents = counting.marking("tent", board.names, rivals)
        self._trees = [
            Tree(squares.names[cell], unknown, board.among(squares.beside(cell)), tents)
            for unknown, cell in enumerate(self._wood, len(board.cells))
        ]
        clued = zip((*squares.rows, *squares.columns), (*self._left, *self._top), strict=True)
        self._lines = [
            Group(name, board.among(cells), count, tents) for (name, cells), count in clued
        ]
        self.givens = [None] * len(board.cells)
        names = squares.names
        self.clues = [Place(names[n], squares.box(n), f"{names[n]} is a tree") for n in self._wood]

    @cached_property
    def places(self) -> Sequence[Place]:  # type: ignore[override]
        """Most of the puzzles that a maker tries are never drawn."""
        return self._board.places(self._about)

    def _about(self, place: int) -> str:
        row, column = divmod(self._board.cells[place], self._squares.width)
        return f"{self._left[row]} across, {self._top[column]} down"

    @classmethod
    def attempt(cls, options: Options, grade: Grade, dice: Dice) -> Self | None:
        """Pitches tents, and moves one at a time until the puzzle has just this grade."""
        squares, camp = grid(SIZE.of(options), SIZE.of(options)), dict[int, int]()
        for _ in range(_MOVES):
            _pitch(squares, camp, dice)
            made = cls(
                {
                    "rows": squares.written(".T"[n in camp.values()] for n in range(len(squares))),
                    "top": [sum(cell in camp for cell in line.cells) for line in squares.columns],
                    "left": [sum(cell in camp for cell in line.cells) for line in squares.rows],
                }
            )
            needed, _ = made.logic.deduce(masks := made.start(), grade)
            stuck = [tent for tent in camp if not is_settled(masks[made._board.place_at[tent]])]
            if not stuck and needed is grade and len(camp) == len(squares) // _SQUARES_A_TENT:
                return made
            for tent in dice.shuffled(stuck or camp)[: 1 + len(stuck) // 5 if stuck else 3]:
                del camp[tent]
        return None

    def build(self) -> Logic:
        return deductions.logic(self._tents, self._trees, self._lines)

    def start(self) -> Masks:
        return super().start() + [(1 << len(tree.spots)) - 1 for tree in self._trees]

    @cached_property
    def teaching(self) -> Logic:
        return deductions.teaching(self._tents, self._trees, self._lines)

    def _around(self, place: int) -> Iterator[tuple[int, Tree, int]]:
        """Each tree beside a place, between the jotting that joins them and its bit for it."""
        for value, way in enumerate(_TOWARDS):
            cell = self._squares.shifted(self._board.cells[place], *way)
            if cell in self._wood:
                tree = self._trees[self._wood.index(cell)]
                yield 1 << value, tree, 1 << tree.spots.index(place)

    def heeding(self, entries: Entries, notes: Notes, answer: Sequence[int]) -> Masks:
        masks = self.holding(entries)
        for place, value in enumerate(entries):
            is_joined = bool(value) and self._may_be_joined(place, notes[place], answer)
            for jotting, tree, bit in self._around(place):
                if is_joined and jotting == notes[place]:
                    masks[tree.unknown] &= bit
                elif is_joined or value == 0:
                    masks[tree.unknown] &= ~bit
        return masks if all(masks) else self.heeding(entries, [0] * len(notes), answer)

    def _may_be_joined(self, place: int, marks: int, answer: Sequence[int]) -> bool:
        """Whether every other tree can still have a tent. A move that was typed may be wrong."""
        owners = [tree for jotting, tree, _ in self._around(place) if jotting == marks]
        if not owners:
            return False
        others = (tree.spots for tree in self._trees if tree is not owners[0])
        tents = [[spot for spot in spots if answer[spot] and spot != place] for spots in others]
        return not _unpaired(range(len(tents)), tents)

    def noted(self, masks: Masks, place: int) -> int:
        near = [one for one in self._around(place) if masks[one[1].unknown] & one[2]]
        if masks[place] != MARKED or len(near) != 1:
            return 0
        jotting, tree, bit = near[0]
        return jotting if masks[tree.unknown] == bit else 0

    def jotting(self, value: int, place: Place) -> Sequence[Shape]:
        (x, y), (right, down) = place.box.centre, _TOWARDS[value]
        rope = paths.line(*((x + far * right, y + far * down) for far in (0.28, 0.72)))
        return [Path(Role.PEN, rope, PEN)]

    def faults(self, entries: Entries) -> Iterator[Fault]:
        yield from counting.clashes(entries, self._tents, "touch")
        yield from counting.miscounts(entries, self._lines)
        tents = [place for place, value in enumerate(entries) if value]
        for tent in _unpaired(tents, self._trees_beside):
            yield Fault((tent,), f"The tent in {self.places[tent].name} has no tree of its own.")
        spots = [[spot for spot in tree.spots if entries[spot] != 0] for tree in self._trees]
        for tree in (self._trees[number] for number in _unpaired(range(len(spots)), spots)):
            yield Fault(tree.spots, f"The tree in {tree.name} has no room for a tent of its own.")

    @cached_property
    def _trees_beside(self) -> list[list[int]]:
        return [
            [tree.unknown for tree in self._trees if place in tree.spots]
            for place in range(len(self.places))
        ]

    def solution(self, answer: Sequence[int]) -> list[str]:
        return self._board.written([".*"[value] for value in answer], ".")

    def _field(self, squares: Squares) -> list[Shape]:
        boxes = [squares.box(cell) for cell in self._wood]
        trunks = "".join(
            paths.rectangle(Box(x + 0.44, y + 0.6, 0.12, 0.28)) for x, y, _, _ in boxes
        )
        crowns = "".join(paths.circle((x + 0.5, y + 0.4), 0.27) for x, y, _, _ in boxes)
        return [*squares.lines(), Path(Role.INK, trunks), Path(Role.BLOCKED, crowns)]

    def paper(self) -> Artwork:
        squares, off = self._squares, _MARGIN / 2
        top = (((_MARGIN + n + 0.5, off), count) for n, count in enumerate(self._top))
        left = (((off, _MARGIN + n + 0.5), count) for n, count in enumerate(self._left))
        clues = (Label(str(count), at, 0.56, strong=True) for at, count in (*top, *left))
        return squares.paper((*self._field(squares), *clues), 0.7)

    def key_paper(self) -> Artwork:
        return self._squares.without_margins(self._field, None)

    def ink(self, value: int, place: Place) -> Sequence[Shape]:
        if not value:
            return crossed(place)
        x, y = place.box.centre
        canvas = paths.polygon(((x - 0.35, y + 0.3), (x, y - 0.32), (x + 0.35, y + 0.3)))
        door = paths.polygon(((x - 0.11, y + 0.3), (x, y), (x + 0.11, y + 0.3)))
        return [
            Path(Role.SOLID, canvas, PEN),
            Path(Role.FINE_PEN, canvas, PEN),
            Path(Role.INK, door),
        ]


def _pitch(squares: Squares, camp: dict[int, int], dice: Dice) -> None:
    """Adds tents, each with its tree, until there are enough or there is no room."""
    taken = {*camp, *camp.values()}
    for tent in dice.shuffled(range(len(squares))):
        if len(camp) == len(squares) // _SQUARES_A_TENT:
            return
        if tent in taken or not camp.keys().isdisjoint(squares.beside(tent, corners=True)):
            continue
        if trees := [cell for cell in squares.beside(tent) if cell not in taken]:
            camp[tent] = dice.pick(trees)
            taken.update((tent, camp[tent]))


def _unpaired(seekers: Collection[int], choices: Sequence[Sequence[int]]) -> list[int]:
    """Those left over when as many as can be have a choice to themselves."""
    holders: dict[int, int] = {}

    def pairs(seeker: int, asked: set[int]) -> bool:
        for choice in choices[seeker]:
            if choice not in asked:
                asked.add(choice)
                if choice not in holders or pairs(holders[choice], asked):
                    holders[choice] = seeker
                    return True
        return False

    return [seeker for seeker in seekers if not pairs(seeker, set())]
