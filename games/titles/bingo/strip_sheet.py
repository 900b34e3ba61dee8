"""A strip of six tickets for ninety balls."""

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Label, Path, Picture, Role
from games.titles.bingo.cards import FREE, Card
from games.titles.bingo.rules import Claim
from games.titles.bingo.tickets import COLUMNS, ROWS
from games.titles.blocks import Block, Figure, Heading, Stack

_EDGE = 0.04
_WIDE = 2.35
"""A square is this much wider than it is high, so that a strip fills a page."""


def ticket_picture(ticket: Card, claim: Claim | None = None, wide: float = 1) -> Picture:
    boxes = [
        Box(_EDGE + n % COLUMNS * wide, _EDGE + n // COLUMNS, wide, 1)
        for n in range(ROWS * COLUMNS)
    ]
    squares = list(zip(ticket.squares, boxes, strict=True))
    area = Box(_EDGE, _EDGE, COLUMNS * wide, ROWS)
    called = (box.inset(0.05) for item, box in squares if claim and item in claim.called)
    won = (Box(_EDGE, boxes[line[0]].y, area.width, 1) for line in (claim.lines if claim else ()))
    shapes = (
        Path(Role.GROUND, paths.rectangle(area)),
        Path(Role.SHADED, "".join(paths.rectangle(box) for item, box in squares if item == FREE)),
        Path(Role.HIGHLIGHT, "".join(map(paths.rectangle, called))),
        Path(Role.WINNING, "".join(map(paths.rectangle, won))),
        Path(Role.GRID, "".join(map(paths.rectangle, boxes))),
        Path(Role.FRAME, paths.rectangle(area)),
    )
    labels = (Label(item, box.centre, 0.66, strong=True) for item, box in squares if item != FREE)
    said = [
        f"{item} (called)" if claim and item in claim.called else item for item in ticket.squares
    ]
    rows = (", ".join(filter(None, said[line.start : line.stop])) for line in ticket.lines)
    description = f"Ticket {ticket.printed_code}, from the top row. {'. '.join(rows)}."
    return Picture(
        area.width + 2 * _EDGE, ROWS + 2 * _EDGE, (*shapes, *labels), description, text_room=0.66
    )


def strip(tickets: list[Card], large: bool) -> tuple[Block, ...]:
    square_mm, wide = (14, 1.38) if large else (8.1, _WIDE)
    return tuple(
        Stack(
            (
                Heading(f"Card code {one.printed_code}"),
                Figure(ticket_picture(one, wide=wide), square_mm),
            ),
            framed=True,
        )
        for one in tickets
    )
