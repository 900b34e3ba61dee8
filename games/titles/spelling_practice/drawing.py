"""A word's row on paper, in millimetres. Type is sized by the longest word, so that rows agree."""

from collections.abc import Collection

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Label, Path, Picture, Role, Shape

_WIDTH_MM, _GUTTER_MM, _NUMBER_MM = 184, 4, 11
_EMS_A_LETTER = 0.58
_MOST_TRIES, _LEAST_LINE_MM = 3, 36


def to_copy(word: str, longest: int, height: float) -> Picture:
    """The word in a frame, lines for as many tries as fit, and a star to colour."""
    size = min(7.5, height * 0.7, 84 / (longest * _EMS_A_LETTER))
    frame = Box(0.5, 0.5, max(30, longest * _EMS_A_LETTER * size + 6), height - 1)
    left, star = frame.width + _GUTTER_MM, min(4.5, height / 2.2)
    room = _WIDTH_MM - left - 2 * star - 1
    tries = max(1, min(_MOST_TRIES, int(room / max(_LEAST_LINE_MM, frame.width * 0.9))))
    starts = (left + room * number / tries for number in range(tries))
    lines = (_line(start, start + room / tries - _GUTTER_MM, height) for start in starts)
    shapes = (
        Path(Role.FRAME, paths.rounded(frame, 2)),
        Path(Role.GRID, "".join(lines) + paths.star((_WIDTH_MM - star - 0.5, height / 2), star)),
        Label(word, frame.centre, size, strong=True),
    )
    return Picture(_WIDTH_MM, height, shapes, f"{word}, with lines to write it on.", text_room=size)


def with_gaps(
    number: int, word: str, hidden: Collection[int], longest: int, height: float
) -> Picture:
    pitch = min(9, height * 0.9, 112 / longest)
    size, middle = pitch * 0.85, height / 2
    boxes = {
        at: Box(_NUMBER_MM + at * pitch, middle - pitch * 0.54, pitch * 0.92, pitch * 1.08)
        for at in range(len(word))
    }
    shown = [at for at in boxes if at not in hidden and word[at] != " "]
    shapes: list[Shape] = [
        Path(Role.FRAME, "".join(paths.rounded(boxes[at], 1) for at in hidden)),
        Path(Role.GRID, _line(_NUMBER_MM + longest * pitch + 2 * _GUTTER_MM, _WIDTH_MM, height)),
        Label(f"{number}.", (0, middle), min(size, 4), "start"),
        *(Label(word[at], boxes[at].centre, size) for at in shown),
    ]
    spelt = " ".join("blank" if at in hidden else char for at, char in enumerate(word))
    return Picture(_WIDTH_MM, height, tuple(shapes), f"Word {number}: {spelt}.", text_room=size)


def _line(left: float, right: float, height: float) -> str:
    return paths.line((left, height - 1), (right, height - 1))
