"""Two scenes that are nearly the same."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Self

from games.drawing.paths import Box
from games.drawing.picture import Picture, Shape, Spot
from games.engines.protocol import Grade
from games.pictures.casting import THEME
from games.puzzles import reading
from games.puzzles.dice import Dice
from games.puzzles.picked import Held, Picked
from games.puzzles.puzzle import Artwork, BadPuzzle, Entries, Place, Value, cast_in
from games.rules import Options
from games.rules.chance import Chance
from games.rules.wording import counted
from games.titles.families.looking import figures
from games.titles.families.looking.figures import KEY_TYPE, WIDTH
from games.titles.families.looking.lists import read_list
from games.titles.families.looking.poses import LACKING, Pose, read_pose
from games.titles.spot_the_difference import making, signs
from games.titles.spot_the_difference.layouts import HEIGHT
from games.titles.spot_the_difference.scenery import scenery
from games.titles.spot_the_difference.settings import SETTINGS

SCENES = {"top": 0.0, "bottom": HEIGHT + 0.2}
"""How far down each is."""

_STARS_AT = 2 * HEIGHT + 0.35
_WHOLE_HEIGHT = _STARS_AT + 0.9
_MOST_DIFFERENCES = 10
_DIFFERENT = Value(1, "X", "different")


class Thing(NamedTuple):
    place: Box
    at: Box
    poses: Mapping[str, Pose | None]
    """In each scene."""

    @property
    def differs(self) -> bool:
        return self.poses["top"] != self.poses["bottom"]

    @property
    def ringed(self) -> Box:
        return figures.square_at(self.at.centre, min(self.place.width, self.at.width + 0.6))


class SpotTheDifference(Picked):
    options = (THEME,)
    blank = 0
    values = (_DIFFERENT,)
    task = "Look at both pictures. Tap what is different."

    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        name = reading.part(data, "setting", str, "a name")
        self._setting = SETTINGS[reading.one_of(name, "setting", tuple(SETTINGS))]
        self._things = [_thing(one) for one in read_list(data, "things", 1, 20)]
        self.right = [int(one.differs) for one in self._things]
        if not 1 <= sum(self.right) <= _MOST_DIFFERENCES:
            raise BadPuzzle(f"The scenes must have from 1 to {_MOST_DIFFERENCES} differences.")
        self.places = [
            Place(f"T{number}", one.place, f"Place {number}, {_where(one.place)}")
            for number, one in enumerate(self._things, 1)
        ]

    @classmethod
    def cast(cls, options: Options, grade: Grade, chance: Chance) -> tuple[str, ...]:
        return making.cast(options, chance)

    @classmethod
    def attempt(cls, options: Options, grade: Grade, dice: Dice) -> Self | None:
        data = making.made(cast_in(options), options, grade, dice)
        return cls(data) if data else None

    def asking(self, entries: Entries) -> str:
        left = len(self.to_do(entries))
        return self.task if left == sum(self.right) else f"You found one! {left} more to find."

    def not_quite(self, place: int, value: int) -> str:
        return "That is the same in both. Keep looking!"

    def why(self, place: int) -> str:
        top, bottom = self._things[place].poses.values()
        if top is None or bottom is None:
            return f"Look {_where(self._things[place].place)}. Is it in both pictures?"
        if top.key != bottom.key:
            return f"Look {_where(self._things[place].place)}. Are they the same thing?"
        if (LACKING in top.ways) != (LACKING in bottom.ways):
            return f"Look {_where(self._things[place].place)}. Has one lost something?"
        return f"Look {_where(self._things[place].place)}. Which way do they face?"

    def _drawn(self, scene: str, top: float, in_colour: bool) -> list[Shape]:
        taken = [one.at for one in self._things]
        pictures = (
            pose.art(_lowered(one.at, top)) for one in self._things if (pose := one.poses[scene])
        )
        return [*scenery(self._setting.backdrop, taken, top, in_colour), *pictures]

    def _both(self, in_colour: bool) -> list[Shape]:
        return [one for scene, top in SCENES.items() for one in self._drawn(scene, top, in_colour)]

    def paper(self) -> Artwork:
        shapes = [*self._both(in_colour=False), *figures.stars(sum(self.right), 0, _STARS_AT)]
        return Artwork(WIDTH, _WHOLE_HEIGHT, shapes, None)

    def key_paper(self) -> Artwork:
        return Artwork(WIDTH, SCENES["bottom"] + HEIGHT, self._both(in_colour=False), KEY_TYPE)

    def ink(self, value: int, place: Place) -> Sequence[Shape]:
        ringed = self._things[self.numbers[place.name]].ringed
        return [figures.pencil_ring(_lowered(ringed, top)) for top in SCENES.values()]

    def scene(self, entries: Entries, held: Held) -> Picture:
        shapes, spots = self._both(in_colour=True), []
        for scene, top in SCENES.items():
            for thing, place, is_found in zip(self._things, self.places, entries, strict=True):
                pose = thing.poses[scene]
                seen = pose.words(with_facing=True) if pose else "nothing"
                label = f"{scene.capitalize()} picture. {place.about}: {seen}."
                if is_found:
                    shapes += figures.ring(_lowered(thing.ringed, top))
                    label += " Found."
                name, press = f"{scene}-{place.name}", f"{place.name}={_DIFFERENT.symbol}"
                spots.append(Spot(name, _lowered(place.box, top), label, press))
        total = sum(self.right)
        found = total - len(self.to_do(entries))
        shapes += figures.stars(total, found, _STARS_AT)
        description = (
            f"Two pictures, one above the other, {self._setting.where}. "
            f"They have {counted(total, 'difference')}, and you have found {found}."
        )
        return Picture(WIDTH, _WHOLE_HEIGHT, tuple(shapes), description, tuple(spots))

    def how(self) -> Picture:
        return signs.how()


def _thing(data: Any) -> Thing:
    written = {scene: reading.part(data, scene, str, "a picture") for scene in SCENES}
    poses = {scene: read_pose(text) if text else None for scene, text in written.items()}
    return Thing(_box(data, "place"), _box(data, "at"), poses)


def _box(data: Any, key: str) -> Box:
    x, y, side = (one / 100 for one in reading.numbers(data, key, 3, 0, 100 * WIDTH))
    if side < 1 or x + side > WIDTH or y + side > HEIGHT:
        raise BadPuzzle(f"“{key}” must be a square of 100 or more, inside the scene.")
    return Box(x, y, side, side)


def _lowered(box: Box, by: float) -> Box:
    return box._replace(y=box.y + by)


def _where(box: Box) -> str:
    x, y = box.centre
    level = "high up" if y < 1.7 else "halfway down" if y < 4 else "low down"
    side = "on the left" if x < 4.2 else "in the middle" if x < 7.8 else "on the right"
    return f"{level} {side}"
