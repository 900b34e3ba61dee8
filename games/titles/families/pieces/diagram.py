"""Draws a board and the pieces on it."""

from functools import lru_cache

from games.drawing import paths
from games.drawing.chart import Chart
from games.drawing.picture import Marks, Path, Picture, Role, Scene, Shape, Spot
from games.rules import Names, Options, Prompt, Seat
from games.rules.grid import Cell, write_cells
from games.rules.wording import listed
from games.titles.families.pieces.kit import Kit, Piece
from games.titles.families.pieces.rules import Position


def diagram(position: Position, scene: Scene, names: Names) -> Picture:
    chart = Chart(position.grid, scene.coordinates)
    last = position.pieces[-1][1] if position.pieces else ()
    shapes: list[Shape] = list(chart.paper())
    crosses = "".join(paths.cross(box) for box in chart.boxes(position.blocked))
    shapes.append(Path(Role.BLOCKED, chart.fill(position.blocked) + crosses))
    for seat in (1, 2):
        pieces = [piece for owner, piece in position.pieces if owner == seat]
        cells = [cell for piece in pieces for cell in piece]
        shapes.append(Path(Role.TINT, chart.fill(cells), seat))
        shapes.append(Marks(seat, chart.boxes(cells), scale=0.8))
        shapes.append(Path(Role.PEN, "".join(_outline(chart, one) for one in pieces), seat))
    if scene.numbered:
        for number, (_, piece) in enumerate(position.pieces, 1):
            shapes += chart.number(_middle(piece), number)
    elif last and scene.mark_last:
        centre = chart.centre(_middle(last))
        shapes.append(Path(Role.WINNING, chart.outline(last)))
        shapes.append(Path(Role.BADGE, paths.circle(centre, 0.25)))
        shapes.append(Path(Role.INK, paths.circle(centre, 0.14)))
    if scene.prompt:
        shapes += _draft(chart, position, scene.prompt, scene.seat)

    def spot(cell: Cell) -> Spot:
        holds = "blocked" if cell in position.blocked else "empty"
        if cell in position.shaded:
            holds = names[position.shaded[cell]] + (", last move" if cell in last else "")
        return Spot(str(cell), chart.box(cell), f"{cell}, {holds}", press=str(cell))

    return chart.picture(shapes, _describe(position, names), chart.spots(spot))


def empty_board(kit: Kit, options: Options) -> Picture:
    return diagram(Position.opening(kit, options), Scene(), {})


@lru_cache(maxsize=4096)
def _outline(chart: Chart, piece: Piece) -> str:
    """Every page shows all the earlier pieces again."""
    return chart.outline(piece)


def _middle(piece: Piece) -> Cell:
    return max(piece, key=lambda cell: sum(other in piece for other in cell.neighbours()))


def _draft(chart: Chart, position: Position, prompt: Prompt, seat: Seat | None) -> list[Shape]:
    live = {*prompt.pickable, *prompt.picked}
    picked = chart.boxes(map(Cell.named, prompt.picked))
    return [
        Path(Role.DIMMED, chart.fill(cell for cell in position.empty() if str(cell) not in live)),
        Path(Role.PICKED, "".join(paths.rectangle(box.inset(0.08)) for box in picked), seat),
    ]


def _describe(position: Position, names: Names) -> str:
    size = f"{position.grid.columns} by {position.grid.rows} squares"
    sentences = [f"A board of {size}." if position.pieces else f"An empty board of {size}."]
    if position.blocked:
        sentences.append(f"Blocked: {listed(position.blocked)}.")
    sentences += [
        f"Move {number}, {names[seat]}: {write_cells(piece)}."
        for number, (seat, piece) in enumerate(position.pieces, 1)
    ]
    return " ".join(sentences)
