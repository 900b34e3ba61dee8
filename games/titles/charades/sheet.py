"""Charades on paper: cards to cut out."""

from textwrap import wrap

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Label, Path, Picture, Role
from games.titles.blocks import Boards, Dealt, Order, Sheet, SheetKind, how_to_play
from games.titles.charades.cards import HAT, deck

_CARDS = 21
_WIDTH, _HEIGHT, _TYPE, _LETTERS = 7, 3, 0.76, 14


def _deal(order: Order) -> list[str]:
    return order.chance.shuffled(deck(order.options), "cards")[:_CARDS]


def card(words: str) -> Picture:
    lines = wrap(words, _LETTERS)
    labels = (
        Label(
            line, (_WIDTH / 2, _HEIGHT / 2 + 0.9 * (row - (len(lines) - 1) / 2)), _TYPE, strong=True
        )
        for row, line in enumerate(lines)
    )
    edge = Path(Role.FRAME, paths.rounded(Box(0, 0, _WIDTH, _HEIGHT).inset(0.05), 0.3))
    return Picture(
        _WIDTH, _HEIGHT, (edge, *labels), f"A card: {words or 'blank'}.", text_room=_TYPE
    )


def _present(cards: list[str], order: Order) -> Sheet:
    """For a hat, two thirds are left blank."""
    printed = cards[: len(cards) // 3] if HAT.of(order.options) else cards
    pictures = tuple(map(card, printed + [""] * (len(cards) - len(printed))))
    return Sheet((Boards(pictures, cut_apart=True), *how_to_play(order)))


SHEETS = (
    SheetKind("play", "Cards to cut out", {1: Dealt(_deal, _present)}, fresh=True, name_lines=0),
)
