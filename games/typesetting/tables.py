"""A table: its words, and the frame, lines and blanks that are drawn round them."""

import re
from collections.abc import Sequence
from itertools import accumulate, pairwise

from games.drawing import paths
from games.drawing.paths import Box
from games.titles.blocks import Table
from games.typesetting import lettering, ornaments
from games.typesetting.lettering import MM_A_POINT
from games.typesetting.measures import DISC_EMS, Laid, Type, line_mm
from games.typesetting.panels import Cell, Cells, Panel

_PADDING = 1.8
_ABOVE_AND_BELOW = 1.4
_LETTER_EMS = 2.4
"""A letter in a large disc, in a table's head."""

_NUMBERED = re.compile(r"([0-9]{1,2})\.(?: |$)(.*)", re.DOTALL)
_LETTERED = re.compile(r"(.+) (\w)")


def lay_table(table: Table, width: float, type: Type) -> Laid:
    cells = _cells(table, width, type)
    box = Box(0, 0, width, sum(cells.heights))
    lines = _with_blanks(table, cells, box) if table.blanks else _ruled(cells, box)
    return Laid(box.height, [lines, Panel(cells, box, _points(table, type))])


def rows_that_fit(table: Table, width: float, height: float, type: Type) -> int:
    under_the_head = list(accumulate(_cells(table, width, type).heights))[1:]
    return sum(bottom <= height for bottom in under_the_head)


def _points(table: Table, type: Type) -> float:
    return type.body if table.row_mm else type.small


def _cells(table: Table, width: float, type: Type) -> Cells:
    shares = table.shares or (1,) * len(table.head)
    widths = tuple(round(width * share / sum(shares), 2) for share in shares)
    points = _points(table, type)
    centred = [_is_centred(table, column) for column in range(len(shares))]

    def read(texts: Sequence[str], in_the_head: bool) -> tuple[Cell, ...]:
        pairs = zip(texts, centred, strict=True)
        return tuple(
            Cell(*(_disc_in(text, in_the_head) if table.blanks else (text, "")), centre)
            for text, centre in pairs
        )

    def height(row: Sequence[Cell], in_the_head: bool, least: float) -> float:
        disc = (_LETTER_EMS if in_the_head else DISC_EMS) * points * MM_A_POINT
        rooms = (
            wide - 2 * _PADDING - disc * bool(c.disc) for c, wide in zip(row, widths, strict=True)
        )
        words = max(
            lettering.height(cell.text, room, points, in_the_head)
            for cell, room in zip(row, rooms, strict=True)
        )
        if in_the_head:
            words += 1 + line_mm(points) / 2 * any(cell.disc for cell in row)
        return round(max(least, words + _ABOVE_AND_BELOW), 2)

    head, rows = read(table.head, True), tuple(read(row, False) for row in table.rows)
    heights = (height(row, False, table.row_mm * type.stretch) for row in rows)
    return Cells(head, rows, widths, (height(head, True, 0), *heights))


def _disc_in(text: str, in_the_head: bool) -> tuple[str, str]:
    if in_the_head:
        found = _LETTERED.fullmatch(text)
        return (found[1], found[2]) if found and found[2].isupper() else (text, "")
    found = _NUMBERED.fullmatch(text)
    return (found[2], found[1]) if found else (text, "")


def _is_centred(table: Table, column: int) -> bool:
    """Figures are, and whatever heads an empty column."""
    texts = [row[column] for row in table.rows]
    if table.blanks:
        return not any(texts)
    return sum(any(map(str.isalpha, text)) for text in texts) * 3 <= len(texts)


def _edges(lengths: Sequence[float]) -> list[float]:
    return list(accumulate(lengths, initial=0.0))


def _ruled(cells: Cells, box: Box) -> Panel:
    _, under_the_head, *downs = _edges(cells.heights)
    level = (ornaments.across(0.3, box.width - 0.3, y) for y in downs[:-1])
    upright = (
        paths.line((x, 0.3 if cell.text else under_the_head), (x, box.height - 0.3))
        for x, cell in zip(_edges(cells.widths)[1:], cells.head[1:], strict=False)
    )
    return ornaments.ornament(
        box,
        (ornaments.outline(box.width, box.height), ornaments.FIRM),
        (ornaments.across(0.3, box.width - 0.3, under_the_head), ornaments.PLAIN),
        ((*level, *upright), ornaments.LIGHT),
    )


def _with_blanks(table: Table, cells: Cells, box: Box) -> Panel:
    downs = _edges(cells.heights)[1:]
    lines, shapes = [], []
    for row, (top, bottom) in zip(cells.rows, pairwise(downs), strict=True):
        spans = pairwise(_edges(cells.widths))
        for cell, blank, (left, right) in zip(row, table.blanks, spans, strict=True):
            middle = (left + right) / 2, (top + bottom) / 2
            radius = min(4.5, (bottom - top) * 0.4, (right - left) * 0.34)
            if cell.text:
                continue
            if blank == "line":
                start = left + _PADDING + 9 * bool(cell.disc)
                lines.append(
                    ornaments.across(start, right - 2 * _PADDING, middle[1] + radius * 0.8)
                )
            elif blank == "ring":
                shapes.append(paths.circle(middle, radius))
            elif blank == "star":
                shapes.append(paths.star((middle[0], middle[1] + radius / 10), radius))
    return ornaments.ornament(
        box,
        (ornaments.outline(box.width, box.height), ornaments.FIRM),
        ((ornaments.across(0.3, box.width - 0.3, downs[0]), *shapes), ornaments.PLAIN),
        (lines, ornaments.DOTTED),
    )
