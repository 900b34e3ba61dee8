"""Setting a scene, and changing some of it. Printed codes depend on what is drawn."""

from collections.abc import Sequence
from typing import Any

from games.drawing.paths import Box
from games.engines.protocol import Grade
from games.pictures import library, shapes
from games.pictures.casting import ANY, THEME
from games.pictures.library import Use
from games.puzzles.dice import Dice
from games.rules import Options
from games.rules.chance import Chance
from games.titles.families.looking import choosing
from games.titles.families.looking.choosing import PARTS, REVERED
from games.titles.families.looking.figures import WIDTH
from games.titles.families.looking.poses import LACKING, MIRRORED, Pose
from games.titles.spot_the_difference.layouts import LAYOUTS, Stand
from games.titles.spot_the_difference.settings import SETTINGS, Setting
from games.titles.spot_the_difference.sizes import size_of

_MISSING, _SWAPPED = "missing", "swapped"
_CHANGES = {
    Grade.EASY: (MIRRORED, _SWAPPED, _MISSING),
    Grade.MEDIUM: (LACKING, MIRRORED, MIRRORED, _SWAPPED, _SWAPPED, _MISSING),
    Grade.HARD: (*[LACKING] * 4, *[MIRRORED] * 3, _SWAPPED, _SWAPPED, _MISSING),
}
_FESTIVALS = ("christmas", "halloween", "diwali", "eid", "hanukkah", "new-year")
_LEADS = 3
_SMALLEST_PART = 0.33
"""In squares, along its longer side: about 5 mm on paper."""


def _settings_for(options: Options) -> list[str]:
    if (theme := THEME.of(options)) == ANY:
        return [name for name in SETTINGS if name not in _FESTIVALS]
    return [name for name, one in SETTINGS.items() if theme in one.themes.split()]


def cast(options: Options, chance: Chance) -> tuple[str, ...]:
    """Those who stand largest at the front. The sun and the trees come in many scenes."""
    front = SETTINGS[chance.pick(_settings_for(options), "setting")].pictures("front")
    theme = THEME.of(options)
    keys = chance.shuffled(front, "leads")
    keys.sort(key=lambda key: theme not in library.subject(key).themes)
    if theme == "dinosaurs":
        keys.sort(key=lambda key: library.subject(key).like != "dinosaur")
    return tuple(sorted(keys[:_LEADS], key=size_of, reverse=True))


def made(leads: Sequence[str], options: Options, grade: Grade, dice: Dice) -> dict[str, Any] | None:
    homes = _settings_for(options)
    name = dice.pick([one for one in homes if set(leads) <= set(SETTINGS[one].pictures("front"))])
    setting = SETTINGS[name]
    stands = [Stand(setting.zone_at(zone), box) for zone, box in dice.pick(LAYOUTS[grade])]
    if dice.below(2):
        stands = [Stand(zone, box._replace(x=WIDTH - box.x - box.width)) for zone, box in stands]
    decks = {zone: dice.shuffled(setting.pictures(zone)) for zone in ("sky", "back")}
    others = (key for key in setting.pictures("front") if key not in leads)
    decks["front"] = [*leads, *dice.shuffled(others)]
    poses = [_posed(decks[stand.zone].pop(0), dice) for stand in stands]
    if (twins := _changed(poses, stands, setting, grade, dice)) is None:
        return None
    things: list[dict[str, Any]] = []
    for stand, pose, twin in zip(stands, poses, twins, strict=True):
        top, bottom = dice.shuffled((str(pose), str(twin or "")))
        drawn = _drawn_in(stand, max(size_of(one.key) for one in (pose, twin or pose)), dice)
        place, at = _hundredths(stand.box), _hundredths(drawn)
        things.append({"place": place, "at": at, "top": top, "bottom": bottom})
    things.sort(key=lambda one: (one["place"][1] // 240, one["place"][0]))
    return {"grade": grade.value, "setting": name, "things": things}


def _posed(key: str, dice: Dice) -> Pose:
    is_turned = Use.MIRROR in library.subject(key).uses and dice.below(2)
    return Pose(key, (MIRRORED,) if is_turned else ())


def _hundredths(box: Box) -> list[int]:
    return [round(100 * length) for length in box[:3]]


def _drawn_in(stand: Stand, share: float, dice: Dice) -> Box:
    """What is not in the sky stands at the bottom of its place."""
    x, y, room, _ = stand.box
    spare = room * (1 - share)
    across, down = (0.25 + 0.5 * dice.share() for _ in range(2))
    down = down if stand.zone == "sky" else 0.8
    return Box(x + spare * across, y + spare * down, room * share, room * share)


def _changed(
    poses: list[Pose], stands: list[Stand], setting: Setting, grade: Grade, dice: Dice
) -> list[Pose | None] | None:
    """The other scene. Where nothing can bear a change, a plainer one is made."""
    twins: list[Pose | None] = list(poses)
    free = [at for at in dice.shuffled(range(len(poses))) if poses[at].key not in REVERED]
    shown = {pose.key for pose in poses}

    def stand_in(at: int) -> str | None:
        key = poses[at].key
        spare = dice.shuffled(one for one in setting.pictures(stands[at].zone) if one not in shown)
        alike = (one for one in spare if abs(size_of(one) - size_of(key)) < 0.2)
        fit = (one for one in alike if one not in REVERED and choosing.is_unlike(one, [key]))
        return next(fit, None)

    def make(change: str, at: int) -> bool:
        if change == _MISSING:
            twins[at] = None
        elif change == _SWAPPED and (key := stand_in(at)):
            twins[at] = _posed(key, dice)
            shown.add(key)
        elif _would_show(change, poses[at].key, stands[at]):
            twins[at] = poses[at].changed(change)
        return twins[at] != poses[at]

    for wanted in _CHANGES[grade]:
        tries = ((change, at) for change in (wanted, MIRRORED, _SWAPPED, _MISSING) for at in free)
        if (found := next((at for change, at in tries if make(change, at)), None)) is None:
            return None
        free.remove(found)
    return twins


def _would_show(change: str, key: str, stand: Stand) -> bool:
    if change == LACKING and key in PARTS:
        side = stand.box.width * size_of(key)
        part = shapes.parts(key, Box(0, 0, side, side))[PARTS[key][0]]
        return max(part.width, part.height) >= _SMALLEST_PART
    return change == MIRRORED and choosing.faces_one_way(key)
