"""One page to trace, and a picture that shows how."""

from dataclasses import replace

from games.engines.protocol import Grade
from games.titles.blocks import (
    MIXED,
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
    how_to_play,
)
from games.titles.tracing import dealing, drawing
from games.titles.tracing.dealing import HOW_HARD, NAME, WORDS, Deal

_WIDTH_MM, _HOW_MM = 184, 48
_WITH_NO_NAME = ("Trace the words.", "Ask a grown-up to write your name. Copy it.")


def present(deal: Deal, order: Order) -> Sheet:
    rows, how_hard = dealing.rows_for(order.options), HOW_HARD.of(order.options)
    traced: list[Block]
    if deal.trace == WORDS and len(deal.items) > rows:
        pictures = (drawing.one_row(item.traced, rows) for item in deal.items)
        traced = [Figure(picture, _WIDTH_MM / picture.width) for picture in pictures]
    else:
        traced = [Boards((drawing.page(deal),))]
    if deal.trace == NAME and not deal.items[0].traced:
        order = replace(order, steps=_WITH_NO_NAME)
    how = drawing.how_to_trace()
    shown = Stack((Heading("Like this"), Figure(how, _HOW_MM / how.width)), framed=True)
    blocks = (*traced, Beside((Stack(how_to_play(order)), shown)))
    return Sheet(blocks, grade=None if how_hard == MIXED else Grade(how_hard))


SHEETS = (
    SheetKind(
        "play",
        "Tracing sheet",
        {1: Dealt(dealing.deal, present, dealing.not_to_repeat)},
        fresh=True,
        name_lines=1,
    ),
)
