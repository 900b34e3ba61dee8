"""One player's sheet: a grid for their fleet, a grid for their shots, and the ships to tick off."""

from typing import NamedTuple

from games.drawing import paths
from games.drawing.chart import Chart
from games.drawing.paths import Box
from games.drawing.picture import Path, Picture, Role
from games.rules.grid import Cell
from games.rules.wording import listed
from games.titles.blocks import (
    Beside,
    Block,
    Boards,
    Dealt,
    Figure,
    Heading,
    Order,
    Sheet,
    SheetKind,
    Stack,
    Text,
    how_to_play,
)
from games.titles.grid_fleet_search.diagram import blank, waters_picture
from games.titles.grid_fleet_search.fleets import Waters
from games.titles.grid_fleet_search.view import Shot


def _ships(waters: Waters) -> Picture:
    squares = "".join(
        paths.rectangle(Box(0.1 + column, 0.1 + 1.4 * row, 1, 1))
        for row, length in enumerate(waters.lengths)
        for column in range(length)
    )
    description = f"Ships of {listed(waters.lengths)} squares."
    height = 1.4 * len(waters.lengths) - 0.2
    return Picture(waters.lengths[0] + 0.2, height, (Path(Role.FRAME, squares),), description)


class _Deal(NamedTuple):
    """A fleet with one hit and a few misses."""

    ships: list[list[str]]
    hit: str
    misses: list[str]


def _deal(order: Order) -> _Deal:
    waters, chance = Waters.of(order.options), order.chance
    fleet = waters.drawn(chance.branch("fleet"))
    water = [str(cell) for cell in waters.grid if all(cell not in ship for ship in fleet)]
    ships = [list(map(str, ship)) for ship in fleet]
    return _Deal(ships, chance.pick(ships[0], "hit"), chance.shuffled(water, "misses")[:4])


def _example(deal: _Deal, waters: Waters) -> Picture:
    fleet = tuple(tuple(map(Cell.named, ship)) for ship in deal.ships)
    cells = map(Cell.named, (*deal.misses, deal.hit))
    shots = {cell: Shot(2, cell, str(cell) == deal.hit) for cell in cells}
    return waters_picture(Chart(waters.grid, coordinates=False), fleet, shots, 1)


def _sheet(deal: _Deal, order: Order) -> Sheet:
    waters = Waters.of(order.options)
    boards = Boards((blank(order.options),) * 2, ("My fleet, and their shots", "My shots"))
    touching = "Ships may not touch, even at a corner." if waters.apart else "Ships may touch."
    example = Figure(_example(deal, waters), 38 / max(waters.grid.columns, waters.grid.rows))
    aside: tuple[Block, ...] = (Heading("An example"), example)
    if not order.large:
        aside += (
            Text("A cross is a hit, and a dot is a miss. Hide yours differently!", small=True),
        )
    fleet = Stack(
        (
            Heading("The fleet"),
            Figure(_ships(waters), 7 if order.large else 5),
            Text(touching, small=True),
        ),
        framed=True,
    )
    if order.large:
        beside = Beside((fleet, Stack(aside, framed=True)))
        return Sheet((boards, *how_to_play(order), beside), faces_up=True)
    return Sheet((boards, Beside((Stack(how_to_play(order)), fleet, Stack(aside, framed=True)))))


SHEETS = (
    SheetKind(
        "play",
        "Playing sheet",
        {1: Dealt(_deal, _sheet)},
        boards_a_page=(2,),
        fresh=True,
        name_lines=1,
    ),
)
