"""Draw and guess on paper: cards to cut out, each with a word of every grade."""

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Label, Path, Picture, Role, Shape
from games.titles.blocks import Boards, Dealt, Order, Sheet, SheetKind, how_to_play
from games.titles.draw_and_guess.words import GRADES, words

_CARDS = 12
_WIDTH, _HEIGHT, _TYPE = 7, 4.4, 0.68


def _deal(order: Order) -> list[list[str]]:
    decks = (order.chance.shuffled(words(grade), grade)[:_CARDS] for grade in GRADES)
    return [list(card) for card in zip(*decks, strict=True)]


def _card(graded: list[str]) -> Picture:
    stars = (
        paths.star((0.6 + 0.45 * star, 1 + 1.2 * row), 0.21)
        for row in range(3)
        for star in range(row + 1)
    )
    labels = (
        Label(word.lower(), (2.1, 1 + 1.2 * row), _TYPE, "start", strong=True)
        for row, word in enumerate(graded)
    )
    edge = Path(Role.FRAME, paths.rounded(Box(0, 0, _WIDTH, _HEIGHT).inset(0.05), 0.3))
    said = ", ".join(f"{grade}: {word.lower()}" for grade, word in zip(GRADES, graded, strict=True))
    shapes: tuple[Shape, ...] = (edge, Path(Role.INK, "".join(stars)), *labels)
    return Picture(_WIDTH, _HEIGHT, shapes, f"A card. {said}.", text_room=_TYPE)


def _present(cards: list[list[str]], order: Order) -> Sheet:
    return Sheet((Boards(tuple(map(_card, cards)), cut_apart=True), *how_to_play(order)))


SHEETS = (
    SheetKind(
        "play",
        "Cards to cut out",
        {1: Dealt(_deal, _present)},
        fresh=True,
        name_lines=0,
        uses_board=False,
    ),
)
