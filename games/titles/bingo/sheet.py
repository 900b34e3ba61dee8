"""One, two or four cards a sheet, and the caller's pages."""

from itertools import count
from typing import NamedTuple

from games.titles.bingo.cards import SERIALS, Card, CardSet
from games.titles.bingo.diagram import card_picture
from games.titles.bingo.rules import AnySet, set_for
from games.titles.bingo.strip_sheet import strip
from games.titles.bingo.tickets import A_STRIP, STRIPS
from games.titles.blocks import (
    Block,
    Boards,
    Dealt,
    Heading,
    Order,
    Sheet,
    SheetKind,
    Table,
    Text,
    how_to_play,
)

_TO_READ = (
    "“When I call something that is on your card, mark it. When you have a whole line, "
    "across, down or from corner to corner, shout Bingo!”"
)
_TO_READ_FOR_NINETY = (
    "“Every number is on your strip once. Mark it when I call it. We play first for a line across, "
    "then for two lines on one ticket, and then for a full house: all three. Shout when you "
    "have it!”"
)
_TIES = (
    "The card that was completed by the earliest call wins, even if its owner was slow to shout. "
    "Cards completed by the same call share the win. If there is only one prize, go on calling "
    "for those cards alone, until one of them has more squares marked than the others."
)


class _Deal(NamedTuple):
    cards: list[Card]
    calls: list[str]


def _deal(order: Order) -> _Deal:
    card_set, chance = set_for(order.options, order.content), order.chance
    if isinstance(card_set, CardSet):
        serials = {chance.below(SERIALS, "card"): None}
        draws = (chance.below(SERIALS, f"card {number}") for number in count(2))
        while len(serials) < order.boards:
            serials[next(draws)] = None
    else:
        first = A_STRIP * chance.below(STRIPS, "strip")
        serials = dict.fromkeys(range(first, first + A_STRIP))
    return _Deal(list(map(card_set.card, serials)), chance.shuffled(card_set.pool, "calls"))


def _calls(deal: _Deal, order: Order, card_set: AnySet) -> Table:
    calls = list(map(card_set.spoken, deal.calls))
    across = 3 if order.large and card_set.kind != "numbers" else 5
    rows = [
        (
            _from_call(start, across, card_set),
            *(*calls[start : start + across], *[""] * across)[:across],
        )
        for start in range(0, len(calls), across)
    ]
    head = ("From call", *[""] * across)
    return Table(head, tuple(rows), shares=(0.7, *[1] * across), row_mm=7)


def _from_call(start: int, across: int, card_set: AnySet) -> str:
    return str(start + 1) if isinstance(card_set, CardSet) else f"{start + 1} to {start + across}:"


def _script(deal: _Deal, order: Order, card_set: AnySet) -> tuple[Block, ...]:
    return (
        Text(f"These cards are {card_set}. Hand them out, and keep this page to yourself."),
        Heading("Read this aloud"),
        Text(_TO_READ if isinstance(card_set, CardSet) else _TO_READ_FOR_NINETY),
        Heading("The calls"),
        Text("Read along each row, and cross off as you go. For another game, start at the end."),
        _calls(deal, order, card_set),
        Heading("A claim, and ties"),
        Text(f"Have the line read back, and find each part among your crossed-off calls. {_TIES}"),
        Heading("Or call from a screen"),
        Text(
            "Type any card’s sheet code into the site, or scan it if it has a square code. Choose "
            "Play on this board. That gives you the same board and list as the cards. The screen "
            "makes its own calls in place of those above, and checks a claim by its card code."
        ),
    )


def _sheet(deal: _Deal, order: Order) -> Sheet:
    card_set, cards = set_for(order.options, order.content), deal.cards
    script = _script(deal, order, card_set)
    if not isinstance(card_set, CardSet):
        return Sheet(strip(cards, order.large), script=script, once=(cards[0].code,))
    codes = tuple(f"Card code {card.printed_code}" for card in cards)
    pictures = tuple(card_picture(card_set, card, order.large or len(cards) > 1) for card in cards)
    blocks: tuple[Block, ...] = (Boards(pictures, codes, cut_apart=True),)
    if len(cards) == 1:
        blocks = (Heading(codes[0]), Boards(pictures), *how_to_play(order))
    return Sheet(blocks, script=script, once=codes)


SHEETS = (
    SheetKind(
        "play",
        "Bingo card",
        {1: Dealt(_deal, _sheet)},
        boards_a_page=(1, 2, 4),
        fresh=True,
        has_key=True,
        name_lines=1,
        a_board_each=True,
        is_whole=lambda options: options["cards"] == "ninety",
    ),
)
