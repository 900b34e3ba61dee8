"""Rows of four pictures, in each of which one does not belong."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Self

from games.drawing.paths import Box
from games.drawing.picture import Label, Picture, Shape, Spot
from games.engines.protocol import Grade
from games.pictures.casting import THEME
from games.puzzles.dice import Dice
from games.puzzles.picked import Held, Picked
from games.puzzles.puzzle import Artwork, BadPuzzle, Entries, Place, Value, cast_in
from games.rules import Options
from games.rules.chance import Chance
from games.titles.families.looking import figures
from games.titles.families.looking.figures import KEY_TYPE, WIDTH
from games.titles.families.looking.lists import read_list
from games.titles.families.looking.poses import (
    LACKING,
    MIRRORED,
    SMALL,
    UPSIDE_DOWN,
    Pose,
    read_pose,
)
from games.titles.odd_one_out import kinds, making, signs
from games.titles.odd_one_out.making import ACROSS

_HEIGHT = 13
_KEY_ROW = 3.1
_THEY = {
    MIRRORED: "face the same way",
    LACKING: "have all their parts",
    SMALL: "are the same size",
    UPSIDE_DOWN: "are the right way up",
}


class Row(NamedTuple):
    poses: Sequence[Pose]
    odd: int
    they: str
    """Finishes "Three of them …"."""


class OddOneOut(Picked):
    options = (THEME,)
    values = tuple(
        Value(number, str(number), f"the {word}")
        for number, word in enumerate(("first", "second", "third", "fourth"), 1)
    )
    task = "Tap the odd one out in each row."

    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        self._rows = [_row(one) for one in read_list(data, "rows", 4, 5)]
        self.right = [row.odd + 1 for row in self._rows]
        height = _HEIGHT / len(self._rows)
        self.places = [
            Place(f"R{at + 1}", Box(0, at * height, WIDTH, height), f"Row {at + 1}")
            for at in range(len(self._rows))
        ]

    @classmethod
    def cast(cls, options: Options, grade: Grade, chance: Chance) -> tuple[str, ...]:
        return making.cast(options, grade, chance)

    @classmethod
    def attempt(cls, options: Options, grade: Grade, dice: Dice) -> Self:
        return cls(making.made(cast_in(options), grade, dice))

    def asking(self, entries: Entries) -> str:
        return "Yes! Find the odd one in another row." if any(entries) else self.task

    def not_quite(self, place: int, value: int) -> str:
        return "That one belongs. Have another look."

    def why(self, place: int) -> str:
        return f"In row {place + 1}, three of them {self._rows[place].they}. Tap the other."

    def _drawn(self, entries: Entries) -> list[Shape]:
        drawn: list[Shape] = []
        for row, place, entry in zip(self._rows, self.places, entries, strict=True):
            drawn += figures.panel(place.box.inset(0.09), is_done=bool(entry))
            cells, side = _cells(place.box), min(2.35, place.box.height - 0.6)
            for pose, cell in zip(row.poses, cells, strict=True):
                drawn.append(pose.art(figures.square_at(cell.centre, side)))
            if entry:
                drawn += figures.ring(cells[entry - 1])
        return drawn

    def paper(self) -> Artwork:
        return Artwork(WIDTH, _HEIGHT, self._drawn(self.givens), None)

    def key_paper(self) -> Artwork:
        """It gives each reason, for whoever has to explain it."""
        drawn: list[Shape] = []
        reasons = []
        for at, row in enumerate(self._rows):
            cells = _cells(Box(0, at * _KEY_ROW + 0.05, WIDTH, 2.2))
            drawn += (one.art(cell.inset(0.3)) for one, cell in zip(row.poses, cells, strict=True))
            drawn.append(figures.pencil_ring(cells[row.odd]))
            reasons.append(Label(f"The others {row.they}.", (6, at * _KEY_ROW + 2.65), KEY_TYPE))
        return Artwork(WIDTH, _KEY_ROW * len(self._rows), [*drawn, *reasons], KEY_TYPE)

    def ink(self, value: int, place: Place) -> Sequence[Shape]:
        """Its key has its rings already."""
        return ()

    def scene(self, entries: Entries, held: Held) -> Picture:
        spots = []
        for row, place, entry in zip(self._rows, self.places, entries, strict=True):
            with_facing = any(MIRRORED in pose.ways for pose in row.poses)
            for number, (pose, cell) in enumerate(
                zip(row.poses, _cells(place.box), strict=True), 1
            ):
                label = f"{place.about}: {pose.words(with_facing)}."
                if number == entry:
                    label += f" Found. The others {row.they}."
                spots.append(Spot(f"{place.name}-{number}", cell, label, f"{place.name}={number}"))
        left = len(self.to_do(entries))
        description = f"{len(self._rows)} rows of four pictures, with {left} still to do."
        return Picture(WIDTH, _HEIGHT, tuple(self._drawn(entries)), description, tuple(spots))

    def how(self) -> Picture:
        return signs.how()


def _cells(row: Box) -> list[Box]:
    width = (row.width - 0.4) / ACROSS
    return [Box(row.x + 0.2 + at * width, row.y, width, row.height) for at in range(ACROSS)]


def _row(data: Any) -> Row:
    poses = [read_pose(one) for one in read_list(data, "pictures", ACROSS, ACROSS)]
    for at, odd in enumerate(poses):
        if they := _in_common([*poses[:at], *poses[at + 1 :]], odd):
            return Row(poses, at, they)
    raise BadPuzzle("Each row needs three pictures that belong together, and one that does not.")


def _in_common(three: Sequence[Pose], odd: Pose) -> str:
    """What these have that the odd one lacks, if anything."""
    if len(set(three)) == 1 and odd != three[0]:
        way = next((one for one in _THEY if three[0].changed(one) == odd), "")
        return _THEY.get(way, "are the same")
    group_of = {key: one.group for key, one in kinds.members().items()}
    group, *others = {group_of.get(one.key, "") for one in three}
    if others or group not in kinds.GROUPS or group_of.get(odd.key, group) == group:
        return ""
    return kinds.GROUPS[group].they
