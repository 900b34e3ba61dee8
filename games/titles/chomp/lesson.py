"""The teaching positions."""

from collections.abc import Callable

from games.titles.chomp.rules import Position
from games.titles.title import Exercise


def _leaves(*rows: int) -> Callable[[Position], bool]:
    return lambda position: position.board.rows == rows


LESSON = (
    Exercise(
        heading="Take a bite",
        task="A bite takes all above it and to its right. Eat exactly four squares.",
        position="",
        solved=lambda position: sum(position.board.rows) == 8,
        solution="C2",
        explanation="C2 eats a block of four. A3 eats four as well: the whole top row.",
        hint="Count down and left from the top right corner.",
    ),
    Exercise(
        heading="Leave the poison",
        task="Whoever eats A1 loses. Leave the other player nothing else.",
        position="D1 A2",
        solved=_leaves(1, 0, 0),
        solution="B1",
        explanation="B1 eats the rest of the row. So never leave just one long row or column.",
        hint="Bite right beside the poisoned square.",
    ),
    Exercise(
        heading="Two equal arms",
        task="Leave only the bottom row and the left column.",
        options={"columns": 4, "rows": 4},
        position="",
        solved=_leaves(4, 1, 1, 1),
        solution="B2",
        explanation="B2 leaves equal arms. Copy each bite on the other arm, and you win.",
        hint="It takes one very big bite.",
    ),
    Exercise(
        heading="Keep a step",
        task="Leave the bottom row exactly one square longer than the top row.",
        options={"columns": 5, "rows": 2},
        position="E2 C2",
        solved=_leaves(3, 2),
        solution="D1",
        explanation="D1 leaves 3 and 2. Mend the step after every bite, and you win.",
        hint="The top row has two squares left.",
    ),
)
