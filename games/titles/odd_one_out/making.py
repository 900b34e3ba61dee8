"""Choosing the rows. Printed codes depend on what is drawn."""

from collections.abc import Sequence
from itertools import islice
from typing import Any

from games.engines.protocol import Grade
from games.pictures import casting
from games.pictures.casting import THEME
from games.pictures.library import Subject
from games.puzzles.dice import Dice
from games.rules import Options
from games.rules.chance import Chance
from games.titles.families.looking import choosing
from games.titles.families.looking.poses import LACKING, MIRRORED, SMALL, UPSIDE_DOWN, Pose
from games.titles.odd_one_out import kinds

ACROSS = 4

_OTHER, _FAR, _NEAR = "other", "far", "near"
_ROWS = {
    Grade.EASY: (_OTHER, _OTHER, SMALL, UPSIDE_DOWN),
    Grade.MEDIUM: (MIRRORED, LACKING, _FAR, _FAR, _FAR),
    Grade.HARD: (_FAR, _FAR, _NEAR, _NEAR, _NEAR),
}
_PICTURES = {_OTHER: 2, _FAR: ACROSS, _NEAR: ACROSS}
_MOST_BYTES = 4500


def cast(options: Options, grade: Grade, chance: Chance) -> tuple[str, ...]:
    by_looks = [one for one in _ROWS[grade] if one not in (_FAR, _NEAR)]
    needs = [one for one in by_looks for _ in range(_PICTURES.get(one, 1))]
    keys: list[str] = []
    for at, need in enumerate(needs):
        keys += _for_a_row(need, keys, options, chance.branch(at))
    are_near = [one == _NEAR for one in _ROWS[grade][len(by_looks) :]]
    return (*keys, *(kinds.rows(THEME.of(options), are_near, keys, chance) if are_near else ()))


def _for_a_row(need: str, taken: list[str], options: Options, chance: Chance) -> tuple[str, ...]:
    def fits(one: Subject, _: Sequence[Subject]) -> bool:
        if need == LACKING and one.key not in choosing.PARTS:
            return False
        if need == UPSIDE_DOWN and not _has_a_right_way_up(one):
            return False
        if not choosing.is_plain(one, _MOST_BYTES) or not choosing.is_new(one.key, taken):
            return False
        if need == _OTHER:
            return choosing.is_unlike(one.key, taken[-1:])
        return need != MIRRORED or choosing.faces_one_way(one.key)

    return casting.drawn(options, chance, fits=fits)


def _has_a_right_way_up(one: Subject) -> bool:
    has_no_plain_top = one.sort in ("minibeast", "air", "sea") or one.like == "lizard"
    return one.kind in ("animal", "vehicle", "building") and not has_no_plain_top


def made(keys: Sequence[str], grade: Grade, dice: Dice) -> dict[str, Any]:
    waiting, rows = iter(keys), []
    # The odd one is in every column before it is in any twice.
    columns = [*dice.shuffled(range(ACROSS)), dice.below(ACROSS)]
    for change, column in zip(_ROWS[grade], columns, strict=False):
        poses = [Pose(key) for key in islice(waiting, _PICTURES.get(change, 1))]
        if change == _OTHER:
            poses = [poses[0]] * 3 + poses[1:]
        elif change not in _PICTURES:
            pair = [poses[0], poses[0].changed(change)]
            usual, odd = dice.shuffled(pair) if change in (MIRRORED, SMALL) else pair
            poses = [usual] * 3 + [odd]
        row = dice.shuffled(poses[:3])
        row.insert(column, poses[3])
        rows.append({"pictures": list(map(str, row))})
    return {"grade": grade.value, "rows": rows}
