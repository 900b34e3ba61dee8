"""Picture telephone on paper: strips to fold, each with an idea to begin from."""

from games.titles.blocks import Boards, Dealt, Order, Sheet, SheetKind, how_to_play
from games.titles.families.parlour.strips import Band, size_of, strip
from games.titles.picture_telephone.phrases import phrase
from games.titles.picture_telephone.rules import STEPS

_WRITING, _IDEA = 1.9, 1.2


def _deal(order: Order) -> list[str]:
    return [phrase(order.chance.branch(number)) for number in range(order.boards)]


def _present(ideas: list[str], order: Order) -> Sheet:
    steps = STEPS.of(order.options)
    drawings, (width, height) = steps // 2, size_of(len(ideas))
    room = (height - _IDEA - _WRITING * (steps - drawings)) / drawings
    later = [
        Band(f"{step}. What is it?", _WRITING, True)
        if step % 2
        else Band(f"{step}. Draw it.", room)
        for step in range(2, steps + 1)
    ]
    first = (Band(f"1. Write a phrase, such as:\n{idea}", _WRITING + _IDEA, True) for idea in ideas)
    strips = tuple(strip([band, *later], width) for band in first)
    return Sheet((Boards(strips, cut_apart=True), *how_to_play(order)))


SHEETS = (
    SheetKind(
        "play",
        "Strips to fold",
        {1: Dealt(_deal, _present)},
        boards_a_page=(2, 1),
        fresh=True,
        name_lines=0,
        a_board_each=True,
    ),
)
