"""Draws a Black hole position. The second player's numbers are underlined."""

from collections.abc import Iterable
from dataclasses import replace

from games.drawing import paths
from games.drawing.paths import Box, Point
from games.drawing.picture import Label, Path, Picture, Role, Scene, Shape, Spot
from games.rules import Names, Options, Seat, Setup
from games.rules.grid import Cell
from games.rules.wording import listed
from games.titles.black_hole.rules import AROUND, RULES, TRIANGLE, Board, Position
from games.titles.families.hexagons.drawing import reading_order, square
from games.titles.families.hexagons.pyramid import Pyramid

_RADIUS = 0.43
_LABEL = 0.3
_TOTAL = Box(0.1, 0.55, 1.2, 0.85)
"""The first player's. The second's mirrors it."""

_ON_PAPER = {1: "1st", 2: "2nd"}
"""The order of play, over boxes that are still empty. Over a result it would read as places."""

_IN_A_GUIDE = {1: "Player 1", 2: "Player 2"}

_LONGEST_NAME = 11


def diagram(position: Position, scene: Scene, names: Names) -> Picture:
    board, layout = position.board, _layout(scene)

    def circles(cells: Iterable[Cell], radius: float = _RADIUS) -> str:
        return "".join(paths.circle(layout.at(*cell), radius) for cell in cells)

    pairs = ((cell, other) for cell in TRIANGLE for other in AROUND[cell] if cell < other)
    links = "".join(paths.line(layout.at(*one), layout.at(*other)) for one, other in pairs)
    discs = circles(TRIANGLE)
    shapes: list[Shape] = [Path(Role.GRID, links), Path(Role.BADGE, discs), Path(Role.GRID, discs)]
    # At the end, only what is swallowed keeps its tint.
    counting = AROUND[board.hole] if board.hole else list(board.written)
    for seat in (1, 2):
        own = (cell for cell in counting if board.written[cell][0] == seat)
        shapes.append(Path(Role.TINT, circles(own), seat))
    if board.hole:
        shapes.append(Path(Role.INK, circles([board.hole])))
        shapes.append(Path(Role.WINNING, circles(counting)))
    elif position.last and scene.mark_last:
        shapes.append(Path(Role.FRAME, circles([position.last])))
    for cell, (seat, number) in board.written.items():
        shapes += _written(str(number), layout.at(*cell), seat, 0.46)
    if board.hole and scene.coordinates:
        shapes += _totals(layout, board, _headings(board, scene, names))

    def spot(cell: Cell) -> Spot:
        label = f"{cell}, {_contents(board, cell, names)}"
        return Spot(str(cell), square(layout.at(*cell), 1), label, str(cell), cell == position.last)

    return Picture(
        layout.width,
        layout.height,
        (*shapes, *layout.coordinates()),
        _describe(board, names),
        tuple(map(spot, reading_order(TRIANGLE))),
        text_room=0.52,
    )


def blank(options: Options) -> Picture:
    """With a box for each player's total."""
    scene = Scene(coordinates=False)
    picture = diagram(RULES.start(Setup()), scene, {})
    return replace(picture, shapes=(*picture.shapes, *_totals(_layout(scene), Board(), _ON_PAPER)))


def _layout(scene: Scene) -> Pyramid:
    return Pyramid(TRIANGLE.size, 0.5, _LABEL * scene.coordinates, corner=0.5)


def _reach(text: str, size: float) -> float:
    """About half of its width. Printed sheets depend on the rule for numbers and "2nd"."""
    return size * (0.15 + 0.17 * len(text) if len(text) <= 3 else 0.28 * len(text))


def _written(text: str, at: Point, seat: Seat, size: float) -> list[Shape]:
    x, y = at
    label = Label(text, at, size, strong=True, seat=seat)
    if seat == 1:
        return [label]
    reach, below = _reach(text, size), y + size * 0.58
    return [Path(Role.FINE_PEN, paths.line((x - reach, below), (x + reach, below)), seat), label]


def _headings(board: Board, scene: Scene, names: Names) -> Names:
    """The printed rules keep their figure, in which the first to play also comes first."""
    is_a_figure = not scene.live and names == _IN_A_GUIDE
    return _ON_PAPER if is_a_figure and board.swallowed(1) < board.swallowed(2) else names


def _totals(layout: Pyramid, board: Board, names: Names) -> list[Shape]:
    shapes: list[Shape] = []
    boxes = {1: _TOTAL, 2: _TOTAL._replace(x=layout.width - _TOTAL.x - _TOTAL.width)}
    for seat, box in boxes.items():
        name = names[seat]
        if len(name) > _LONGEST_NAME:
            name = f"{name[: _LONGEST_NAME - 1]}…"
        # A name that is wider than its box reaches inwards, where there is room.
        overhang = max(0, _reach(name, 0.34) - box.width / 2)
        middle = box.centre[0] + (overhang if seat == 1 else -overhang)
        shapes.append(Path(Role.GRID, paths.rounded(box, 0.12)))
        shapes += _written(name, (middle, 0.24), seat, 0.34)
        if board.hole:
            shapes += _written(str(board.swallowed(seat)), box.centre, seat, 0.52)
    return shapes


def _contents(board: Board, cell: Cell, names: Names) -> str:
    if cell == board.hole:
        return "the black hole"
    if cell not in board.written:
        return f"empty, touches {listed(AROUND[cell])}"
    seat, number = board.written[cell]
    is_swallowed = board.hole in AROUND[cell]
    return f"{number}, {names[seat]}" + ", swallowed" * is_swallowed


def _describe(board: Board, names: Names) -> str:
    sentences = ["A triangle of 21 circles. Row 1 is the longest."]
    for seat in (1, 2):
        entries = board.written.items()
        if own := [f"{number} in {cell}" for cell, (owner, number) in entries if owner == seat]:
            sentences.append(f"{names[seat]}: {listed(own)}.")
    if board.hole:
        sentences.append(f"The black hole is {board.hole}.")
    return " ".join(sentences)
