"""The usual playing sheet: empty boards, the quick steps, and a fresh example."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from games.drawing.picture import Picture
from games.rules import Options, Referee
from games.rules.chance import Chance
from games.titles.blocks import Deal, Dealt, Figure, Order, Sheet, SheetKind, Text, boards_and_aside


class Example(NamedTuple):
    picture: Picture
    square_mm: float
    words: str = ""
    heading: str = "An example"

    steps: tuple[str, ...] = ()
    """More quick steps, for a rule that an option has switched on."""


def with_example(order: Order, board: Picture, example: Example) -> Sheet:
    words = (Text(example.words, small=True),) if example.words else ()
    aside = (Figure(example.picture, example.square_mm), *words)
    order = replace(order, steps=(*order.steps, *example.steps))
    return boards_and_aside(order, board, example.heading, aside)


def example_sheet(
    blank: Callable[[Options], Picture],
    deal: Callable[[Order], Deal],
    show: Callable[[Deal, Order], Example],
    boards_a_page: tuple[int, ...] = (4, 1, 2, 6),
) -> SheetKind:
    def present(dealt: Deal, order: Order) -> Sheet:
        return with_example(order, blank(order.options), show(dealt, order))

    return SheetKind("play", "Playing sheet", {1: Dealt(deal, present)}, boards_a_page, fresh=True)


def random_moves(
    start: Referee, chance: Chance, until: Callable[[Referee], bool] = lambda game: False
) -> list[str]:
    """Of an open game, to its end or until then. Printed codes depend on exactly what it draws."""
    game = start
    while game.to_act and not until(game):
        game = game.play(chance.pick(game.legal_moves() or [], len(game.steps)))
    return [step.text for step in game.steps]
