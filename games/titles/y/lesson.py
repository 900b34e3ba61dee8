"""The teaching positions."""

from games.rules import Seat
from games.rules.grid import Cell
from games.titles.families.hexagons.rules import Position
from games.titles.title import Exercise
from games.titles.y.rules import RULES

_SMALL = {"size": 6}


def _ways_to_win(position: Position, seat: Seat) -> int:
    empty = (cell for cell in position.grid if cell not in position.marks)
    return sum(bool(RULES.apply(position, seat, cell).chain) for cell in empty)


LESSON = (
    Exercise(
        heading="Join all three sides",
        task="X to move. Which cell joins the bottom to the other two sides?",
        options=_SMALL,
        position="A4 B3 B4 D2 C1 D1 C2 C4 B5 A2",
        solved=lambda position: bool(position.chain),
        solution="C3",
        explanation="One chain now touches the left, the right and the bottom.",
        hint="Find an empty cell that touches both B4 and C2.",
    ),
    Exercise(
        heading="Use a corner",
        task="X to move. X has the left side and the bottom. Reach the right.",
        options=_SMALL,
        position="A3 D2 B3 E2 C2 C3 D1 B4 E1 B2",
        solved=lambda position: bool(position.chain),
        solution="F1",
        explanation="A corner belongs to both of its sides.",
        hint="Follow the bottom row.",
    ),
    Exercise(
        heading="Block",
        task="X to move. O is about to join all three sides. Where must X go?",
        options=_SMALL,
        position="B2 A3 D2 B3 D1 C3 A4 D3 B4 C1",
        solved=lambda position: not _ways_to_win(position, 2),
        solution="C2",
        explanation="Two sides are not enough. O is cut off from the bottom.",
        hint="O has the left and the right. How could it reach C1?",
    ),
    Exercise(
        heading="Keep the bridge",
        task="X to move. O has stepped between B4 and C2. Keep them joined.",
        options=_SMALL,
        position="B4 E1 C2 B3",
        solved=lambda position: position.last == Cell.named("C3"),
        solution="C3",
        explanation="There were two ways across. When they take one, take the other.",
        hint="One more cell touches them both.",
    ),
    Exercise(
        heading="Two ways to the last side",
        task="X to move. Find the cell that leaves two ways to reach the bottom.",
        options=_SMALL,
        position="A4 B2 B4 D2 C4 A3 C3 E2",
        solved=lambda position: _ways_to_win(position, 1) > 1,
        solution="C2",
        explanation="C2 touches both C1 and D1, and O can block only one of them.",
        hint="Slip between two Os in row 2.",
    ),
)
