"""A grid with lines to write on, and its common words for the key."""

from functools import partial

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
from games.titles.letter_hunt import letters
from games.titles.letter_hunt.diagram import by_length, grid_picture

_COLUMNS, _LINES = 4, 8
_LINE: Blank = "line"

_RULES = (
    "Join 3 or more letters that touch, even at a corner. Use no square twice in a word.\n"
    "Three letters score 1, four score 2, and so on. In a group, shared words cancel."
)


def _deal(version: int, order: Order) -> str:
    return letters.drawn(order.chance, version)


def _present(grid: str, order: Order) -> Sheet:
    words = letters.fit_words(grid)
    reached = zip(letters.RANKS, letters.targets(grid), strict=True)
    aims = Text("\n".join(f"{target} points: {rank.lower()}" for rank, target in reached))
    lines = Table(
        ("My words", *[""] * (_COLUMNS - 1)),
        (("",) * _COLUMNS,) * _LINES,
        row_mm=11,
        blanks=(_LINE,) * _COLUMNS,
    )
    beside = Stack((Heading("How to play"), Text(_RULES), aims), framed=True)
    long = Text(f"One word has {len(words[-1])} letters.")
    return Sheet(
        (
            Beside((Figure(grid_picture(grid), 21), beside)),
            lines,
            Beside((long, Text("Score: ________", look="total"))),
        ),
        (Text(by_length(words), small=True), Text("Any other real word counts too.", small=True)),
        once=(grid,),
    )


SHEETS = (
    SheetKind(
        "play",
        "Letter hunt",
        {version: Dealt(partial(_deal, version), _present) for version in (1, 2)},
        fresh=True,
        has_key=True,
        name_lines=1,
        open_deal=True,
        same_for_a_group=True,
    ),
)
