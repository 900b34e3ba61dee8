"""A row, the gap at its end, and its choices."""

from math import ceil
from typing import NamedTuple

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Path, Role, Shape
from games.pictures import library, shapes
from games.rules.wording import counted
from games.titles.families.looking import figures
from games.titles.families.looking.figures import FIGURES
from games.titles.what_comes_next.patterns import Row, Term

_PLURALS = {"cross": "crosses"}


class Painter(NamedTuple):
    has_shapes: bool
    in_colour: bool

    def words(self, term: Term, is_counted: bool) -> str:
        if self.has_shapes:
            name, plural = term.key, _PLURALS.get(term.key, "")
        else:
            name, plural = library.subject(term.key).name, library.subject(term.key).plural
        return counted(term.many, name, plural) if is_counted else name

    def term(self, term: Term, cell: Box, is_counted: bool) -> list[Shape]:
        boxes = _group(term.many, cell) if is_counted else [_square_in(cell)]
        if not self.has_shapes:
            return [shapes.art(term.key, box) for box in boxes]
        data = "".join(figures.outline(term.key, box) for box in boxes)
        if self.in_colour:
            return figures.filled(data, FIGURES[term.key])
        return [Path(Role.ART_LINE, data)]

    def row(self, row: Row, strip: Box) -> list[Shape]:
        """Without its last cell."""
        drawn: list[Shape] = []
        for term, cell in zip(row.terms, cells(row, strip), strict=False):
            if row.is_counted:
                drawn.append(Path(Role.GRID, paths.rounded(cell, 0.2)))
            drawn += self.term(term, cell, row.is_counted)
        return drawn


def cells(row: Row, strip: Box) -> list[Box]:
    """One for each term, and one for the gap."""
    step = strip.width / (len(row.terms) + 1)
    if row.is_counted:
        width, height = step - 0.25, strip.height
    else:
        width = height = min(step - 0.02, strip.height)
    top = strip.centre[1] - height / 2
    return [
        Box(strip.x + (at + 0.5) * step - width / 2, top, width, height)
        for at in range(len(row.terms) + 1)
    ]


def _square_in(cell: Box) -> Box:
    return figures.square_at(cell.centre, 0.88 * min(cell.width, cell.height))


def _group(count: int, cell: Box) -> list[Box]:
    """Three to a line, and the same size however many there are."""
    step, (x, y) = min((cell.width - 0.12) / 3, (cell.height - 0.12) / 2), cell.centre
    lines = [min(3, count - 3 * line) for line in range(ceil(count / 3))]
    return [
        figures.square_at(
            (x + (at - (across - 1) / 2) * step, y + (line - (len(lines) - 1) / 2) * step),
            0.9 * step,
        )
        for line, across in enumerate(lines)
        for at in range(across)
    ]
