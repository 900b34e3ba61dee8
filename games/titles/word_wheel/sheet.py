"""A wheel with lines to write on, and its common words for the key."""

from functools import partial
from itertools import groupby

from games.titles.blocks import (
    Beside,
    Blank,
    Dealt,
    Figure,
    Heading,
    Order,
    Sheet,
    SheetKind,
    Stack,
    Table,
    Text,
)
from games.titles.word_wheel.diagram import wheel_picture
from games.titles.word_wheel.rules import SHORTEST
from games.titles.word_wheel.wheel import RANKS, Wheel, drawn

_COLUMNS, _LINES = 4, 8
_LINE: Blank = "line"


def _deal(version: int, order: Order) -> list[str]:
    wheel = drawn(order.chance, SHORTEST.of(order.options), version)
    return [wheel.middle, wheel.rim]


def _present(letters: list[str], order: Order) -> Sheet:
    wheel = Wheel(letters[0], letters[1], SHORTEST.of(order.options))
    rules = Text(
        f"Make words of {wheel.shortest} letters or more. Every word needs the {wheel.middle}. "
        "Use each letter once in a word. No names."
    )
    aims = Text(
        "\n".join(
            f"{n} words: {rank.lower()}" for rank, n in zip(RANKS, wheel.targets, strict=True)
        )
    )
    beside = Stack((Heading("How to play"), rules, aims), framed=True)
    lines = Table(
        ("My words", *[""] * (_COLUMNS - 1)),
        (("",) * _COLUMNS,) * _LINES,
        row_mm=11,
        blanks=(_LINE,) * _COLUMNS,
    )
    nine = [Text("The word with all nine: " + "__ " * 9, look="total")] if wheel.nines else []
    by_length = (", ".join(words) for _, words in groupby(reversed(wheel.fit_words), len))
    return Sheet(
        (Beside((Figure(wheel_picture(wheel.middle, wheel.rim), 22), beside)), lines, *nine),
        (
            Text("\n".join(by_length), small=True),
            Text("Any other real word counts too.", small=True),
        ),
        words=tuple(wheel.nines),
        once=("".join(sorted(wheel.middle + wheel.rim)),),
    )


SHEETS = (
    SheetKind(
        "play",
        "Word wheel",
        {version: Dealt(partial(_deal, version), _present) for version in (1, 2)},
        fresh=True,
        has_key=True,
        name_lines=1,
        open_deal=True,
    ),
)
