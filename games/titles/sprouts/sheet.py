"""The Sprouts sheet: fresh dots for every game, the rules, and a worked example."""

from collections.abc import Sequence
from dataclasses import replace

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Path, Picture, Role
from games.rules.chance import Chance
from games.rules.options import Number
from games.rules.wording import counted
from games.titles.blocks import Boards, Dealt, Order, Sheet, SheetKind
from games.titles.examples import Example, with_example
from games.titles.sprouts import example

DOTS = Number("dots", "Dots", 3, 2, 6)

Dot = tuple[int, int]
"""In tenths of a square, so that every machine deals the same ones."""

FRAME = Box(0.05, 0.05, 10, 10)

_PLACES = [(x, y) for x in range(22, 79, 4) for y in range(22, 79, 4)]
"""Well inside the frame, since lines need room to go round the outside."""

_WIDEST_GAP = 36
_DOTS_FOR_A_PAGE = 5


def scatter(count: int, chance: Chance) -> list[Dot]:
    """The gap between dots is narrowed only until they all fit."""
    places = chance.shuffled(_PLACES, "places")
    gap = _WIDEST_GAP
    while len(dots := _apart(places, gap)) < count:
        gap -= 1
    return dots[:count]


def _apart(places: Sequence[Dot], gap: int) -> list[Dot]:
    dots: list[Dot] = []
    for x, y in places:
        if all((x - across) ** 2 + (y - down) ** 2 >= gap**2 for across, down in dots):
            dots.append((x, y))
    return dots


def board(dots: Sequence[Dot]) -> Picture:
    frame = paths.rounded(FRAME, 0.4)
    discs = "".join(paths.circle((FRAME.x + x / 10, FRAME.y + y / 10), 0.15) for x, y in dots)
    return Picture(
        FRAME.width + 2 * FRAME.x,
        FRAME.height + 2 * FRAME.y,
        (Path(Role.GROUND, frame), Path(Role.GRID, frame), Path(Role.INK, discs)),
        f"{counted(len(dots), 'dot')}, well apart in a frame.",
    )


def _deal(order: Order) -> list[list[Dot]]:
    return [scatter(DOTS.of(order.options), order.chance.branch(n)) for n in range(order.boards)]


def _present(dealt: list[list[Dot]], order: Order) -> Sheet:
    pictures = tuple(map(board, dealt))
    worked = Example(
        example.picture(), 6.5, "Dot 2 cannot reach dot 4, so move 4 wins.", "A whole game"
    )
    boards, *rest = with_example(order, pictures[0], worked).blocks
    assert isinstance(boards, Boards)
    return Sheet((replace(boards, pictures=pictures), *rest))


SHEETS = (
    SheetKind(
        "play",
        "Playing sheet",
        {1: Dealt(_deal, _present)},
        boards_a_page=(4, 1, 2, 6),
        fresh=True,
        is_whole=lambda options: DOTS.of(options) >= _DOTS_FOR_A_PAGE,
    ),
)
