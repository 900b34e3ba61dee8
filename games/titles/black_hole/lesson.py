"""The teaching positions."""

from games.titles.black_hole.rules import AROUND, Position
from games.titles.title import Exercise


def _is_sheltered(position: Position) -> bool:
    assert position.last
    return set(AROUND[position.last]).isdisjoint(position.board.empty)


def _every_hole_suits_the_mover(position: Position) -> bool:
    board, waiting = position.board, position.mover
    return all(
        sum(board.beside(hole, 3 - waiting)) < sum(board.beside(hole, waiting))
        for hole in board.empty
    )


LESSON = (
    Exercise(
        heading="Choose the hole",
        task="Your numbers are underlined. Write your 10 so that the last circle wins for you.",
        position="C2 C3 A2 B3 D2 D1 B1 F1 A5 B2 A6 B4 A4 A3 C1 E1 A1 C4 D3",
        solved=_every_hole_suits_the_mover,
        solution="B5",
        explanation="The hole at E2 swallows 12 of yours and 13 of theirs. The lower total wins.",
        hint="Add up each player’s numbers around B5, and then around E2.",
    ),
    Exercise(
        heading="Find a safe circle",
        task="Your numbers are plain. Write your 7 where it can never be swallowed.",
        position="A2 C3 B1 B3 D2 A5 C1 B4 E1 C2 A4 D1",
        solved=_is_sheltered,
        solution="A1",
        explanation="Both of its neighbours are full, so neither can become the hole.",
        hint="Look for an empty circle that touches no other empty circle.",
    ),
    Exercise(
        heading="Fill your worst hole",
        task="Your numbers are plain. One empty circle would lose you the game. Put your 10 in it.",
        position="B2 E1 D3 A5 C1 D1 B5 B4 A2 C3 A1 F1 E2 A4 C2 A6 D2 B3",
        solved=_every_hole_suits_the_mover,
        solution="B1",
        explanation="B1 would have swallowed 15 of yours. Either circle that is left wins for you.",
        hint="Which empty circle has only plain numbers around it?",
    ),
)
