"""Sums drawn for paper. A row of them is measured in millimetres."""

import re
from collections.abc import Iterator, Sequence

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Label, Path, Picture, Role, Shape
from games.titles.families.sums.sums import GAP, Sum

WIDTH_MM = 184

_EMS_A_CHARACTER = 0.53
_NUMBER_MM, _NUMBER_SIZE = 11, 3.6
_TWO_NUMBERS = re.compile(rf"([0-9]+) (\S) ([0-9]+) = {re.escape(GAP)}")


def stacks(one: Sum) -> bool:
    return bool(_TWO_NUMBERS.fullmatch(one.written))


def in_a_line(page: Sequence[Sum], first: int, across: int, height: float) -> Picture:
    """The row that begins at `first`. Type is sized by the whole page, so that rows agree."""
    width = WIDTH_MM / across
    box_ems = 1.0 + 0.6 * max(2, *(len(str(one.answer)) for one in page))
    longest = max(len(one.written) - 1 for one in page) * _EMS_A_CHARACTER + box_ems
    size = min(10, height / 1.55, (width - _NUMBER_MM - 4) / longest)
    shapes: list[Shape] = []
    boxes = []
    for column, one in enumerate(page[first : first + across]):
        left, middle = column * width + _NUMBER_MM, height / 2
        before, after = (part.strip() for part in one.written.split(GAP))
        lead = len(before) * _EMS_A_CHARACTER + 0.4 if before else 0
        x = left + size * (lead if after else longest - box_ems)
        box = Box(x, middle - size * 0.75, size * box_ems, size * 1.5)
        boxes.append(box)
        shapes.append(_number(first + column, column * width, middle, size))
        if before:
            shapes.append(Label(before, (x - size * 0.3, middle), size, "end"))
        if after:
            shapes.append(Label(after, (x + box.width + size * 0.3, middle), size, "start"))
    frames = Path(Role.FRAME, "".join(paths.rounded(box, 1.5) for box in boxes))
    return _row((frames, *shapes), page[first : first + across], height, size)


def in_columns(page: Sequence[Sum], first: int, across: int, height: float) -> Picture:
    width = WIDTH_MM / across
    figures = max(len(number) for one in page for number in re.findall("[0-9]+", one.worked))
    size = min(10, height / 4.6, (width - _NUMBER_MM) / (0.8 * max(figures + 2, 4.5)))
    shapes: list[Shape] = []
    for column, one in enumerate(page[first : first + across]):
        shapes.append(_number(first + column, column * width, size * 0.6, size))
        right = column * width + _NUMBER_MM + 0.8 * size * max(figures + 1.6, 4)
        shapes += _stacked(one, right, size, figures)
    return _row(tuple(shapes), page[first : first + across], height, size)


def _stacked(one: Sum, right: float, size: float, figures: int) -> Iterator[Shape]:
    found = _TWO_NUMBERS.fullmatch(one.written)
    assert found
    top, sign, bottom = found.groups()
    pitch = 0.8 * size

    def spaced(number: str, line: float) -> Iterator[Label]:
        for place, figure in enumerate(reversed(number)):
            yield Label(figure, (right - pitch * (place + 0.5), size * line), size)

    if sign == "÷":
        left = right - pitch * (len(top) + 0.3)
        yield Path(
            Role.FRAME, paths.line((left, size * 3), (left, size * 1.6), (right, size * 1.6))
        )
        yield Label(bottom, (left - 0.3 * size, size * 2.35), size, "end")
        yield from spaced(top, 2.35)
        return
    left = right - pitch * (figures + 1.3)
    rules = (paths.line((left, size * line), (right, size * line)) for line in (2.55, 4))
    yield Path(Role.FRAME, "".join(rules))
    yield Label(sign, (left + pitch / 2, size * 1.85), size)
    yield from spaced(top, 0.65)
    yield from spaced(bottom, 1.85)


def _number(place: int, x: float, y: float, size: float) -> Label:
    return Label(f"{place + 1})", (x, y), min(size, _NUMBER_SIZE), "start")


def _row(shapes: tuple[Shape, ...], row: Sequence[Sum], height: float, size: float) -> Picture:
    spoken = "; ".join(one.written.replace(GAP, "what") for one in row)
    return Picture(WIDTH_MM, height, shapes, f"{spoken}.", text_room=size)


def grid(sign: str, side: Sequence[int], top: Sequence[int]) -> Picture:
    width, height = len(top) + 1, len(side) + 1
    across = "".join(paths.line((0, y), (width, y)) for y in range(2, height))
    down = "".join(paths.line((x, 0), (x, height)) for x in range(2, width))
    heads = paths.line((0, 1), (width, 1)) + paths.line((1, 0), (1, height))
    shapes: tuple[Shape, ...] = (
        Path(Role.GRID, across + down),
        Path(Role.FRAME, paths.rectangle(Box(0, 0, width, height)) + heads),
        *(Label(str(n), (x + 0.5, 0.5), 0.5, strong=True) for x, n in enumerate((sign, *top))),
        *(Label(str(n), (0.5, y + 0.5), 0.5, strong=True) for y, n in enumerate(side, 1)),
    )
    numbers = [", ".join(map(str, part)) for part in (side, top)]
    description = f"A grid for {sign}, with {numbers[0]} down the side and {numbers[1]} on top."
    return Picture(width, height + 0.05, shapes, description, text_room=0.62)
