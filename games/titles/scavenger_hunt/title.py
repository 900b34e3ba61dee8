"""Scavenger hunt, as the site sees it, with its list for paper."""

from pathlib import Path

from games.drawing.picture import Picture
from games.titles.blocks import Boards, Dealt, Order, Sheet, SheetKind, Text, how_to_play
from games.titles.scavenger_hunt.drawing import diagram, grid
from games.titles.scavenger_hunt.rules import RULES
from games.titles.scavenger_hunt.things import SHORT, Item, deal
from games.titles.title import Play, Title, switched_on


def _first_deal(order: Order) -> list[tuple[str, int]]:
    return [(item.name, item.points) for item in deal(order.options, order.chance, 1)]


def _first_present(dealt: list[tuple[str, int]], order: Order) -> Sheet:
    return _present([(name, points, "") for name, points in dealt], order)


def _deal(order: Order) -> list[tuple[str, int, str]]:
    return [(one.name, one.points, one.picture) for one in deal(order.options, order.chance, 2)]


def _pictures(order: Order) -> list[str]:
    return [picture for _, _, picture in _deal(order)]


def _present(dealt: list[tuple[str, int, str]], order: Order) -> Sheet:
    total = Text(f"Points: ______ out of {sum(points for _, points, _ in dealt)}", look="total")
    return Sheet((Boards((grid([Item(*one) for one in dealt]),)), total, *how_to_play(order)))


def _cover() -> Picture:
    easy = [
        Item("ball", 1, "soccer-ball"),
        Item("tree", 1, "deciduous-tree"),
        Item("dog", 1, "dog"),
    ]
    return grid([*easy, Item("snail", 2, "snail")], (1, 4))


SCAVENGER_HUNT = Title(
    key="scavenger-hunt",
    folder=Path(__file__).parent,
    cover=_cover,
    sheets=(
        SheetKind(
            "play",
            "List to tick",
            {1: Dealt(_first_deal, _first_present), 2: Dealt(_deal, _present, _pictures)},
            fresh=True,
            one_for_all=True,
            name_lines=1,
            open_deal=True,
        ),
    ),
    variations=(switched_on(SHORT, "Nine things, and none of them hard to find."),),
    play=Play(RULES, diagram),
)
