"""Draws a Nine-board position: where the next mark must go, and who has won each small board."""

from collections.abc import Iterable

from games.drawing import paths
from games.drawing.chart import Chart
from games.drawing.paths import Box
from games.drawing.picture import Marks, Path, Picture, Role, Scene, Shape, Spot
from games.rules import Names, Options
from games.rules.grid import Cell
from games.rules.wording import listed
from games.titles.families.lines.drawing import LETTERS, describe, holder, mark_shapes
from games.titles.nine_board.rules import (
    GRID,
    PLACES,
    RULES,
    Position,
    board_of,
    cell_at,
    where_next,
)

_BOARDS = range(9)
_TOP_LEFT = 6
_WALL = 0.06
"""Half the thickness of the walls between boards, which must stand out on paper too."""


def diagram(position: Position, scene: Scene, names: Names) -> Picture:
    chart, marks = Chart(GRID, scene.coordinates), position.marks
    picked = Cell.named(scene.prompt.move) if scene.prompt and scene.prompt.move else None
    shapes: list[Shape] = [
        *chart.paper(),
        *mark_shapes(chart, marks, (), picked, scene),
        *_results(chart, position, scene),
        Path(Role.INK, _walls(chart)),
        *_signposts(chart, position, picked),
    ]
    for line in position.lines:
        start, end = (_box(chart, board).centre for board in (line[0], line[-1]))
        shapes.append(Path(Role.WINNING, paths.capsule(start, end, 1.3)))

    def spot(cell: Cell) -> Spot:
        label = f"{cell}, {holder(marks, cell, names)}, {_standing(position, cell, names)}"
        return Spot(
            str(cell), chart.box(cell), label, str(cell), cell in position.moves[-1:], shows="mark"
        )

    return chart.picture(shapes, _describe(position, names), chart.spots(spot))


def blank(options: Options) -> Picture:
    return diagram(Position(), Scene(), LETTERS)


def _box(chart: Chart, board: int) -> Box:
    return chart.box(cell_at(board, _TOP_LEFT))._replace(width=3, height=3)


def _outlines(chart: Chart, boards: Iterable[int], inset: float = 0) -> str:
    return "".join(paths.rectangle(_box(chart, board).inset(inset)) for board in boards)


def _walls(chart: Chart) -> str:
    x, y, width, height = chart.area
    upright = [Box(x + step - _WALL, y, 2 * _WALL, height) for step in (3, 6)]
    level = [Box(x, y + step - _WALL, width, 2 * _WALL) for step in (3, 6)]
    return "".join(map(paths.rectangle, upright + level))


def _results(chart: Chart, position: Position, scene: Scene) -> list[Shape]:
    """A won board is covered by one big mark, unless its moves are numbered."""
    drawn = [one for one in _BOARDS if position.is_closed(one) and not position.winner_of(one)]
    shapes: list[Shape] = [Path(Role.DIMMED, _outlines(chart, drawn))]
    for seat in (1, 2):
        won = [board for board in _BOARDS if position.winner_of(board) == seat]
        if not scene.numbered:
            shapes.append(Path(Role.BADGE, _outlines(chart, won, 0.03)))
        shapes.append(Path(Role.TINT, _outlines(chart, won), seat))
        shapes.append(Marks(seat, tuple(_box(chart, board) for board in won), scale=1.2))
    if position.moves and scene.mark_last and position.winner_of(board_of(position.moves[-1])):
        shapes.append(Path(Role.LAST_MOVE, chart.fill(position.moves[-1:])))
    return shapes


def _signposts(chart: Chart, position: Position, picked: Cell | None) -> list[Shape]:
    """Frames the boards that may be played in, and previews where a picked square would lead."""
    shapes: list[Shape] = []
    if position.moves and position.playable:
        waiting = [
            board
            for board in _BOARDS
            if board not in position.playable and not position.is_closed(board)
        ]
        shapes.append(Path(Role.DIMMED, _outlines(chart, waiting)))
        shapes.append(Path(Role.PEN, _outlines(chart, position.playable, 0.14), position.mover))
    if picked:
        after = RULES.apply(position, position.mover, picked)
        if len(after.playable) == 1:
            shapes.append(Path(Role.PICKED, _outlines(chart, after.playable, 0.2), after.mover))
    return shapes


def _standing(position: Position, cell: Cell, names: Names) -> str:
    board = board_of(cell)
    name = f"{PLACES[board]} board"
    if winner := position.winner_of(board):
        return f"{name}, won by {names[winner]}"
    if position.is_closed(board):
        return f"{name}, drawn"
    return f"{name}, {'in play' if board in position.playable else 'not this turn'}"


def _describe(position: Position, names: Names) -> str:
    if not position.moves:
        return "Nine empty boards, each of nine squares."
    sentences = [describe(GRID, position.marks, names)]
    for seat in (1, 2):
        if won := [PLACES[board] for board in _BOARDS if position.winner_of(board) == seat]:
            sentences.append(f"Boards won by {names[seat]}: {listed(won)}.")
    if position.playable:
        sentences.append(f"{names[position.mover]} plays in {where_next(position)}.")
    return " ".join(sentences)
