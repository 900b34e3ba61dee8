"""The teaching positions, on a board small enough to take in at a glance."""

from games.titles.domineering.rules import room, safe
from games.titles.title import Exercise

_SMALL = {"columns": 4, "rows": 4}

LESSON = (
    Exercise(
        heading="Stand a domino up",
        task="You go first, so your dominoes are upright. Shade two squares, one above the other.",
        options=_SMALL,
        position="",
        solved=lambda position: bool(position.pieces),
        solution="B2-B3",
        explanation="Yours always stand up. The other player’s always lie flat.",
        hint="Both squares must be in the same column.",
    ),
    Exercise(
        heading="Save a move",
        task="You are upright. Make a space that fits your domino, and no flat one.",
        options=_SMALL,
        position="",
        solved=lambda position: bool(safe(position, 1)),
        solution="B1-B2",
        explanation="The gap by the edge is too narrow for a flat domino. It will wait for you.",
        hint="Leave one column between your domino and the side of the board.",
    ),
    Exercise(
        heading="Play it flat",
        task="Now you are flat. Make a space that fits your domino, and no upright one.",
        options=_SMALL,
        position="B1-B2",
        solved=lambda position: bool(safe(position, 2)),
        solution="C3-D3",
        explanation="The flat player saves moves along the top and the bottom.",
        hint="Leave one row between your domino and the top of the board.",
    ),
    Exercise(
        heading="The last move",
        task="You are upright. Leave no room for a flat domino.",
        options=_SMALL,
        position="B1-B2 C3-D3 B3-B4 C4-D4",
        solved=lambda position: not room(position, 2),
        solution="C1-C2",
        explanation="Take the space that you both could use. Column A was yours all along.",
        hint="Where could a flat domino still go?",
    ),
)
