"""Words on tiles, four to a row, for the screen and for paper."""

from games.drawing import paths
from games.drawing.paths import Box
from games.titles.four_groups.bank import IN_A_GROUP

_NARROW, _WIDE = "fijlrtI ,’'", "mwMW"
_GAP = 0.05


def ems(text: str) -> float:
    """About how wide it is in bold, and seldom less."""

    def of(letter: str) -> float:
        if letter in _NARROW:
            return 0.38
        if letter in _WIDE:
            return 0.9
        return 0.7 if letter.isupper() else 0.58

    return sum(map(of, text))


def size_to_fit(text: str, width: float, largest: float) -> float:
    return round(min(largest, width / ems(text)), 3)


def place(number: int, width: float, height: float) -> Box:
    """The box of the tile with this number, counting across and then down."""
    row, column = divmod(number, IN_A_GROUP)
    return Box(column * width, row * height, width, height)


def outline(box: Box) -> str:
    return paths.rounded(box.inset(_GAP), 0.14)
