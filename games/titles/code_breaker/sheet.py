"""The message line by line, so that a long list can run on, and a table to record the code."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from games.drawing.picture import Picture
from games.titles.blocks import (
    Beside,
    Block,
    Figure,
    Heading,
    Order,
    Sheet,
    Stack,
    Table,
    Text,
    how_to_play,
)
from games.titles.code_breaker import by_sums, drawing
from games.titles.code_breaker.drawing import Coded
from games.titles.code_breaker.puzzle import CodeBreaker
from games.titles.families.lettered.words import spelt_in
from games.titles.families.spelling.letters import letters_of
from games.titles.families.spelling.small_letters import SMALL
from games.titles.families.sums.sums import GAP

_WIDTH_MM = 184
_MESSAGE_MM, _MESSAGE_WITH_CLUES_MM = 118, 88
_MESSAGE_AND_SUMS_MM = 158
_ACROSS = range(14, 25)
_MOST_ACROSS_IN_LARGE_PRINT = 17
_LARGE_TYPE_MM = 5.8
_TABLE_COLUMNS = 13
_MARGIN = 0.06
_STEPS_FOR_SUMS = (
    "Work out each letter’s sum, and write down its answer.",
    "Wherever that number is under a square, write the letter in.",
)


def present(puzzle: CodeBreaker, answer: Sequence[int], order: Order) -> Sheet:
    words = enumerate(puzzle.data["words"], 1)
    clues = [f"{number}.\N{NO-BREAK SPACE}{one['clue']}" for number, one in words if one["clue"]]
    room_mm: float = _MESSAGE_WITH_CLUES_MM if clues else _MESSAGE_MM
    if sums := by_sums.to_write_on(puzzle.sums) if puzzle.sums else None:
        room_mm = min(room_mm, _MESSAGE_AND_SUMS_MM - sums.height * _WIDTH_MM / sums.width)
    across = _across(puzzle.coded, room_mm, order.large, _text_room(puzzle))
    heading = puzzle.question or (
        "Which words are these?" if puzzle.data["numbered"] else "What is the saying?"
    )
    blocks: list[Block] = [Heading(heading)]
    blocks += (_figure(puzzle, line, across) for line in drawing.lines(puzzle.coded, across))
    if clues:
        blocks += (Heading("Clues"), *_listed(clues, order.large))
    key: tuple[str, ...] = (_key(puzzle, answer, order),)
    if sums:
        blocks += (Heading("The sums"), Figure(sums, _WIDTH_MM / sums.width))
        key += (_worked(puzzle, answer),)
        order = replace(order, steps=_STEPS_FOR_SUMS if order.steps else ())
    else:
        blocks += (Heading("Keep track: write each letter under its code"), *_tables(puzzle))
    if steps := how_to_play(order):
        blocks.append(Stack(steps))
    is_a_list = puzzle.data["numbered"]
    hidden = tuple(puzzle.letters_in(run, answer) for run in puzzle.runs) if is_a_list else key[:1]
    return Sheet(tuple(blocks), key, words=hidden, faces_up=True)


def _across(words: Sequence[Coded], room_mm: float, large: bool, text_room: float) -> float:
    """The fewest squares to a line, and so the largest, with which the message fits its room."""
    fitting = (
        across
        for across in _ACROSS
        if len(drawing.lines(words, across)) * (drawing.HEIGHT * _WIDTH_MM / across + 3) <= room_mm
    )
    across = next(fitting, _ACROSS[-1])
    if large:
        across = min(
            across, _MOST_ACROSS_IN_LARGE_PRINT, int(_WIDTH_MM * text_room / _LARGE_TYPE_MM)
        )
    return max(across, *(word.width for word in words))


def _figure(puzzle: CodeBreaker, line: Sequence[Coded], across: float) -> Figure:
    placed = list(drawing.along(line, (_MARGIN, _MARGIN), across))
    description = "In code: " + ", ".join(map(puzzle.spelt_out, line)) + "."
    width, shapes = across + 2 * _MARGIN, drawing.shapes(placed, puzzle.given, puzzle.answers)
    picture = Picture(width, drawing.HEIGHT, shapes, description, text_room=drawing.TEXT_ROOM)
    return Figure(picture, _WIDTH_MM / width)


def _text_room(puzzle: CodeBreaker) -> float:
    return drawing.number_size(puzzle.answers) if puzzle.sums else drawing.TEXT_ROOM


def _worked(puzzle: CodeBreaker, answer: Sequence[int]) -> str:
    found = puzzle.found(answer)
    numbers = {found[code]: number for code, number in puzzle.answers.items()}
    worked = (
        f"{one.letter}: {one.written.replace(GAP, numbers[one.letter])}"
        if one.letter in numbers
        else f"{one.letter} is not used"
        for one in puzzle.sums
    )
    return " · ".join(one.replace(" ", "\N{NO-BREAK SPACE}") for one in worked)


def _listed(clues: Sequence[str], large: bool) -> list[Block]:
    """A block cannot cross a page, so each is kept short."""
    if large:
        return [Text(clue) for clue in clues]
    pairs = (clues[at : at + 16] for at in range(0, len(clues), 16))
    return [
        Beside((Text("\n".join(some[:half])), Text("\n".join(some[half:]))))
        for some in pairs
        for half in [math.ceil(len(some) / 2)]
    ]


def _tables(puzzle: CodeBreaker) -> Iterator[Table]:
    """Only the codes that are used, so that it can be finished."""
    used = {place.twin for place in puzzle.places}
    codes = [value.word for value in puzzle.values if value.word in used]
    columns = math.ceil(len(codes) / math.ceil(len(codes) / _TABLE_COLUMNS))
    for start in range(0, len(codes), columns):
        head = tuple(codes[start : start + columns])
        yield Table(head, (("",) * len(head),), row_mm=10)


def _key(puzzle: CodeBreaker, answer: Sequence[int], order: Order) -> str:
    cipher = str.maketrans(puzzle.found(answer))
    words = [(word.number, word.text.translate(cipher)) for word in puzzle.coded]
    if puzzle.data["numbered"]:
        spelt = spelt_in(order.content, SMALL.of(order.options))
        words = [(number, spelt.get(letters_of(word), word)) for number, word in words]
        return " · ".join(f"{number}.\N{NO-BREAK SPACE}{word}" for number, word in words)
    return " ".join((puzzle.question, *(word for _, word in words))).strip()
