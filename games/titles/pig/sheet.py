"""Pig on paper: a score card, and rolls to point at for people with no die."""

from games.titles.blocks import Dealt, Order, Sheet, SheetKind, Text, how_to_play
from games.titles.families.dice.paper import deal_faces, to_point_at
from games.titles.families.sealed.paper import tables
from games.titles.pig.rules import TARGET

_TURNS, _PLAYERS = 12, 6


def _present(faces: list[int], order: Order) -> Sheet:
    rows = [("Name", *[""] * _PLAYERS), *((str(n), *[""] * _PLAYERS) for n in range(1, _TURNS + 1))]
    head = ("Turn", *(f"Player {number}" for number in range(1, _PLAYERS + 1)))
    blocks = (
        Text(
            f"Write your new total after each turn. The first to {TARGET.of(order.options)} wins."
        ),
        *tables(head, rows, (), order.large, 9),
        *to_point_at(faces, "No die? Shut your eyes and point", order.large),
        *how_to_play(order),
    )
    return Sheet(blocks)


SHEETS = (
    SheetKind("play", "Score card", {1: Dealt(deal_faces, _present)}, fresh=True, name_lines=0),
)
