"""A picture as it is shown, which a puzzle's JSON writes as "cow" or "cow mirrored"."""

from typing import Any, NamedTuple

from games.drawing.art import Art
from games.drawing.paths import Box
from games.pictures import library, shapes
from games.pictures.library import Use
from games.puzzles import reading
from games.puzzles.puzzle import BadPuzzle
from games.titles.families.looking.choosing import PARTS

MIRRORED, LACKING, UPSIDE_DOWN, SMALL = WAYS = ("mirrored", "lacking", "upside-down", "small")


class Pose(NamedTuple):
    key: str
    ways: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " ".join((self.key, *self.ways))

    def changed(self, way: str) -> "Pose":
        """With this way if it lacks it, and without if it has it."""
        return Pose(self.key, tuple(one for one in WAYS if (one in self.ways) != (one == way)))

    def art(self, box: Box) -> Art:
        return shapes.art(
            self.key,
            box.inset(0.23 * min(box.width, box.height)) if SMALL in self.ways else box,
            mirrored=MIRRORED in self.ways,
            turn=180 if UPSIDE_DOWN in self.ways else 0,
            without=PARTS[self.key][0] if LACKING in self.ways else None,
        )

    def words(self, with_facing: bool) -> str:
        subject = library.subject(self.key)
        said = [subject.with_article]
        if SMALL in self.ways:
            said.append("small")
        if LACKING in self.ways:
            said.append(f"with no {PARTS[self.key][1]}")
        if UPSIDE_DOWN in self.ways:
            said.append("upside down")
        if with_facing and Use.MIRROR in subject.uses:
            said.append("turned the other way" if MIRRORED in self.ways else "turned one way")
        return ", ".join(said)


def read_pose(text: Any) -> Pose:
    if not isinstance(text, str):
        raise BadPuzzle('A picture is written like "cow" or "cow mirrored".')
    key, *ways = text.split(" ")
    reading.picture(key)
    for way in ways:
        reading.one_of(way, key, WAYS)
    if LACKING in ways and key not in PARTS:
        raise BadPuzzle(f"The picture “{key}” has no part to lose.")
    return Pose(key, tuple(one for one in WAYS if one in ways))
