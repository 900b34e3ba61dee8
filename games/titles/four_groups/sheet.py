"""Sixteen words, and room to write the four groups."""

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Label, Path, Picture, Role, Shape
from games.rules.wording import listed
from games.titles.blocks import (
    Block,
    Boards,
    Dealt,
    Order,
    Sheet,
    SheetKind,
    Text,
    how_to_play,
)
from games.titles.four_groups import bank, tiles
from games.titles.four_groups.bank import GROUPS, IN_A_GROUP, shown
from games.titles.four_groups.rules import mixed

_TILE = 3.0
_WIDTH = IN_A_GROUP * _TILE
_WORD = 0.46

Dealing = list[tuple[int, list[str]]]
"""Each puzzle's number in the bank, and its words as they lie."""


def _numbers(order: Order) -> list[int]:
    """Each puzzle has one partner, so a set can find a page of new ones while any remain."""
    total = len(bank.puzzles())
    first = order.chance.below(total, "puzzle")
    partner = first - 1 if first % 2 else (first + 1) % total
    return [first, partner][: order.boards]


def _names(order: Order) -> list[str]:
    return [bank.name_of(number) for number in _numbers(order)]


def _deal(order: Order) -> Dealing:
    return [
        (number, mixed(bank.puzzles()[number], order.chance.branch(number)))
        for number in _numbers(order)
    ]


def _room_to_write(box: Box, size: float, is_roomy: bool) -> list[Shape]:
    """A frame with a line for each word, and one for the link: below them, or else beside them."""
    foot = box.y + box.height - 0.25
    if is_roomy:
        pitch, level, link_at = _TILE, box.y + box.height / 2 - 0.15, 0.25
    else:
        pitch, level, link_at = 1.95, foot, IN_A_GROUP * 1.95 + 0.15
    lines = [
        paths.line((number * pitch + 0.25, level), ((number + 1) * pitch - 0.2, level))
        for number in range(IN_A_GROUP)
    ]
    lines.append(paths.line((link_at + 1.15, foot), (_WIDTH - 0.2, foot)))
    return [
        Path(Role.GRID, tiles.outline(box) + "".join(lines)),
        Label("Link", (link_at, foot - 0.17), min(size, 0.4), "start"),
    ]


def _picture(words: list[str], is_roomy: bool) -> Picture:
    row, answer = (1.1, 1.6) if is_roomy else (0.72, 0.8)
    size = min(tiles.size_to_fit(shown(word), _TILE - 0.25, _WORD) for word in words)
    boxes = [tiles.place(number, _TILE, row) for number in range(len(words))]
    shapes: list[Shape] = [Path(Role.FRAME, "".join(map(tiles.outline, boxes)))]
    for word, box in zip(words, boxes, strict=True):
        shapes.append(Label(shown(word), box.centre, size, strong=True))
    top = GROUPS * row + 0.2
    for number in range(GROUPS):
        shapes += _room_to_write(Box(0, top + number * answer, _WIDTH, answer), size, is_roomy)
    description = f"Sixteen words: {listed(map(shown, words))}. Room to write four groups."
    return Picture(_WIDTH, top + GROUPS * answer, tuple(shapes), description, text_room=size)


def _present(dealt: Dealing, order: Order) -> Sheet:
    is_alone = len(dealt) == 1
    pictures = tuple(_picture(words, is_alone or order.large) for _, words in dealt)
    captions = () if is_alone else tuple(f"Puzzle {n}" for n in range(1, len(dealt) + 1))
    answers: list[Block] = []
    for place, (number, _) in enumerate(dealt):
        lines = [
            f"{group.link}: {', '.join(map(shown, group.words))}"
            for group in bank.puzzles()[number]
        ]
        answers.append(Text("\n".join((*captions[place : place + 1], *lines))))
    return Sheet(
        (Boards(pictures, captions), *how_to_play(order)),
        tuple(answers),
        words=tuple(word for _, words in dealt for word in words),
        once=tuple(bank.name_of(number) for number, _ in dealt),
    )


SHEETS = (
    SheetKind(
        "play",
        "Puzzles",
        {1: Dealt(_deal, _present, _names)},
        (2, 1),
        fresh=True,
        has_key=True,
        name_lines=1,
    ),
)
