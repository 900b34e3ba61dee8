"""The teaching positions: two for each side."""

from games.titles.order_and_chaos.rules import Game
from games.titles.title import Exercise


def _fours(game: Game) -> int:
    return sum(len(five.gaps) == 1 for five in game.fives)


def _is_blocked(game: Game) -> bool:
    return not game.made and not _fours(game)


LESSON = (
    Exercise(
        heading="Five alike",
        task="As Order, make a line of five alike.",
        position="A2O C5X B2O D4X D2O F2X E2O B4X",
        solved=lambda game: bool(game.made),
        solution="C2O",
        explanation="Five of either letter win for Order, whoever wrote them.",
        hint="Look along row 2.",
    ),
    Exercise(
        heading="Spoil the line",
        task="As Chaos, stop Order from winning next turn.",
        position="C1X C6O C2X E5O C3X A4O C4X",
        solved=_is_blocked,
        solution="C5O",
        explanation="A line with both letters in it can never be five alike.",
        hint="Block column C with the other letter.",
    ),
    Exercise(
        heading="An open four",
        task="As Order, make four in a line, with an empty square at each end.",
        position="B3X A6O C3X F1O D3X E6O",
        solved=lambda game: _fours(game) > 1,
        solution="E3X",
        explanation="Chaos can block only one end, and you win at the other.",
        hint="Keep away from the edge of the board.",
    ),
    Exercise(
        heading="Six is too many",
        task="As Chaos, stop the five in row 4 by writing an X.",
        position="A4X C1O B4X F6O D4X B2O E4X",
        solved=lambda game: _is_blocked(game) and game.letters[game.last] == "X",
        solution="F4X",
        explanation="An X in C4 would now make six in a line, and six does not win.",
        hint="Make the line too long.",
    ),
)
