"""A player's answer sheet, the leader's script with trays to hold up, and the key."""

import math
from collections.abc import Sequence
from functools import partial

from games.titles.blocks import (
    Blank,
    Block,
    Dealt,
    Figure,
    Heading,
    Items,
    Order,
    Sheet,
    SheetKind,
    Stack,
    Table,
    Text,
    how_to_play,
)
from games.titles.memory_tray.diagram import tray_picture
from games.titles.memory_tray.objects import EDITION, thing_for
from games.titles.memory_tray.rules import SECONDS_TO_SPOT, minutes_to_recall
from games.titles.memory_tray.trays import Tray, fill

_WARM_UP = 5
_TRAY_MM = 190
"""Tall enough that each tray has a page to itself."""


def _to_hold_up(heading: str, objects: Sequence[str], full: int) -> tuple[Block, ...]:
    picture = tray_picture(objects, 3 if full <= 12 else 4)
    return (Heading(heading), Figure(picture, _TRAY_MM / picture.height))


def _script(first: Tray, second: Tray, seconds: int) -> tuple[Block, ...]:
    size = len(first.objects)
    look = f"for {seconds} seconds" if seconds else "until everyone is ready"
    write = f"{minutes_to_recall(size)} minutes" if seconds else "as long as they need"
    spot = f"{SECONDS_TO_SPOT} seconds" if seconds else "as long as they need"
    return (
        Text(
            "The trays are on the next three pages. Keep them out of sight until they are needed."
        ),
        Heading("Round 1: What was on the tray?"),
        Items(
            (
                f"Say: “Pencils down. Here are {size} objects. Remember as many as you can.”",
                f"Show tray 1 {look}, and read out each name. Then hide it.",
                f"Say: “Write or draw everything that you remember.” Give them {write}.",
            )
        ),
        Heading("Round 2: Which one is missing?"),
        Items(
            (
                "Say: “Pencils down. Here is a new tray. Soon I will take one object away.”",
                f"Show tray 2 {look}, and read out each name. Then hide it.",
                f"Show the last page. Say: “Write down what has gone.” Give them {spot}.",
            )
        ),
        Heading("Marking, and ties"),
        Text(
            "Swap sheets, and read out the key. Each right object scores a point, however it is "
            "spelt or drawn. A wrong one costs nothing. Players who tie share the win, or take "
            "turns to name an object from tray 2 until only one of them can."
        ),
        *_to_hold_up("Tray 1", first.objects, size),
        *_to_hold_up("Tray 2", second.objects, size),
        *_to_hold_up("Tray 2: which one is missing?", second.left, size),
    )


def _accepted(held: str) -> str:
    thing = thing_for(held)
    return f"{thing.name} (or {', '.join(thing.also)})" if thing.also else thing.name


def _key(first: Tray, second: Tray) -> tuple[Block, ...]:
    names = sorted(map(_accepted, first.objects), key=str.lower)
    return (
        Text(f"Round 1: {'; '.join(names)}."),
        Text(f"Round 2: {_accepted(second.missing)} is missing."),
    )


def _lines(size: int, large: bool) -> Table:
    across = 3 if large and size > 12 else 2
    down = math.ceil(size / across)
    rows = tuple(
        tuple(f"{n}." if n <= size else "" for n in range(row, across * down + 1, down))
        for row in range(1, down + 1)
    )
    line: Blank = "line"
    head = ("Write or draw", *[""] * (across - 1))
    return Table(head, rows, row_mm=72 / down, blanks=(line,) * across)


def _deal(version: int, order: Order) -> list[Tray]:
    return fill(order.chance, int(order.options["objects"]), 3, version)


def _pictures(order: Order) -> list[str]:
    first, second, spare = _deal(EDITION, order)
    shown = (*first.objects, *second.objects, *spare.objects[:_WARM_UP])
    return [thing_for(one).picture for one in shown]


def _sheet(trays: list[Tray], order: Order) -> Sheet:
    first, second, spare = trays
    size = len(first.objects)
    warm_up = (
        Heading("Warm up: look, cover them with your hand, and name them"),
        Figure(tray_picture(spare.objects[:_WARM_UP], _WARM_UP), 24),
    )
    blocks = (
        *how_to_play(order),
        Stack(warm_up, framed=True),
        Heading("Round 1: What was on the tray?"),
        _lines(size, order.large),
        Table(
            ("Round 2: Which one is missing?", f"Points out of {size + 1}"),
            (("", ""),),
            shares=(2, 1),
            row_mm=13,
            blanks=("line", "ring"),
        ),
    )
    script = _script(first, second, int(order.options["seconds"]))
    return Sheet(blocks, _key(first, second), script=script)


SHEETS = (
    SheetKind(
        "play",
        "Answer sheet and trays",
        {1: Dealt(partial(_deal, 1), _sheet), 2: Dealt(partial(_deal, 2), _sheet, _pictures)},
        fresh=True,
        one_for_all=True,
        has_key=True,
        name_lines=1,
    ),
)
