"""A card, the latest call, and the caller's screen."""

import re
from collections.abc import Iterable

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Icon, Label, Path, Picture, Role, Scene, Shape
from games.rules import Names
from games.titles.bingo.cards import FREE, Card, CardSet, in_order
from games.titles.bingo.lettering import fitted
from games.titles.bingo.rules import PRIZES, AnySet, Claim, View
from games.titles.bingo.strip_sheet import ticket_picture
from games.titles.blocks import Block, Figure, Heading, Text
from games.titles.families.objects.drawing import named_picture
from games.titles.families.objects.things import THINGS

_EDGE = 0.04
_LETTERS_HEIGHT = 0.5
_ROWS_OF_NINETY = 6
_THINGS = {thing.name: thing for thing in THINGS}

_SMALLEST_WORD = 0.022
_SMALLEST_LARGE_WORD = 0.034
"""As shares of a card's width. Across a page, the second is just over 16 points."""


def card_picture(
    card_set: CardSet, card: Card, large: bool = False, claim: Claim | None = None
) -> Picture:
    size = card.size
    area = Box(_EDGE, _EDGE + (_LETTERS_HEIGHT if card_set.letters else 0), size, size)
    boxes = [Box(area.x + n % size, area.y + n // size, 1, 1) for n in range(size**2)]
    shapes: list[Shape] = [Path(Role.GROUND, paths.rectangle(area))]
    if claim:
        marked = (box for place, box in enumerate(boxes) if claim.is_marked(place))
        won = sorted({place for line in claim.lines for place in line})
        shapes += [
            Path(Role.HIGHLIGHT, _frames(marked, 0.03)),
            Path(Role.WINNING, _frames((boxes[place] for place in won), 0)),
        ]
    shapes += [
        Path(Role.GRID, _frames(boxes, 0)),
        Path(Role.FRAME, paths.rectangle(area)),
        *(
            Label(letter, (area.x + column + 0.5, _LETTERS_HEIGHT / 2), 0.45, strong=True)
            for column, letter in enumerate(card_set.letters)
        ),
    ]
    smallest = size * (_SMALLEST_LARGE_WORD if large else _SMALLEST_WORD)
    for item, box in zip(card.squares, boxes, strict=True):
        shapes += _square(card_set, item, box, smallest)
    return Picture(
        size + 2 * _EDGE,
        area.y + size + _EDGE,
        tuple(shapes),
        _in_words(card, claim),
        text_room=min(shape.size for shape in shapes if isinstance(shape, Label)),
    )


def _frames(boxes: Iterable[Box], inset: float) -> str:
    return "".join(paths.rectangle(box.inset(inset)) for box in boxes)


def _square(card_set: CardSet, item: str, box: Box, smallest: float) -> Iterable[Shape]:
    if item == FREE:
        return [Label("FREE", box.centre, 0.26)]
    if card_set.kind == "pictures":
        return named_picture(_THINGS[item], box)
    if card_set.kind == "numbers":
        return [Label(item, box.centre, 0.5, strong=True)]
    return fitted(item, box.inset(0.04), 0.2, smallest)


def _in_words(card: Card, claim: Claim | None) -> str:
    squares = [
        f"{item} (called)" if claim and item in claim.called else item or "free"
        for item in card.squares
    ]
    rows = (
        ", ".join(squares[start : start + card.size]) for start in range(0, len(squares), card.size)
    )
    return f"Card {card.printed_code}, from the top row. {'. '.join(rows)}."


def _call_picture(card_set: AnySet, item: str) -> Picture:
    """A banner, to be read from the back of a room."""
    words = Box(0.1, 0, 4.8, 1.2)
    shapes: list[Shape] = []
    if card_set.kind == "pictures":
        shapes.append(Icon(_THINGS[item].drawing, Box(0.4, 0, 1.2, 1.2)))
        words = Box(1.7, 0, 3.2, 1.2)
    shapes += fitted(card_set.spoken(item), words, 1 if card_set.kind == "numbers" else 0.7, 0.3)
    return Picture(5, 1.2, tuple(shapes), card_set.spoken(item), text_room=0.3)


def _number_board(view: View, live: bool) -> Picture:
    """A row for each column of the cards, with the called numbers filled in."""
    card_set = view.card_set
    rows = card_set.size if isinstance(card_set, CardSet) else _ROWS_OF_NINETY
    across = len(card_set.pool) // rows
    letters = card_set.letters * live
    left = _EDGE + bool(letters)
    boxes = {
        item: Box(left + place % across, _EDGE + place // across, 1, 1)
        for place, item in enumerate(card_set.pool)
    }
    called = in_order(view.called, card_set.kind)
    shapes: tuple[Shape, ...] = (
        Path(Role.LAST_MOVE, _frames((boxes[item] for item in called), 0)),
        Path(Role.GRID, _frames(boxes.values(), 0)),
        Path(Role.FRAME, _frames((boxes[item] for item in view.called[-1:]), 0)),
        *(Label(item, boxes[item].centre, 0.66, strong=True) for item in called),
        *(
            Label(item, box.centre, 0.4)
            for item, box in boxes.items()
            if live and item not in called
        ),
        *(Label(letter, (0.5, row + 0.5), 0.8, strong=True) for row, letter in enumerate(letters)),
    )
    description = f"Called so far: {', '.join(called)}."
    return Picture(left + across + _EDGE, rows + 2 * _EDGE, shapes, description, text_room=0.66)


def panel(view: View, scene: Scene, names: Names) -> tuple[Block, ...]:
    card_set = view.card_set
    if (claim := view.claim) and not scene.refused:
        if isinstance(card_set, CardSet):
            heading = "A full card!" if claim.full_card else "Bingo!" if claim.lines else "Not yet"
            picture = card_picture(card_set, claim.card, claim=claim)
        else:
            heading = ("Not yet", *(f"{one.capitalize()}!" for one in PRIZES))[len(claim.lines)]
            picture = ticket_picture(claim.card, claim)
        last = [
            Text(f"The last call: {card_set.spoken(item)}")
            for item in view.called[-1:]
            if scene.live
        ]
        return (Heading(heading), Figure(picture, 10), *last, Text(claim.verdict, small=True))
    if not view.called:
        return (
            Heading("Ready to call"),
            Text(f"This game is {card_set}. Use cards printed for the same board and list."),
        )
    earlier = map(card_set.spoken, reversed(view.called[-4:-1]))
    before = ", ".join(re.sub(r" (?=[0-9])", "\N{NO-BREAK SPACE}", one) for one in earlier)
    count = f"Call {len(view.called)} of {len(card_set.pool)}."
    return (
        Figure(_call_picture(card_set, view.called[-1]), 10),
        Text(f"{count} Before it: {before}." if before else count, small=not scene.live),
        Figure(_number_board(view, scene.live))
        if card_set.kind == "numbers"
        else Text(f"Called so far: {', '.join(in_order(view.called, card_set.kind))}."),
    )
