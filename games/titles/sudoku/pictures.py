"""Which pictures stand for the digits. Printed codes depend on exactly what is drawn here."""

from collections.abc import Sequence
from functools import cache

from games.pictures import casting, files, masks
from games.pictures.casting import THEME
from games.pictures.library import Subject, Use
from games.rules import Options
from games.rules.chance import Chance

_EASY_TO_DRAW = frozenset(
    [
        "sun",
        "fish",
        "house",
        "star",
        "red-apple",
        "red-heart",
        "automobile",
        "evergreen-tree",
        "umbrella",
        "crescent-moon",
        "balloon",
        "banana",
        "bell",
        "bone",
        "candle",
        "carrot",
        "cat-face",
        "cherries",
        "cloud",
        "crown",
        "droplet",
        "duck",
        "egg",
        "envelope",
        "ghost",
        "key",
        "kite",
        "ladder",
        "lollipop",
        "mushroom",
        "pear",
        "rocket",
        "sailboat",
        "soft-ice-cream",
        "t-shirt",
        "top-hat",
        "tulip",
        "butterfly",
        "snail",
        "glasses",
        "high-voltage",
        "pencil",
        "spoon",
        "candy",
        "jeans",
        "womans-boot",
        "light-bulb",
    ]
)

_ALIKE_IN_KIND = 0.52
"""A goat and a dog are much the same, when they are small and have no colour."""

_MOST_DETAIL = 900
"""Of a theme's picture, in characters of path data. More is hard to draw, and heavy on a phone."""


def cast(options: Options, chance: Chance, count: int) -> tuple[str, ...]:
    theme = THEME.of(options)

    def fits(one: Subject, chosen: Sequence[Subject]) -> bool:
        is_plain = one.key in _EASY_TO_DRAW or (theme in one.themes and _is_simple(one))
        return is_plain and not any(_are_alike(one, other) for other in chosen)

    return casting.drawn(options, chance, count, fits=fits)


def _are_alike(one: Subject, other: Subject) -> bool:
    limit = _ALIKE_IN_KIND if one.kind and one.kind == other.kind else masks.TOO_ALIKE
    return masks.likeness(one.key, other.key) >= limit


@cache
def _is_simple(one: Subject) -> bool:
    held = files.read(one.key)
    return Use.SHADOW in one.uses and len(held["outline"] + held["lines"]) <= _MOST_DETAIL
