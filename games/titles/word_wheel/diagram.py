"""The wheel, and the words that have been found in it."""

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Label, Path, Picture, Role, Scene, Shape, Spot
from games.rules import Names
from games.rules.wording import counted, listed
from games.titles.blocks import Block, Heading, Text
from games.titles.families.spelling.speller import GIVE_UP
from games.titles.word_wheel.rules import WheelView
from games.titles.word_wheel.wheel import LETTERS, RANKS

_RADIUS, _HUB, _EDGE = 2.0, 0.72, 0.06
_CENTRE = (_RADIUS + _EDGE, _RADIUS + _EDGE)
_SPOT = 1.06


def wheel_picture(middle: str, rim: str, picked: tuple[str, ...] = ()) -> Picture:
    turns = [number / len(rim) for number in range(len(rim))]
    centres = [paths.around(_CENTRE, (_RADIUS + _HUB) / 2, turn) for turn in turns]
    places = {
        "MIDDLE": (middle, _CENTRE, "in the middle"),
        **{
            f"R{n}": (*pair, "on the rim")
            for n, pair in enumerate(zip(rim, centres, strict=True), 1)
        },
    }
    spots = tuple(
        Spot(
            name,
            Box(x - _SPOT / 2, y - _SPOT / 2, _SPOT, _SPOT),
            f"{letter}, {where}",
            name,
            types=letter,
        )
        for name, (letter, (x, y), where) in places.items()
    )
    spokes = (
        paths.line(
            *(paths.around(_CENTRE, reach, turn + 0.5 / len(rim)) for reach in (_HUB, _RADIUS))
        )
        for turn in turns
    )
    shapes: tuple[Shape, ...] = (
        Path(Role.GROUND, paths.circle(_CENTRE, _RADIUS)),
        Path(Role.SHADED, paths.circle(_CENTRE, _HUB)),
        Path(Role.PICKED, "".join(paths.circle(places[name][1], _SPOT / 2) for name in picked), 1),
        Path(Role.GRID, "".join(spokes)),
        Path(Role.FRAME, paths.circle(_CENTRE, _RADIUS) + paths.circle(_CENTRE, _HUB)),
        *(Label(letter, at, 0.68, strong=True) for letter, at, _ in places.values()),
    )
    side, description = (
        2 * _CENTRE[0],
        f"A wheel with {middle} in the middle, and {listed(rim)} round it.",
    )
    return Picture(side, side, shapes, description, spots, text_room=0.8)


def diagram(view: WheelView, scene: Scene, names: Names) -> Picture:
    return wheel_picture(view.middle, view.rim, scene.prompt.picked if scene.prompt else ())


def aims(targets: tuple[int, ...]) -> str:
    return " · ".join(f"{rank}: {target}" for rank, target in zip(RANKS, targets, strict=True))


def panel(view: WheelView, scene: Scene, names: Names) -> tuple[Block, ...]:
    found = counted(len(view.found), "word")
    blocks: list[Block] = [Heading(f"{found}: {view.rank.lower()}" if view.rank else found)]
    blocks += [Text(", ".join(sorted(view.found)))] if view.found else []
    blocks.append(Text(f"{aims(view.targets)}. It has {view.total} common words.", small=True))
    if view.missed:
        blocks += [Heading("The rest"), Text(", ".join(view.missed))]
    return tuple(blocks)


def boast(view: WheelView) -> str:
    """A wheel is seldom emptied, so it has a result from its first rank on."""
    if not view.rank and view.last != GIVE_UP:
        return ""
    has_the_nine = any(len(word) == LETTERS for word in view.found)
    parts = (counted(len(view.found), "word"), view.rank.lower(), "with the nine" * has_the_nine)
    return ", ".join(filter(None, parts))
