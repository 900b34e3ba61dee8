"""A card, the latest call, and the caller's screen."""

import re
from collections.abc import Iterable

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Icon, Label, Path, Picture, Role, Scene, Shape
from games.pictures.shapes import art
from games.rules import Names
from games.titles.bingo import pictures
from games.titles.bingo.cards import FREE, SUMS, THEMED, Card, CardSet, in_order
from games.titles.bingo.lettering import fitted
from games.titles.bingo.rules import PRIZES, AnySet, Claim, View
from games.titles.bingo.strip_sheet import ticket_picture
from games.titles.blocks import Block, Figure, Heading, Text
from games.titles.families.objects.drawing import named_picture
from games.titles.families.objects.things import THINGS

_EDGE = 0.04
_LETTERS_HEIGHT = 0.5
_ROWS_OF_NINETY = 6
_NAME = 0.14
_THINGS = {thing.name: thing for thing in THINGS}

_SMALLEST_WORD = 0.022
_SMALLEST_LARGE_WORD = 0.034
"""As shares of a card's width. Across a page, the second is just over 16 points."""


def card_picture(
    card_set: CardSet, card: Card, large: bool = False, claim: Claim | None = None, above: float = 0
) -> Picture:
    """`above` is room to leave over it."""
    size = card.size
    area = Box(_EDGE, _EDGE + (_LETTERS_HEIGHT if card_set.letters else above), size, size)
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
        text_room=min((shape.size for shape in shapes if isinstance(shape, Label)), default=None),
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
    if card_set.shows_names:
        return _with_its_name(card_set.picture_of(item), item, box.inset(0.02), smallest)
    if card_set.kind == THEMED:
        return [art(card_set.picture_of(item), box.inset(0.09))]
    if card_set.kind == SUMS:
        return [Label(item, box.centre, min(0.5, 1.3 / len(card_set.pool[-1])), strong=True)]
    return fitted(item, box.inset(0.04), 0.2, smallest)


def _with_its_name(key: str, name: str, box: Box, smallest: float) -> list[Shape]:
    """The picture has whatever room the name's lines leave."""
    lines = fitted(name, box, max(_NAME, smallest), smallest)
    height = 1.25 * sum(line.size for line in lines)
    above = box._replace(height=box.height - height)
    below = box._replace(y=box.y + above.height, height=height)
    return [art(key, above.inset(0.04)), *fitted(name, below, lines[0].size, smallest)]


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


def _asking(view: View, scene: Scene) -> tuple[Block, ...]:
    """The players can see this screen, so it has no answers until the game is over."""
    is_a_sum, question = view.card_set.kind == SUMS, view.said[-1]
    words = fitted(question, Box(0.1, 0, 4.8, 2), 1.5 if is_a_sum else 0.6, 0.2)
    banner = Picture(5, 2, tuple(words), question, text_room=0.2)
    count = Text(f"Call {len(view.called)} of {len(view.card_set.pool)}.", small=not scene.live)
    if view.is_over:
        answers = (f"{said}: {item}" for said, item in zip(view.said, view.called, strict=True))
        return Figure(banner, 10), count, Text(f"The answers: {' · '.join(answers)}", small=True)
    earlier = [_unbroken(one) if is_a_sum else one for one in reversed(view.said[:-1])]
    before = " · ".join(earlier if is_a_sum else earlier[:3])
    return (
        Figure(banner, 10),
        count,
        *([Text(f"Before it: {before}", small=not is_a_sum)] if before else ()),
    )


def _unbroken(text: str) -> str:
    return text.replace(" ", "\N{NO-BREAK SPACE}")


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
        last = [Text(f"The last call: {said}") for said in view.said[-1:] if scene.live]
        return (Heading(heading), Figure(picture, 10), *last, Text(claim.verdict, small=True))
    if not view.called:
        return (
            Heading("Ready to call"),
            Text(f"This game is {card_set}. Printed cards must be for the same board and list."),
        )
    if card_set.is_asked:
        return _asking(view, scene)
    earlier = reversed(view.said[-4:-1])
    before = ", ".join(re.sub(r" (?=[0-9])", "\N{NO-BREAK SPACE}", one) for one in earlier)
    count = f"Call {len(view.called)} of {len(card_set.pool)}."
    if isinstance(card_set, CardSet) and card_set.pictures:
        latest = pictures.called(card_set, view.called)
        if scene.live and not view.is_over:
            # Its players may not read, and any more words would take the picture's room.
            return Figure(latest, 10), Text(count, small=True)
    else:
        latest = _call_picture(card_set, view.called[-1])
    return (
        Figure(latest, 10),
        Text(f"{count} Before it: {before}." if before else count, small=not scene.live),
        Figure(_number_board(view, scene.live))
        if card_set.kind == "numbers"
        else Text(f"Called so far: {', '.join(in_order(view.called, card_set.kind))}."),
    )
