"""Guesses on a number line, round the right answer."""

from collections.abc import Mapping
from fractions import Fraction
from statistics import median_low

from games.drawing import paths
from games.drawing.picture import Label, Path, Picture, Role, Shape
from games.rules import Names, Seat

_WIDTH = 20
_MARGIN = 0.5
_TYPE = 0.85
_LETTER = 0.58 * _TYPE
_LANE = 1.25
_LONGEST_NAME = 14
_MOST_SHOWN = 10

_FAR = 4
"""A guess this many times further out than the middling one would squash the rest together."""


def number_line(
    answer: Fraction, written: str, guesses: Mapping[Seat, Fraction], names: Names
) -> Picture:
    """The guesses come nearest first. A wild one stands at the end of the line, with an arrow."""
    guesses = dict(list(guesses.items())[:_MOST_SHOWN])
    reach = _FAR * median_low(abs(guess - answer) for guess in guesses.values())
    near = [answer, *(g for g in guesses.values() if not reach or abs(g - answer) <= reach)]
    low, high = min(near), max(near)

    def across(number: Fraction) -> float:
        if not low <= number <= high:
            return _MARGIN if number < low else _WIDTH - _MARGIN
        share = float((number - low) / (high - low)) if high > low else 0.5
        return 2.5 + share * (_WIDTH - 5)

    lanes: list[list[tuple[float, float]]] = []
    flags = []
    for seat, guess in guesses.items():
        name = names[seat]
        name = f"{name[: _LONGEST_NAME - 1]}…" if len(name) > _LONGEST_NAME else name
        name = f"« {name}" if guess < low else f"{name} »" if guess > high else name
        left, right = _span(name, across(guess))
        free = (n for n, lane in enumerate(lanes) if all(right < a or b < left for a, b in lane))
        if (lane := next(free, len(lanes))) == len(lanes):
            lanes.append([])
        lanes[lane].append((left, right))
        flags.append((seat, name, across(guess), (left + right) / 2, lane))

    line, truth = _LANE * len(lanes) + 0.9, across(answer)
    shapes: list[Shape] = [Path(Role.PEN, paths.line((0.1, line), (_WIDTH - 0.1, line)))]
    for seat, _, x, _, lane in flags:
        stem = paths.line((x, line - 0.85 - _LANE * lane), (x, line))
        shapes += [
            Path(Role.FINE_PEN, stem, seat),
            Path(Role.PEN, paths.circle((x, line), 0.22), seat),
        ]
    for seat, name, _, middle, lane in flags:
        y, half = line - 1.4 - _LANE * lane, len(name) * _LETTER / 2
        shapes.append(
            Path(Role.BADGE, paths.rectangle(paths.Box(middle - half, y - 0.5, 2 * half, 1)))
        )
        shapes.append(Label(name, (middle, y), _TYPE, strong=True, seat=seat))
    pointer = ((truth, line + 0.25), (truth - 0.45, line + 1), (truth + 0.45, line + 1))
    shapes.append(Path(Role.INK, paths.polygon(pointer)))
    shapes.append(Label(written, (sum(_span(written, truth)) / 2, line + 1.65), _TYPE, strong=True))
    description = f"The guesses on a number line, round {written}. The table has them too."
    return Picture(_WIDTH, line + 2.3, tuple(shapes), description, text_room=_TYPE)


def _span(words: str, middle: float) -> tuple[float, float]:
    """Where a label begins and ends, kept inside the picture."""
    width = len(words) * _LETTER + 0.4
    left = max(0, min(middle - width / 2, _WIDTH - width))
    return left, left + width
