"""Scavenger hunt, as the site sees it, with its list for paper."""

from pathlib import Path

from games.drawing.picture import Picture
from games.titles.blocks import Boards, Dealt, Order, Sheet, SheetKind, Text, how_to_play
from games.titles.scavenger_hunt.drawing import diagram, grid
from games.titles.scavenger_hunt.rules import RULES
from games.titles.scavenger_hunt.things import SHORT, Item, deal
from games.titles.title import Play, Title, switched_on


def _deal(order: Order) -> list[tuple[str, int]]:
    return [(item.name, item.points) for item in deal(order.options, order.chance)]


def _present(dealt: list[tuple[str, int]], order: Order) -> Sheet:
    total = Text(f"Points: ______ out of {sum(points for _, points in dealt)}", look="total")
    return Sheet((Boards((grid([Item(*one) for one in dealt]),)), total, *how_to_play(order)))


def _cover() -> Picture:
    return grid([Item("ball", 1), Item("ant", 1), Item("backpack", 1), Item("acorn", 2)], (1, 4))


SCAVENGER_HUNT = Title(
    key="scavenger-hunt",
    folder=Path(__file__).parent,
    cover=_cover,
    sheets=(
        SheetKind(
            "play",
            "List to tick",
            {1: Dealt(_deal, _present)},
            fresh=True,
            one_for_all=True,
            name_lines=1,
            open_deal=True,
        ),
    ),
    variations=(switched_on(SHORT, "Nine things, and none of them hard to find."),),
    play=Play(RULES, diagram),
)
