"""Draws a Dots and boxes position."""

from games.drawing import paths
from games.drawing.paths import Box, Point
from games.drawing.picture import Label, Marks, Path, Picture, Role, Scene, Shape, Spot
from games.rules import Names, Options, Referee, Setup
from games.rules.grid import Cell, column_name, write_cells
from games.rules.wording import counted
from games.titles.dots_and_boxes.rules import RULES, Edge, Position, edges_of

_RIM = 0.26
"""Around the dots, so that an outside edge is as easy to press as an inside one."""

_GUTTER = 0.36


def diagram(position: Position, scene: Scene, names: Names) -> Picture:
    boxes, last = position.boxes, position.last
    gutter = _GUTTER if scene.coordinates else 0

    def at(dot: Cell) -> Point:
        return gutter + _RIM + dot.column, _RIM + boxes.rows - dot.row

    def line(edge: Edge) -> str:
        return paths.line(at(edge[0]), at(edge[1]))

    def around(edge: Edge) -> Box:
        (x, y), (other_x, other_y) = map(at, edge)
        return Box((x + other_x) / 2 - 0.25, (y + other_y) / 2 - 0.25, 0.5, 0.5)

    def spot(edge: Edge) -> Spot:
        name = write_cells(edge)
        if edge in position.lines:
            holds = f"drawn by {names[position.lines[edge]]}"
        else:
            most = max(map(position.sides_drawn, position.beside(edge)))
            holds = f"free, beside a box with {counted(most, 'side')}" if most else "free"
        return Spot(
            name,
            around(edge),
            f"{name}, {holds}",
            name,
            edge == last,
            True,
            "across" if edge[0].row == edge[1].row else "up",
        )

    area = Box(gutter, 0, boxes.columns + 2 * _RIM, boxes.rows + 2 * _RIM)
    shapes: list[Shape] = [Path(Role.GROUND, paths.rectangle(area))]
    if scene.coordinates:
        shapes += _coordinates(position, area)
    if last and scene.mark_last and not scene.numbered:
        shapes.append(Path(Role.LAST_MOVE, paths.capsule(at(last[0]), at(last[1]), 0.17)))
    for seat in range(1, position.seats + 1):
        owned = tuple(
            Box(*at(box.shifted(0, 1)), 1, 1)
            for box, owner in position.owners.items()
            if owner == seat
        )
        drawn = (edge for edge, drawer in position.lines.items() if drawer == seat)
        shapes.append(Path(Role.TINT, "".join(map(paths.rectangle, owned)), seat))
        shapes.append(Marks(seat, owned, scale=0.8))
        shapes.append(Path(Role.PEN, "".join(map(line, drawn)), seat))
    if scene.prompt and scene.prompt.move:
        shapes.append(Path(Role.PICKED, line(RULES.parse(scene.prompt.move)), scene.seat))
    shapes.append(Path(Role.INK, "".join(paths.circle(at(dot), 0.075) for dot in position.dots)))
    if scene.numbered:
        for number, edge in enumerate(position.lines, 1):
            shapes.append(Path(Role.BADGE, paths.circle(around(edge).centre, 0.2)))
            shapes.append(Label(str(number), around(edge).centre, 0.26, strong=True))

    edges = sorted(edges_of(boxes), key=lambda edge: around(edge).centre[::-1])
    return Picture(
        area.x + area.width,
        area.height + gutter,
        tuple(shapes),
        _describe(position, names),
        tuple(map(spot, edges)),
        text_room=0.42 if scene.coordinates or scene.numbered else None,
    )


def blank(options: Options) -> Picture:
    return diagram(Referee.start(RULES, Setup(options=options)).state, Scene(), {})


def _coordinates(position: Position, area: Box) -> list[Label]:
    dots, size = position.dots, 0.24
    bottom = area.height - _RIM
    letters = [
        Label(column_name(column), (area.x + _RIM + column, area.height + _GUTTER / 2 - 0.02), size)
        for column in range(dots.columns)
    ]
    return letters + [
        Label(str(row + 1), (_GUTTER / 2, bottom - row), size) for row in range(dots.rows)
    ]


def _describe(position: Position, names: Names) -> str:
    size = f"Dots for {position.boxes.columns} by {position.boxes.rows} boxes."
    if not position.lines:
        return size
    held = (
        f"{names[seat]} has {counted(score, 'box', 'boxes')}."
        for seat, score in RULES.scores(position).items()
    )
    return " ".join([size, f"{counted(len(position.lines), 'line')} drawn.", *held])
