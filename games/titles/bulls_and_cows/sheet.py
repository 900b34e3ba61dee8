"""One player's sheet: two games, each with a secret code, and a fresh worked example."""

from typing import NamedTuple

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Label, Path, Picture, Role, Shape
from games.rules import Options
from games.rules.wording import listed
from games.titles.blocks import (
    Beside,
    Boards,
    Dealt,
    Heading,
    Order,
    Sheet,
    SheetKind,
    Stack,
    Text,
    how_to_play,
)
from games.titles.bulls_and_cows import tally
from games.titles.bulls_and_cows.codes import DIGITS, LENGTH, clue
from games.titles.bulls_and_cows.tally import TEXT_ROOM, Tally

_TYPE = 0.42


def blank(options: Options) -> Picture:
    """The player's own code, their guesses at the other one, and digits to rule out."""
    table = Tally(0, 1.5, int(options["guesses"]))
    row = table.row(0)
    boxes = [Box(row.x + row.width - LENGTH + place, 0.1, 1, 1) for place in range(LENGTH)]
    pitch = row.width / len(DIGITS)
    shapes: list[Shape] = [
        Label("My code", (row.x, 0.6), 0.5, "start", strong=True),
        Path(Role.FRAME, "".join(map(paths.rectangle, boxes))),
        *table.paper(_TYPE),
        Label("Digits to cross off", (row.x, table.bottom + 0.6), _TYPE, "start"),
        *(
            Label(digit, (row.x + pitch * (at + 0.5), table.bottom + 1.4), 0.6)
            for at, digit in enumerate(DIGITS)
        ),
    ]
    description = f"Boxes for your own code, and a table for {table.rows} guesses."
    return Picture(tally.WIDTH, table.bottom + 1.9, tuple(shapes), description, (), TEXT_ROOM)


class _Example(NamedTuple):
    code: str
    guess: str
    bull: str
    cows: list[str]


def _deal(order: Order) -> _Example:
    """A guess that keeps one digit in its place and moves one or two others."""
    chance = order.chance
    digits = chance.shuffled(DIGITS, "digits")
    code, guess = digits[:LENGTH], digits[LENGTH : 2 * LENGTH]
    kept, *others = chance.shuffled(range(LENGTH), "places")
    guess[kept] = code[kept]
    cows = []
    for step in range(1 + chance.below(2, "cows")):
        guess[others[step + 1]] = code[others[step]]
        cows.append(code[others[step]])
    return _Example("".join(code), "".join(guess), code[kept], cows)


def _explained(example: _Example) -> str:
    code, guess, bull, cows = example
    return (
        f"The code is {code} and the guess is {guess}. The answer is "
        f"{clue(guess, code).answer}: {bull} is in the right place, and {listed(cows)} "
        f"{'are' if cows[1:] else 'is'} in the code, but somewhere else."
    )


def _sheet(dealt: _Example, order: Order) -> Sheet:
    boards = Boards((blank(order.options),) * 2, ("Game 1", "Game 2"))
    words = _explained(dealt)
    example = Stack((Heading("An example"), Text(words)), framed=True)
    if order.large:
        return Sheet((boards, *how_to_play(order), example))
    return Sheet((boards, Beside((Stack(how_to_play(order)), example))))


SHEETS = (
    SheetKind(
        "play",
        "Playing sheet",
        {1: Dealt(_deal, _sheet)},
        boards_a_page=(2,),
        fresh=True,
        name_lines=1,
    ),
)
