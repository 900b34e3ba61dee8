"""Draws a Nim position."""

from collections.abc import Iterable

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Label, Marks, Path, Picture, Role, Scene, Shape, Spot
from games.rules import Names, Options, Seat
from games.rules.grid import Cell
from games.rules.wording import counted, listed
from games.titles.nim.rules import RULES, Position

_ROW_HEIGHT = 1.3
_RIM = 0.15
_GUTTER = 0.7
_RULE_HEIGHT = 0.8

_FEWEST_COLUMNS = 5
"""Room for the line that says whether the last mark wins."""

_Run = tuple[Seat, list[Cell]]
"""The marks that one move crossed out."""


def diagram(position: Position, scene: Scene, names: Names, columns: int = 0) -> Picture:
    columns = max(columns, _FEWEST_COLUMNS, *position.rows)
    gutter = _GUTTER if scene.coordinates else 0
    area = Box(gutter, 0, columns + 2 * _RIM, len(position.rows) * _ROW_HEIGHT + 2 * _RIM)

    def box(cell: Cell) -> Box:
        top = area.height - _RIM - (cell.row + 1) * _ROW_HEIGHT
        return Box(area.x + _RIM + cell.column, top, 1, _ROW_HEIGHT)

    runs = _runs(position)
    crossed = {cell: seat for seat, cells in runs for cell in cells}
    standing = {position.cells(take)[-1]: take for take in RULES.legal_moves(position)}

    shapes: list[Shape] = [Path(Role.GROUND, paths.rectangle(area))]
    if scene.coordinates:
        shapes.append(Path(Role.GRID, paths.rectangle(area.inset(0.02))))
    if runs and scene.mark_last and not scene.numbered:
        shapes.append(Path(Role.LAST_MOVE, _loop([box(cell) for cell in runs[-1][1]])))
    if scene.prompt and scene.prompt.move:
        picked = position.cells(RULES.parse(scene.prompt.move))
        shapes.append(Path(Role.PICKED, _loop([box(cell) for cell in picked]), scene.seat))
    shapes.append(Path(Role.INK, _sticks(map(box, standing))))
    shapes.append(Path(Role.GRID, _sticks(map(box, crossed))))
    for seat in (1, 2):
        theirs = (box(cell) for cell, crosser in crossed.items() if crosser == seat)
        strikes = (_strike(box(cells[0]), len(cells)) for owner, cells in runs if owner == seat)
        shapes.append(Path(Role.FINE_PEN, "".join(strikes), seat))
        shapes.append(Marks(seat, tuple(map(_square_in, theirs))))
    if scene.numbered:
        for number, (_, cells) in enumerate(runs, 1):
            centre = box(cells[0]).centre
            shapes.append(Path(Role.BADGE, paths.circle(centre, 0.33)))
            shapes.append(Label(str(number), centre, 0.5, strong=True))
    if scene.coordinates:
        for row in range(len(position.rows)):
            shapes.append(Label(str(row + 1), (gutter / 2, box(Cell(0, row)).centre[1])))
        under = (area.x, area.height + _RULE_HEIGHT / 2)
        shapes.append(Label(f"Last mark {_fate(position)}", under, anchor="start", strong=True))

    def spot(cell: Cell) -> Spot:
        row = f"Row {cell.row + 1}"
        if cell in crossed:
            return Spot(str(cell), box(cell), f"{row}, crossed out by {names[crossed[cell]]}")
        take = standing[cell]
        label = f"{row}, cross out {take.marks} of {position.left[cell.row]}"
        return Spot(str(cell), box(cell), label, press=str(take))

    in_reading_order = sorted([*crossed, *standing], key=lambda cell: (-cell.row, cell.column))
    return Picture(
        area.x + area.width,
        area.height + (_RULE_HEIGHT if scene.coordinates else 0),
        tuple(shapes),
        _describe(position),
        tuple(map(spot, in_reading_order)),
        text_room=0.6 if scene.coordinates or scene.numbered else None,
    )


def blank(options: Options, columns: int = 0) -> Picture:
    return diagram(Position.opening(options), Scene(), {}, columns)


def _runs(position: Position) -> list[_Run]:
    replay = Position(position.rows, position.rows, position.last_loses)
    runs = []
    for seat, take in position.takes:
        runs.append((seat, replay.cells(take)))
        replay = replay.after(take)
    return runs


def _sticks(boxes: Iterable[Box]) -> str:
    centres = (box.centre for box in boxes)
    return "".join(paths.capsule((x, y - 0.38), (x, y + 0.38), 0.065) for x, y in centres)


def _strike(first: Box, marks: int) -> str:
    """Whichever mark a player chose, a line through the run makes it read as crossed out."""
    y = first.centre[1]
    return paths.line((first.x + 0.08, y), (first.x + marks - 0.08, y))


def _square_in(box: Box) -> Box:
    x, y = box.centre
    return Box(x - 0.42, y - 0.42, 0.84, 0.84)


def _loop(boxes: list[Box]) -> str:
    return paths.rectangle(boxes[0]._replace(width=len(boxes)).inset(0.06))


def _fate(position: Position) -> str:
    return "loses" if position.last_loses else "wins"


def _describe(position: Position) -> str:
    rows = (
        f"row {row} has {counted(left, 'mark') if left else 'none'}"
        for row, left in enumerate(position.left, 1)
    )
    return f"Still to cross out: {listed(rows)}. The last mark {_fate(position)}."
