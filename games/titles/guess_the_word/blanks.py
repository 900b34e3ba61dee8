"""A word as a row of blanks, wrapped and sized to fit its room."""

import textwrap

from games.drawing import paths
from games.drawing.paths import Box, Point
from games.drawing.picture import Label, Path, Role, Shape
from games.rules import Seat
from games.rules.wording import counted, listed
from games.titles.families.spelling.letters import JOINERS
from games.titles.guess_the_word.view import BLANK

_WIDEST = 1.5
_LINE = 1.25
"""A line's height, in blanks."""

_SPOKEN = {BLANK: "blank", " ": "space", "-": "hyphen", "’": "apostrophe"}


def hidden(word: str) -> str:
    return "".join(char if char in JOINERS else BLANK for char in word)


def spoken(shown: str) -> str:
    return ", ".join(_SPOKEN.get(char, char) for char in shown)


def lengths(shown: str) -> str:
    """Such as "3 and 5 letters"."""
    *first, last = (sum(char not in JOINERS for char in part) for part in shown.split())
    return listed([*first, counted(last, "letter")])


def _places(shown: str, room: Box) -> tuple[float, list[Point]]:
    """The width of a blank, and the middle of each character that is not a space."""

    def pitch_of(lines: list[str]) -> float:
        return min(_WIDEST, room.width / max(map(len, lines)), room.height / len(lines) / _LINE)

    # Only the longest words are broken, and otherwise the fewest lines win a tie.
    narrowest = min(16, max(map(len, shown.split())))
    wrappings = (textwrap.wrap(shown, width) for width in range(len(shown), narrowest - 1, -1))
    lines = max(wrappings, key=pitch_of)
    pitch = pitch_of(lines)
    x, y = room.centre
    return pitch, [
        (
            x + pitch * (column - (len(line) - 1) / 2),
            y + pitch * _LINE * (row - (len(lines) - 1) / 2),
        )
        for row, line in enumerate(lines)
        for column, char in enumerate(line)
        if char != " "
    ]


def blanks(shown: str, room: Box, answer: str = "", seat: Seat | None = None) -> list[Shape]:
    """Letters that were found are in the seat's pen. An answer fills the rest in faintly."""
    pitch, places = _places(shown, room)
    found, filled = shown.replace(" ", ""), (answer or shown).replace(" ", "")
    lines, labels = [], []
    for (x, y), known, char in zip(places, found, filled, strict=True):
        if char not in JOINERS:
            foot = y + pitch * 0.5
            lines.append(paths.line((x - pitch * 0.38, foot), (x + pitch * 0.38, foot)))
        if char != BLANK:
            strong = known != BLANK
            labels.append(
                Label(char, (x, y), pitch * 0.9, "middle", strong, seat if strong else None)
            )
    return [Path(Role.FRAME, "".join(lines)), *labels]
