"""The teaching positions."""

from games.rules import Seat
from games.rules.grid import Cell
from games.titles.families.hexagons.rules import Position
from games.titles.hex.rules import chain_of
from games.titles.title import Exercise

_SMALL = {"columns": 5, "rows": 5}


def _ways_to_win(position: Position, seat: Seat) -> int:
    empty = (cell for cell in position.grid if cell not in position.marks)
    return sum(
        bool(chain_of({**position.marks, cell: seat}, seat, position.size)) for cell in empty
    )


LESSON = (
    Exercise(
        heading="Finish the chain",
        task="X to move. Which cell joins the bottom edge to the top?",
        options=_SMALL,
        position="B1 B3 B2 A3 C4 E2 C5 D2",
        solved=lambda position: bool(position.chain),
        solution="C3",
        explanation="A chain can bend as much as it likes, so long as each cell touches the next.",
        hint="Find an empty cell that touches both B2 and C4.",
    ),
    Exercise(
        heading="Block",
        task="X to move. O is about to join left to right. Where must X go?",
        options=_SMALL,
        position="B1 A4 C1 B4 D3 D4 A2 E4",
        solved=lambda position: not _ways_to_win(position, 2),
        solution="C4",
        explanation="Two chains can never cross, so a block also helps your own.",
        hint="Follow row 4.",
    ),
    Exercise(
        heading="Keep the bridge",
        task="X to move. O has stepped between C2 and D4. Keep them joined.",
        options=_SMALL,
        position="C2 A3 D4 C3",
        solved=lambda position: position.last == Cell.named("D3"),
        solution="D3",
        explanation="There were two ways across. When they take one, take the other.",
        hint="One more cell touches them both.",
    ),
    Exercise(
        heading="Two ways to the edge",
        task="X to move. Find the cell that leaves two ways to reach the top.",
        options=_SMALL,
        position="C1 B4 C2 D4 C3 A2",
        solved=lambda position: _ways_to_win(position, 1) > 1,
        solution="C4",
        explanation="C4 touches both C5 and D5, and O can block only one of them.",
        hint="Slip between the two Os in row 4.",
    ),
)
