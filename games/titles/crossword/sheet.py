"""The grid over its clues, and a small filled grid for the key."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from games.drawing.paths import Box
from games.drawing.picture import Label, Picture, Shape
from games.puzzles import diagram
from games.puzzles.puzzle import Run
from games.titles.blocks import Beside, Block, Boards, Figure, Heading, Order, Sheet, Stack, Text
from games.titles.crossword.puzzle import Crossword
from games.titles.families.lettered.words import spelt_in
from games.titles.families.spelling.small_letters import SMALL

_LARGEST_SQUARE_MM = 17
_PICTURE_MM = 17
"""Its number then has room in large print too."""

_PICTURES_ACROSS = 2


def present(puzzle: Crossword, answer: Sequence[int], order: Order) -> Sheet:
    blank = diagram.blank(puzzle)
    board = Boards((blank,), widest_mm=_LARGEST_SQUARE_MM * blank.width)
    lists = tuple(
        Stack((Heading(heading), *_clues([*runs])), framed=True)
        for heading, runs in groupby(
            (run for run in puzzle.runs if run.heading), lambda run: run.heading
        )
    )
    needs_the_width = order.large and not all(run.icon for run in puzzle.runs)
    clues: tuple[Block, ...] = (Beside(lists),) if lists and not needs_the_width else lists
    solved = diagram.answered(puzzle, answer, puzzle.key_paper())
    key = Stack((Figure(solved, 3.6),))
    words = tuple(puzzle.letters_in(run, answer) for run in puzzle.runs)
    return Sheet((board, *clues, *_bank(puzzle, order)), (key,), words=words, faces_up=True)


def _clues(runs: Sequence[Run]) -> Iterator[Block]:
    if drawn := [run for run in runs if run.icon]:
        yield Figure(_pictures(drawn, _PICTURES_ACROSS), _PICTURE_MM)
    if worded := [f"{run.number}. {run.clue}" for run in runs if not run.icon]:
        yield Text("\n".join(worded))


def _pictures(runs: Sequence[Run], across: int) -> Picture:
    shapes: list[Shape] = []
    for at, run in enumerate(runs):
        x, y = 1.6 * (at % across), 1.1 * (at // across)
        shapes.append(Label(str(run.number), (x + 0.42, y + 0.25), 0.3, "end", strong=True))
        if run.icon:
            shapes.append(replace(run.icon, box=Box(x + 0.48, y, 1, 1)))
    description = " ".join(f"{run.number}. {run.clue}." for run in runs)
    height = 1.1 * ((len(runs) - 1) // across + 1)
    return Picture(1.6 * across, height, tuple(shapes), description)


def _bank(puzzle: Crossword, order: Order) -> Iterator[Block]:
    if not puzzle.bank:
        return
    spelt = spelt_in(order.content, SMALL.of(order.options))

    def in_a_line(words: Iterable[str]) -> str:
        return " · ".join(spelt.get(word, word) for word in words)

    if puzzle.has_clues:
        is_whole = len(puzzle.bank) == len(puzzle.runs)
        heading = "Choose from these words" if is_whole else "These have no clue. Fit them in"
        yield Stack((Heading(heading), Text(in_a_line(puzzle.bank))), framed=True)
        return
    by_length = groupby(sorted(puzzle.bank, key=len), len)
    lines = (f"{length} letters: {in_a_line(words)}" for length, words in by_length)
    steps = Text(
        "Count the squares. Start where only one word can go, and cross it off.", small=True
    )
    yield Stack(
        (Heading("Fit these words into the grid"), Text("\n".join(lines)), steps), framed=True
    )
