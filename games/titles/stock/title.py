"""A square grid, a dot grid, a score table or writing lines, in a size that the host chooses."""

from games.drawing import paths
from games.drawing.chart import Chart
from games.drawing.paths import Box
from games.drawing.picture import Label, Path, Picture, Role, Shape
from games.rules import Options
from games.rules.grid import Grid
from games.rules.options import Choice, Number, Switch
from games.titles.blocks import Boards, Order, Sheet, SheetKind, how_to_play, undealt
from games.titles.title import Title

_PAGE = Box(0.1, 0.1, 18, 19)
"""The outline of the stock sheets whose cells need not be square."""

_COLUMNS_OF_LINES = 3
"""More would be dashes, too short to write on."""


def _squares(grid: Grid, coordinates: bool) -> Picture:
    chart = Chart(grid, coordinates)
    return chart.picture(chart.paper(), f"A grid of {grid.columns} by {grid.rows} squares.")


def _dots(grid: Grid, coordinates: bool) -> Picture:
    chart = Chart(grid, coordinates)
    radius = 0.03 + 0.003 * max(grid.columns, grid.rows)
    dots = Path(Role.INK, "".join(paths.circle(chart.centre(cell), radius) for cell in grid))
    return chart.picture(
        (Path(Role.GROUND, paths.rectangle(chart.area)), dots, *chart.labels()),
        f"A grid of {grid.columns} by {grid.rows} dots.",
    )


def _page(shapes: tuple[Shape, ...], description: str, text_room: float | None) -> Picture:
    ground = Path(Role.GROUND, paths.rectangle(_PAGE))
    width, height = _PAGE.width + 2 * _PAGE.x, _PAGE.height + 2 * _PAGE.y
    return Picture(width, height, (ground, *shapes), description, text_room=text_room)


def _scores(grid: Grid, coordinates: bool) -> Picture:
    x, y, width, height = _PAGE
    margin = 3
    step, tall = (width - margin) / grid.columns, height / (grid.rows + 2)
    uprights = [x + margin + step * column for column in range(grid.columns)]
    levels = [
        paths.line((x, y + tall * n), (x + width, y + tall * n)) for n in range(grid.rows + 2)
    ]
    names = ["Name", *(str(number) for number in range(1, grid.rows + 1)), "Total"]
    size = min(0.7, tall * 0.7)
    shapes: tuple[Shape, ...] = (
        Path(Role.GRID, "".join(paths.line((at, y), (at, y + height)) for at in uprights)),
        Path(Role.GRID, "".join(levels[2:-1])),
        Path(Role.FRAME, paths.rectangle(_PAGE) + levels[1] + levels[-1]),
        *(
            Label(name, (x + margin / 2, y + tall * (n + 0.5)), size)
            for n, name in enumerate(names)
        ),
    )
    description = f"A score table for {grid.columns} players and {grid.rows} rounds."
    return _page(shapes, description, min(1, tall))


def _lines(grid: Grid, coordinates: bool) -> Picture:
    x, y, width, height = _PAGE
    gap, grid = 0.5, Grid(min(grid.columns, _COLUMNS_OF_LINES), grid.rows)
    step, tall = (width + gap) / grid.columns, height / grid.rows
    lines = "".join(
        paths.line((x + step * column, at), (x + step * (column + 1) - gap, at))
        for column in range(grid.columns)
        for at in (y + tall * row for row in range(1, grid.rows + 1))
    )
    return _page((Path(Role.GRID, lines),), f"{len(grid)} lines to write on.", None)


_DRAW = {"squares": _squares, "dots": _dots, "scores": _scores, "lines": _lines}


def _blank(options: Options) -> Picture:
    grid = Grid(int(options["columns"]), int(options["rows"]))
    return _DRAW[str(options["sheet"])](grid, bool(options["coordinates"]))


def _sheet(order: Order) -> Sheet:
    return Sheet((Boards((_blank(order.options),) * order.boards), *how_to_play(order)))


STOCK = Title(
    key="paper",
    blank=_blank,
    sheets=(SheetKind("play", "Playing sheet", {1: undealt(_sheet)}, boards_a_page=(1, 2, 4)),),
    paper_options=(
        Choice(
            "sheet",
            "Sheet",
            "squares",
            {
                "squares": "Square grid",
                "dots": "Dot grid",
                "scores": "Score table",
                "lines": "Writing lines",
            },
        ),
        Number("columns", f"Columns (up to {_COLUMNS_OF_LINES} of lines)", 10, 1, 20),
        Number("rows", "Rows", 10, 1, 20),
        Switch("coordinates", "Letters and numbers along a grid"),
    ),
)
