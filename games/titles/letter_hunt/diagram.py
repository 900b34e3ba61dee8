"""The grid, and the lists of words beside it."""

import math
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise

from games.drawing import paths
from games.drawing.paths import Box, Point
from games.drawing.picture import Label, Path, Picture, Role, Scene, Shape, Spot
from games.rules import Names
from games.rules.wording import counted
from games.titles.blocks import Block, Heading, Text
from games.titles.letter_hunt.letters import CELLS, RANKS, SIDE, points, route_of
from games.titles.letter_hunt.rules import COMMANDS, SQUARES
from games.titles.letter_hunt.view import HuntView

_EDGE, _MARGIN, _GAP = 0.05, 0.13, 0.08
_WIDTH = SIDE + 2 * _MARGIN
_TRAY = Box(0, 0, _WIDTH, _WIDTH).inset(_EDGE)
_TILES = [Box(_MARGIN + cell % SIDE, _MARGIN + cell // SIDE, 1, 1).inset(_GAP) for cell in CELLS]


def _tiles(cells: Iterable[int]) -> str:
    return "".join(paths.rounded(_TILES[cell], 0.16) for cell in cells)


def _arrow(start: Point, end: Point) -> str:
    """Short enough to keep clear of both letters."""
    turn = math.atan2(end[0] - start[0], start[1] - end[1]) / math.tau
    tail, tip = paths.around(start, 0.34, turn), paths.around(end, -0.34, turn)
    left, right = (paths.around(tip, 0.15, turn + side) for side in (-0.4, 0.4))
    return paths.line(tail, tip) + paths.line(left, tip, right)


def grid_picture(grid: str, traced: str = "", picked: tuple[str, ...] = ()) -> Picture:
    route = route_of(grid, traced)
    arrows = (_arrow(_TILES[one].centre, _TILES[other].centre) for one, other in pairwise(route))
    shapes: tuple[Shape, ...] = (
        Path(Role.GROUND, paths.rounded(_TRAY, 0.26)),
        Path(Role.LAST_MOVE, _tiles(route)),
        Path(Role.GRID, _tiles(CELLS)),
        Path(Role.PICKED, _tiles(map(SQUARES.index, picked)), 1),
        Path(Role.FRAME, paths.rounded(_TRAY, 0.26)),
        Path(Role.FINE_PEN, "".join(arrows), 1),
        *(Label(grid[cell], _TILES[cell].centre, 0.56, strong=True) for cell in CELLS),
    )
    spots = tuple(
        Spot(name, tile, f"{letter}, at {name}", name, types=letter)
        for name, tile, letter in zip(SQUARES, _TILES, grid, strict=True)
    )
    rows = "; ".join(" ".join(grid[first : first + SIDE]) for first in CELLS[::SIDE])
    description = f"Four rows of letters: {rows}." + f" Arrows spell {traced}." * bool(traced)
    return Picture(_WIDTH, _WIDTH, shapes, description, spots, text_room=0.7)


def diagram(view: HuntView, scene: Scene, names: Names) -> Picture:
    # A guide shows how a word runs. In a match, that would get in the way of the next.
    example = "" if scene.live or view.last in COMMANDS else view.last
    picked = scene.prompt.picked if scene.prompt else ()
    return grid_picture(view.grid, view.longest or example, picked)


def by_length(words: Iterable[str]) -> str:
    """A line for each length, the longest first."""
    ordered = sorted(words, key=lambda word: (-len(word), word))
    return "\n".join(", ".join(alike) for _, alike in groupby(ordered, len))


def panel(view: HuntView, scene: Scene, names: Names) -> tuple[Block, ...]:
    is_compared = view.is_over and not view.is_alone
    blocks = list(_compared(view, names) if is_compared else _own(view))
    if view.missed:
        heading = "The rest" if view.is_alone else "Nobody found"
        blocks += [Heading(heading), Text(by_length(view.missed))]
    return tuple(blocks)


def _own(view: HuntView) -> Iterator[Block]:
    if view.lists:
        rank = f": {view.rank.lower()}" * bool(view.is_alone and view.rank)
        may_cancel = bool(view.found) and not view.is_alone
        worth = "up to " * may_cancel + counted(points(view.found), "point")
        yield Heading(f"{counted(len(view.found), 'word')}, {worth}{rank}")
    if view.found:
        yield Text(", ".join(sorted(view.found)))
    if view.is_alone:
        aims = " · ".join(f"{rank}: {n}" for rank, n in zip(RANKS, view.targets, strict=True))
        yield Text(f"{aims} points. It has {view.total} common words.", small=True)
    else:
        yield Text("Lists are secret until all have finished. Shared words cancel.", small=True)


def _compared(view: HuntView, names: Names) -> Iterator[Block]:
    for seat, score in sorted(view.scores.items(), key=lambda pair: -pair[1]):
        unshared = view.unshared(seat)
        yield Heading(f"{names[seat]}: {counted(score, 'point')}")
        if unshared:
            yield Text(", ".join(f"{word}\u00a0{points([word])}" for word in sorted(unshared)))
        if shared := sorted(set(view.lists[seat]).difference(unshared)):
            yield Text(f"Shared, so cancelled: {', '.join(shared)}", small=True)
