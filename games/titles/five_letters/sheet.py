"""Puzzles for one, and blank grids for two."""

from functools import partial
from string import ascii_uppercase

from games.drawing.picture import Label, Picture, Role
from games.titles.blocks import (
    Beside,
    Block,
    Boards,
    Dealt,
    Figure,
    Heading,
    Items,
    Order,
    Sheet,
    SheetKind,
    Stack,
    Text,
    how_to_play,
    undealt,
)
from games.titles.five_letters.diagram import empty_row, grid, rows_picture
from games.titles.five_letters.puzzles import CLUES, puzzles
from games.titles.five_letters.words import GUESSES, LETTERS, marked

_ACROSS, _SMALL, _LINE = 9, 0.42, 0.52
_ALPHABET = 3 * _LINE + 0.1

_PUZZLE_STEPS = (
    "Three guesses are marked. Only one word fits them all: write it in the last row.",
    "A shaded letter is in the right place. A ringed one belongs in another place.",
    "A plain letter is not in the word, or not that many times.",
)


def _alphabet(top: float) -> list[Label]:
    """To cross off."""
    pitch = LETTERS / _ACROSS
    return [
        Label(letter, (pitch * (at % _ACROSS + 0.5), top + _LINE * (at // _ACROSS + 0.7)), _SMALL)
        for at, letter in enumerate(ascii_uppercase)
    ]


def _with_an_example(steps: tuple[Block, ...], order: Order) -> tuple[Block, ...]:
    if order.large or not steps:
        return steps
    figure = Figure(rows_picture([marked("TRAIN", "CRUST")]), 9)
    aside = Stack((Heading("An example"), figure, Text("The word is CRUST.")), framed=True)
    return (Beside((Stack(steps), aside)),)


def _deal(version: int, order: Order) -> list[list[str]]:
    return puzzles(order.chance, order.boards, version)


def _puzzle(words: list[str]) -> Picture:
    clues = [marked(guess, words[-1]) for guess in words[:-1]]
    foot = CLUES + 1.2
    shapes = (*grid(clues), empty_row(foot - 1, Role.FRAME), *_alphabet(foot))
    description = " ".join((*(clue.spoken for clue in clues), "Five empty squares."))
    return Picture(LETTERS, foot + _ALPHABET, shapes, description, text_room=_SMALL)


def _present(dealt: list[list[str]], order: Order) -> Sheet:
    captions = tuple(f"Puzzle {number}" for number in range(1, len(dealt) + 1))
    steps = (Heading("How to play"), Items(_PUZZLE_STEPS, steps=True)) if order.steps else ()
    return Sheet(
        (Boards(tuple(map(_puzzle, dealt)), captions), *_with_an_example(steps, order)),
        (
            Text(
                " · ".join(f"{n}.\N{NO-BREAK SPACE}{words[-1]}" for n, words in enumerate(dealt, 1))
            ),
        ),
        once=tuple(" ".join(words) for words in dealt),
    )


def _grids(order: Order) -> Sheet:
    shapes = (*grid((), GUESSES), *_alphabet(GUESSES))
    description = "Six rows of five empty squares, and the alphabet."
    blank = Picture(LETTERS, GUESSES + _ALPHABET, shapes, description, text_room=_SMALL)
    captions = tuple(f"Game {number}" for number in range(1, order.boards + 1))
    boards = Boards((blank,) * order.boards, captions)
    return Sheet((boards, *_with_an_example(how_to_play(order), order)))


SHEETS = (
    SheetKind(
        "play",
        "Puzzles for one",
        {version: Dealt(partial(_deal, version), _present) for version in (1, 2)},
        (6, 4, 2),
        fresh=True,
        has_key=True,
        name_lines=1,
        for_one=True,
    ),
    SheetKind("grids", "Blank grids for two", {1: undealt(_grids)}, (6, 4, 2)),
)
