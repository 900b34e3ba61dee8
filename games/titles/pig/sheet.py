"""Pig on paper: a score card, and rolls to point at for people with no die."""

from games.drawing.paths import Box
from games.drawing.picture import Picture
from games.titles.blocks import Dealt, Figure, Heading, Order, Sheet, SheetKind, Text, how_to_play
from games.titles.families.dice.faces import die
from games.titles.families.sealed.paper import tables
from games.titles.pig.rules import TARGET

_ACROSS, _DOWN, _TURNS, _PLAYERS = 18, 4, 12, 6


def _deal(order: Order) -> list[int]:
    """Each face comes up as often, so that a blind stab is as fair as a die."""
    return order.chance.shuffled([1, 2, 3, 4, 5, 6] * (_ACROSS * _DOWN // 6), "faces")


def _present(faces: list[int], order: Order) -> Sheet:
    boxes = (Box(at % _ACROSS, at // _ACROSS, 1, 1).inset(0.06) for at in range(len(faces)))
    shapes = tuple(
        shape for face, box in zip(faces, boxes, strict=True) for shape in die(face, box)
    )
    rows = [("Name", *[""] * _PLAYERS), *((str(n), *[""] * _PLAYERS) for n in range(1, _TURNS + 1))]
    head = ("Turn", *(f"Player {number}" for number in range(1, _PLAYERS + 1)))
    blocks = (
        Text(
            f"Write your new total after each turn. The first to {TARGET.of(order.options)} wins."
        ),
        *tables(head, rows, (), order.large, 12 if order.large else 9),
        Heading("No die? Shut your eyes and point"),
        Figure(Picture(_ACROSS, _DOWN, shapes, f"Dice: {' '.join(map(str, faces))}."), 10),
        *how_to_play(order),
    )
    return Sheet(blocks)


SHEETS = (SheetKind("play", "Score card", {1: Dealt(_deal, _present)}, fresh=True, name_lines=0),)
