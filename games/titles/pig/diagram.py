"""Pig on a screen: the rolls of this turn, and how far everyone has got."""

from functools import lru_cache

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Label, Path, Picture, Role, Scene, Shape
from games.rules import Names
from games.titles.families.dice.faces import die
from games.titles.pig.rules import PigState

_WIDTH, _TRACK_TOP, _LANE = 8, 3.3, 0.8
_MOST_EARLIER = 5
_die = lru_cache(maxsize=64)(die)


def diagram(view: PigState, scene: Scene, names: Names) -> Picture:
    *earlier, last = view.run or view.ended or (0,)
    shapes: list[Shape] = [*_die(last, Box(0.3, 0.3, 2.5, 2.5))]
    for at, face in enumerate(earlier[-_MOST_EARLIER:]):
        shapes += _die(face, Box(3.3 + 0.9 * at, 2.05, 0.75, 0.75))
    words = f"{view.at_stake} at stake" if view.run else f"First to {view.target}"
    if view.ended and not view.run:
        words = "A 1! No points" if last == 1 else f"{sum(view.ended)} banked"
    shapes.append(Label(words, (3.3, 1), 0.66, "start", strong=True))
    lane = min(_LANE, 4 / len(view.banked))
    for seat, banked in enumerate(view.banked, 1):
        track = Box(0.3, _TRACK_TOP + lane * (seat - 1), _WIDTH - 1.7, lane * 0.7)
        safe, hoped = (
            track._replace(width=track.width * min(1, points / view.target))
            for points in (banked, banked + view.at_stake * (seat == view.mover))
        )
        shapes += (
            Path(Role.TINT, paths.rectangle(hoped), seat),
            Path(Role.SOLID, paths.rectangle(safe), seat),
            Path(Role.GRID, paths.rectangle(track)),
            Label(str(banked), (_WIDTH - 0.3, track.centre[1]), lane * 0.7, "end", True, seat),
        )
    scores = ", ".join(f"{names[seat]} {n}" for seat, n in enumerate(view.banked, 1))
    height = _TRACK_TOP + lane * len(view.banked) + 0.1
    ground = Path(Role.GROUND, paths.rounded(Box(0, 0, _WIDTH, height), 0.2))
    return Picture(_WIDTH, height, (ground, *shapes), f"{words}. {scores}.")
