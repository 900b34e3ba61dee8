"""Consequences on paper: strips to fold, with an idea for each part."""

from dataclasses import replace

from games.drawing import paths
from games.drawing.picture import Path, Picture, Role
from games.titles.blocks import Boards, Dealt, Order, Sheet, SheetKind, how_to_play
from games.titles.consequences.frames import frames
from games.titles.consequences.monsters import JOINS
from games.titles.consequences.rules import KIND, MONSTER
from games.titles.families.parlour.strips import Band, size_of, strip
from games.titles.families.parlour.strokes import ACROSS

_MARK = 0.4


def _deal(order: Order) -> list[list[str]]:
    parts = frames()[KIND.of(order.options)]
    ideas = [order.chance.shuffled(part.ideas, place) for place, part in enumerate(parts)]
    return [[each[number] for each in ideas] for number in range(order.boards)]


def _story(kind: str, ideas: list[str], width: float, height: float) -> Picture:
    bands = [
        Band(f"{part.lead}\n{part.hint}, like “{idea}”", height / len(ideas), True)
        for part, idea in zip(frames()[kind], ideas, strict=True)
    ]
    return strip(bands, width)


def _monster(ideas: list[str], width: float, whole_height: float) -> Picture:
    """The marks cross each fold, so that both players have them."""
    height = whole_height / len(ideas)
    parts = zip(frames()[MONSTER], ideas, strict=True)
    paper = strip([Band(f"{part.hint}\n{idea}?", height) for part, idea in parts], width)
    places = ((x / ACROSS * width, edge * height) for edge, join in enumerate(JOINS) for x in join)
    marks = "".join(paths.line((x, y - _MARK), (x, y + _MARK)) for x, y in places)
    return replace(paper, shapes=(*paper.shapes, Path(Role.FRAME, marks)))


def _present(dealt: list[list[str]], order: Order) -> Sheet:
    kind, size = KIND.of(order.options), size_of(len(dealt))
    strips = (
        _monster(ideas, *size) if kind == MONSTER else _story(kind, ideas, *size) for ideas in dealt
    )
    return Sheet((Boards(tuple(strips), cut_apart=True), *how_to_play(order)))


SHEETS = (
    SheetKind(
        "play",
        "Strips to fold",
        {1: Dealt(_deal, _present)},
        boards_a_page=(2, 1),
        fresh=True,
        name_lines=0,
        a_board_each=True,
    ),
)
