"""Ladders with the rungs of par to fill in, and an answer to each for the key."""

from functools import partial
from itertools import islice

from games.titles.blocks import (
    Beside,
    Boards,
    Dealt,
    Figure,
    Heading,
    Order,
    Sheet,
    SheetKind,
    Stack,
    Text,
    how_to_play,
)
from games.titles.word_ladder.diagram import ladder_picture
from games.titles.word_ladder.making import Ladder, ladders, model_answer

_EXAMPLE = ("CAT", "COT", "DOT", "DOG")


def _deal(version: int, order: Order) -> list[Ladder]:
    return list(islice(ladders(order.options, order.chance, version), order.boards))


def _present(dealt: list[Ladder], order: Order) -> Sheet:
    blanks = (ladder_picture((one[0], *[""] * (len(one) - 2), one[-1])) for one in dealt)
    captions = (f"Ladder {number}" for number in range(1, len(dealt) + 1))
    words = how_to_play(order)
    if words and not order.large:
        example = (Heading("A solved one"), Figure(ladder_picture(_EXAMPLE), 6))
        words = (Beside((Stack(words), Stack(example, framed=True))),)
    answers = (", ".join(model_answer(one)) or "We list no ladder for this one." for one in dealt)
    key = "\n".join(f"{number}. {answer}" for number, answer in enumerate(answers, 1))
    return Sheet(
        (Boards(tuple(blanks), tuple(captions)), *words),
        (Text(key, small=True), Text("Any other ladder of real words counts too.", small=True)),
        words=tuple(word for one in dealt for word in (one[0], one[-1])),
    )


SHEETS = (
    SheetKind(
        "play",
        "Word ladders",
        {version: Dealt(partial(_deal, version), _present) for version in (1, 2)},
        (6, 4, 2),
        fresh=True,
        has_key=True,
        name_lines=1,
        open_deal=True,
    ),
)
