"""One, two or four cards a sheet, and the caller's pages."""

from dataclasses import replace
from itertools import count
from typing import NamedTuple

from games.titles.bingo import pictures
from games.titles.bingo.cards import SERIALS, SUMS, Card, CardSet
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
_TO_READ_WHEN_ASKED = (
    "“I will not tell you the answers. Work each one out, and mark it if it is on your card. When "
    "you have a whole line, across, down or from corner to corner, shout Bingo!”"
)
_FIRST_STEP_WHEN_ASKED = "Work out the answer to each call. If it is on your card, mark it."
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


class _AskedDeal(NamedTuple):
    cards: list[Card]
    calls: list[str]
    questions: tuple[str, ...]


_AnyDeal = _Deal | _AskedDeal


def _deal(order: Order) -> _AnyDeal:
    card_set, chance = set_for(order.options, order.content), order.chance
    if isinstance(card_set, CardSet):
        serials = {chance.below(SERIALS, "card"): None}
        draws = (chance.below(SERIALS, f"card {number}") for number in count(2))
        while len(serials) < order.boards:
            serials[next(draws)] = None
    else:
        first = A_STRIP * chance.below(STRIPS, "strip")
        serials = dict.fromkeys(range(first, first + A_STRIP))
    cards, calls = list(map(card_set.card, serials)), chance.shuffled(card_set.pool, "calls")
    if card_set.is_asked:
        return _AskedDeal(cards, calls, card_set.said(calls, chance))
    return _Deal(cards, calls)


def _to_call(deal: _AnyDeal, order: Order, card_set: AnySet) -> tuple[Block, ...]:
    again = "and cross off as you go. For another game, start at the end."
    if isinstance(deal, _AskedDeal):
        across = 2 if card_set.kind == SUMS else 1
        advice = "Read out the calls in order, but not their answers"
        return Text(f"{advice}, {again}"), _questions(deal, across)
    if isinstance(card_set, CardSet) and card_set.pictures:
        rows = pictures.in_the_script(card_set, deal.calls, order.large)
        return Text(f"Read along each row, {again}"), *rows
    return Text(f"Read along each row, {again}"), _calls(deal, order, card_set)


def _questions(deal: _AskedDeal, across: int) -> Table:
    pairs = enumerate(zip(deal.questions, deal.calls, strict=True), 1)
    cells = [cell for number, pair in pairs for cell in (str(number), *pair)]
    width = 3 * across
    cells += [""] * (-len(cells) % width)
    rows = tuple(tuple(cells[at : at + width]) for at in range(0, len(cells), width))
    shares = (1, 2.6, 1.6) if across > 1 else (1, 6.5, 3)
    return Table(("Call", "Say", "Answer") * across, rows, shares=shares * across, row_mm=7)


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


def _script(deal: _AnyDeal, order: Order, card_set: AnySet) -> tuple[Block, ...]:
    to_read = _TO_READ_WHEN_ASKED if card_set.is_asked else _TO_READ
    return (
        Text(f"These cards are {card_set}. Hand them out, and keep this page to yourself."),
        Heading("Read this aloud"),
        Text(to_read if isinstance(card_set, CardSet) else _TO_READ_FOR_NINETY),
        Heading("The calls"),
        *_to_call(deal, order, card_set),
        Heading("A claim, and ties"),
        Text(f"Have the line read back, and find each part among your crossed-off calls. {_TIES}"),
        Heading("Or call from a screen"),
        Text(
            "Type any card’s sheet code into the site, or scan it if it has a square code. Choose "
            "Play on this board. That gives you the same board and list as the cards. The screen "
            "makes its own calls in place of those above, and checks a claim by its card code."
        ),
    )


def _sheet(deal: _AnyDeal, order: Order) -> Sheet:
    card_set, cards = set_for(order.options, order.content), deal.cards
    script = _script(deal, order, card_set)
    if not isinstance(card_set, CardSet):
        return Sheet(strip(cards, order.large), script=script, once=(cards[0].code,))
    codes = tuple(f"Card code {card.printed_code}" for card in cards)
    drawn = tuple(card_picture(card_set, card, order.large or len(cards) > 1) for card in cards)
    blocks: tuple[Block, ...] = (Boards(drawn, codes, cut_apart=True),)
    if card_set.is_asked and order.steps:
        order = replace(order, steps=(_FIRST_STEP_WHEN_ASKED, *order.steps[1:]))
    if len(cards) == 1:
        blocks = (Heading(codes[0]), Boards(drawn), *how_to_play(order))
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
