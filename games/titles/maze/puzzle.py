"""One way from the start to the goal, with a picture at each end."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any, Self

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Icon, Path, Picture, Role, Shape
from games.engines.protocol import Grade
from games.pictures import casting, library, shapes
from games.pictures.casting import THEME
from games.pictures.library import Subject, Use
from games.puzzles import reading
from games.puzzles.dice import Dice
from games.puzzles.engine import GRADES
from games.puzzles.puzzle import PEN, Artwork, BadPuzzle, Entries, Hint, Place, Solved, cast_in
from games.puzzles.squares import pieces
from games.puzzles.trail import Trail
from games.rules import BadOptions, Options
from games.rules.chance import Chance
from games.rules.options import Choice, Number
from games.rules.wording import counted, listed
from games.titles.families.objects.drawing import portrait
from games.titles.families.objects.things import THINGS
from games.titles.families.outlines.outlines import OUTLINES
from games.titles.maze import plans
from games.titles.maze.journeys import to_pick_from
from games.titles.maze.plans import OUTSIDE, Plan

SIZE = Number("size", "Cells across", 10, 5, 24)
SHAPE = Choice(
    "shape", "Shape", "square", {"square": "Square", "round": "Round", "picture": "A picture"}
)

_FIRST_JOURNEYS = {
    "dog": "bone", "cat": "fish", "rocket": "planet", "butterfly": "flower", "horse": "carrot",
    "snail": "leaf", "car": "house", "bird": "tree", "key": "door", "ghost": "castle",
    "pig": "apple", "bat": "moon",
}  # fmt: skip
_DRAWINGS = {thing.name: thing.drawing for thing in THINGS}

_FIRST_SHAPES = (
    "a heart", "a star", "a fish", "a house", "a rocket", "a cat’s face", "a mushroom",
    "a butterfly", "a duck", "a whale", "an apple", "a T-shirt", "a fir tree", "a ghost",
)  # fmt: skip
_SMALLEST = {"square": 5, "round": 10, "picture": 20}
_LARGEST = 30
_MOST_HINTED = 40
_MOST_FOR_A_CHILD = 36
"""Cells."""

_EFFORTS = {Grade.EASY: (0, 1.35), Grade.MEDIUM: (1.6, 2.0), Grade.HARD: (2.3, 99)}
"""See `_effort`. None is made in the gaps, so that the grades differ plainly."""

_WINDING = {Grade.EASY: 0.45, Grade.MEDIUM: 0.88, Grade.HARD: 0.98}
"""The chance that cutting carries on from where it was, in place of branching off."""


class Maze(Trail):
    sizes = {5: GRADES[:2], 10: GRADES, 14: GRADES, 20: GRADES, 24: GRADES}
    options = (SIZE, SHAPE, THEME)
    reach = 4
    off_the_way = "Your line cannot get there from its end."
    lessons = {"passage": "Follow the passage", "fork": "Choose at a fork"}

    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        plan = self._plan = _plan_of(data)
        self._ends: tuple[Subject, ...] = ()
        if "who" in data:
            named = reading.part(data, "who", str, "a name")
            self._who: str = reading.one_of(named, "who", tuple(_FIRST_JOURNEYS))
        else:
            keys = (reading.part(data, end, str, "a name") for end in ("from", "to"))
            self._ends = tuple(map(reading.picture, keys))
            self._who = self._ends[0].name
        self._shape = reading.picture(data["shape"], Use.MAZE) if "shape" in data else None
        digits = "".join(data["rows"]).replace(OUTSIDE, "")
        self._ways: list[list[int]] = [[] for _ in plan.names]
        self._closed = []
        for wall in plan.walls:
            if int(digits[wall.cell]) & wall.bit:
                self._ways[wall.cell].append(wall.other)
                self._ways[wall.other].append(wall.cell)
            else:
                self._closed.append(wall.line)
        self.first, self.last = plan.start, plan.goal
        self.places = [self._place(cell) for cell in range(len(plan.names))]
        self.givens = [None] * len(self.places)
        self.is_for_a_child = len(self.places) <= _MOST_FOR_A_CHILD

    def _place(self, cell: int) -> Place:
        plan, ways = self._plan, self._ways[cell]
        end = {self.first: "the start, ", self.last: "the goal, "}.get(cell, "")
        about = f"{end}open {listed(self._towards(cell, other) for other in ways)}"
        return Place(
            plan.names[cell], plan.boxes[cell], about, links=tuple(plan.names[n] for n in ways)
        )

    def _towards(self, cell: int, other: int) -> str:
        (x, y), (to_x, to_y) = self._plan.boxes[cell].centre, self._plan.boxes[other].centre
        if abs(to_x - x) > abs(to_y - y):
            return "right" if to_x > x else "left"
        return "down" if to_y > y else "up"

    @classmethod
    def grades(cls, options: Options) -> Sequence[Grade]:
        if SIZE.of(options) < (least := _SMALLEST[SHAPE.of(options)]):
            raise BadOptions(f"A maze of that shape must be at least {least} cells across.")
        return super().grades(options)

    @classmethod
    def cast(cls, options: Options, grade: Grade, chance: Chance) -> tuple[str, ...]:
        """The start and the goal, and then any picture that gives it its shape."""
        ends = chance.pick(to_pick_from(THEME.of(options)), "journey")
        if SHAPE.of(options) != "picture":
            return ends
        taken = {library.subject(key).like for key in ends}
        shape = casting.drawn(options, chance, 1, Use.MAZE, lambda one, _: one.like not in taken)
        return *ends, *shape

    @classmethod
    def _uncut(cls, options: Options, dice: Dice) -> dict[str, Any]:
        """Its pictures, and its rows if they have a picture's shape."""
        start, goal, *shape = cast_in(options)
        data: dict[str, Any] = {"from": start, "to": goal, "round": SHAPE.of(options) == "round"}
        if shape:
            data |= {"shape": shape[0], "rows": plans.shaped(shape[0], SIZE.of(options))}
        return data

    @classmethod
    def attempt(cls, options: Options, grade: Grade, dice: Dice) -> Self | None:
        size, shape, data = SIZE.of(options), SHAPE.of(options), cls._uncut(options, dice)
        if shape == "round":
            data["rows"] = ["0" * length for length in plans.ring_lengths(size // 2)]
        elif shape == "square":
            data["rows"] = ["0" * size] * size
        plan = plans.circular(size // 2) if shape == "round" else plans.flat(tuple(data["rows"]))
        digits, came_from = _cut(plan, _WINDING[grade], dice)
        if not _EFFORTS[grade][0] <= _effort(came_from, plan.start) <= _EFFORTS[grade][1]:
            return None
        cut = map(str, digits)
        data["rows"] = [
            "".join(c if c == OUTSIDE else next(cut) for c in row) for row in data["rows"]
        ]
        return cls(data)

    def graded(self, way: Sequence[int]) -> Grade:
        came_from, reached = {self.last: self.last}, [self.last]
        for cell in reached:
            ahead = [other for other in self._ways[cell] if other not in came_from]
            came_from.update(dict.fromkeys(ahead, cell))
            reached += ahead
        effort = _effort(came_from, self.first)
        return next(grade for grade, (_, most) in _EFFORTS.items() if effort <= most)

    def solved(self) -> Solved:
        """There is a second way if two cells of the first are joined other than along it."""
        if (solved := self.deduced()).answer is None:
            return solved
        line = self.line(solved.answer)
        steps = {*pairwise(line), *pairwise(line[::-1])}
        parts = pieces(
            range(len(self.places)),
            lambda cell: (n for n in self._ways[cell] if (cell, n) not in steps),
        )
        return Solved(2) if any(len(set(line) & set(part)) > 1 for part in parts) else solved

    def next_step(self, entries: Entries, answer: Sequence[int]) -> Hint:
        line, right = self.line(entries), self.line(answer)
        end, ahead = line[-1], right[len(line) :]
        forks = (at for at, cell in enumerate(ahead, 1) if len(self._ways[cell]) > 2)
        ahead = ahead[: min(next(forks, len(ahead)), _MOST_HINTED)]
        false = [cell for cell in self._ways[end] if cell not in right]
        why = "There is only one way on from here."
        if false:
            turnings = listed((self._towards(end, cell) for cell in false), "or")
            why = f"Follow each way with your eyes. Going {turnings} leads only to dead ends."
        return Hint(
            "Look at the end of your line."
            if line[1:]
            else f"Look at the start, by the {self._who}.",
            (why,),
            f"Go {self._towards(end, ahead[0])}, and on for {counted(len(ahead), 'step')} in all.",
            (end, *self._ways[end]),
            tuple((cell, answer[cell]) for cell in ahead),
            "fork" if false else "passage",
        )

    def reward(self) -> str:
        return f"It is {self._shape.with_article}." if self._shape else ""

    def finale(self) -> Picture | None:
        return portrait(self._shape.key) if self._shape else None

    def paper(self) -> Artwork:
        plan = self._plan
        drawn = (
            Path(Role.GROUND, paths.rectangle(Box(0, 0, plan.width, plan.height))),
            Path(Role.FRAME, plan.rim + "".join(self._closed)),
            *self._at_the_ends(*plan.ends),
        )
        return Artwork(plan.width, plan.height, drawn, None)

    def _at_the_ends(self, way_in: Box, way_out: Box) -> tuple[Shape, Shape]:
        if not self._ends:
            goal = _FIRST_JOURNEYS[self._who]
            return Icon(_DRAWINGS[self._who], way_in), Icon(_DRAWINGS[goal], way_out)
        first, last = self._ends
        # The library's animals and vehicles face left, and would have their backs to the maze.
        is_turned = Use.MIRROR in first.uses and way_in.centre[0] < self._plan.width / 2
        return shapes.art(first.key, way_in, mirrored=is_turned), shapes.art(last.key, way_out)

    def key_paper(self) -> Artwork:
        """The way is also a grey band, since a line alone looks like one more wall."""
        cells = [self.first, *dict(self.way([self.first], self.last) or ())]
        centres = [self.places[cell].box.centre for cell in cells]
        band = "".join(paths.capsule(*step, 0.36) for step in pairwise(centres))
        paper = self.paper()
        return paper._replace(
            shapes=(paper.shapes[0], Path(Role.SOLID, band, PEN), *paper.shapes[1:])
        )


class FirstMaze(Maze):
    """As the codes on sheets of the first version deal it."""

    @classmethod
    def cast(cls, options: Options, grade: Grade, chance: Chance) -> tuple[str, ...]:
        return ()

    @classmethod
    def _uncut(cls, options: Options, dice: Dice) -> dict[str, Any]:
        shape, who = SHAPE.of(options), dice.pick(list(_FIRST_JOURNEYS))
        data: dict[str, Any] = {"who": who, "round": shape == "round"}
        if shape == "picture":
            data["rows"] = plans.first_shaped(OUTLINES[dice.pick(_FIRST_SHAPES)], SIZE.of(options))
        return data


def _plan_of(data: Mapping[str, Any]) -> Plan:
    if not reading.part(data, "round", bool, "true or false"):
        rows = reading.rows(data, OUTSIDE + "0123", _LARGEST)
        if len("".join(rows).replace(OUTSIDE, "")) < 2:
            raise BadPuzzle("“rows” needs at least two cells.")
        return plans.flat(tuple(rows))
    rings = reading.part(data, "rows", list, "a list of strings")
    lengths = plans.ring_lengths(min(len(rings) - 1, _LARGEST // 2))
    if [
        len(one) if isinstance(one, str) and not one.strip("0123") else 0 for one in rings
    ] != lengths:
        raise BadPuzzle(f"The rings in “rows” need {listed(lengths)} digits from 0 to 3.")
    return plans.circular(len(rings) - 1)


def _cut(plan: Plan, winding: float, dice: Dice) -> tuple[list[int], dict[int, int]]:
    """Each cell's digit, and its next cell towards the goal. Cutting from the goal turns the false
    ways against someone who sets out from the start."""
    around: list[list[tuple[int, plans.Wall]]] = [[] for _ in plan.names]
    for wall in plan.walls:
        around[wall.cell].append((wall.other, wall))
        around[wall.other].append((wall.cell, wall))
    digits, came_from, growing = [0] * len(around), {plan.goal: plan.goal}, [plan.goal]
    # A cell opens outwards only once, so that a round one never needs more than four arrow keys.
    entered = set[int]()
    while growing:
        if dice.share() > winding:
            growing.append(growing.pop(dice.below(len(growing))))
        ways = [
            (other, wall)
            for other, wall in around[growing[-1]]
            if other not in came_from and not (wall.bit == 2 and wall.other in entered)
        ]
        if not ways:
            growing.pop()
            continue
        other, wall = dice.pick(ways)
        digits[wall.cell] |= wall.bit
        entered.update([wall.other] * (wall.bit == 2))
        came_from[other] = growing[-1]
        growing.append(other)
    return digits, came_from


def _effort(came_from: Mapping[int, int], start: int) -> float:
    """The way's length, and two for each false turning of three cells or more, against the size of
    the maze. In `came_from`, each cell is after the one that it leads to."""
    way = {start}
    while (start := came_from[start]) not in way:
        way.add(start)
    beyond = dict.fromkeys(came_from, 1)
    for cell in reversed(list(came_from)[1:]):
        beyond[came_from[cell]] += beyond[cell]
    turnings = sum(n not in way and to in way and beyond[n] >= 3 for n, to in came_from.items())
    return round(float((len(way) + 2 * turnings) / len(came_from) ** 0.7), 6)
