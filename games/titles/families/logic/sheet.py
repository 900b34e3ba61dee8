"""One, two, four or six puzzles a page, and their small answers."""

import json
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from games.engines.protocol import Grade
from games.puzzles import diagram, progress, tasks
from games.puzzles.progress import StoredPuzzle
from games.puzzles.puzzle import Puzzle
from games.rules.chance import Chance
from games.titles.blocks import (
    MIXED,
    Beside,
    Block,
    Boards,
    Dealt,
    Figure,
    Heading,
    Order,
    Sheet,
    SheetKind,
    Stack,
    Text,
    how_to_play,
)

_KEY_MM, _LARGE_KEY_MM = 36, 78
_EXAMPLE_MM = 30
_ROW_MM = 176
_MM_A_POINT = 25.4 / 72
_REDRAWS = 20


Present = Callable[[list[StoredPuzzle], Order], Sheet]


def puzzle_sheet(
    dealers: Sequence[type[Puzzle]], present: Present, boards_a_page: tuple[int, ...]
) -> SheetKind:
    """There is a dealer for each version, from the first."""
    makers = {
        version: Dealt(partial(deal, kind), present, partial(pictures_in, kind))
        for version, kind in enumerate(dealers, 1)
    }
    return SheetKind(
        "play",
        "Puzzles",
        makers,
        boards_a_page,
        fresh=True,
        has_key=True,
        name_lines=1,
        graded=True,
    )


def deal(kind: type[Puzzle], order: Order) -> list[StoredPuzzle]:
    """An order that brings its own puzzles, typed or ready-made, gets those. No page has one
    puzzle, or one picture, twice."""
    if brought := order.content.get(progress.KIND):
        return [
            row if "answer" in row else tasks.from_elsewhere(kind(json.loads(row["clues"])))
            for row in brought[: order.boards]
        ]
    cast = list(_cast(kind, order))
    if any(pictures for _, _, pictures in cast):
        return [
            tasks.made(kind, order.options, grade, chance, order.content)
            for grade, chance, _ in cast
        ]
    rows, subjects = list[StoredPuzzle](), set[str]()
    for number, grade in enumerate(_grades(kind, order)):
        chances = (order.chance.branch(f"{number}/{redraw}") for redraw in range(_REDRAWS))
        for row in (
            tasks.made(kind, order.options, grade, chance, order.content) for chance in chances
        ):
            if (subject := kind.read(row["clues"]).reward() or row["clues"]) not in subjects:
                break
        rows.append(row)
        subjects.add(subject)
    return rows


def _cast(kind: type[Puzzle], order: Order) -> Iterator[tuple[Grade, Chance, tuple[str, ...]]]:
    """What each puzzle is made from, and its pictures, if it has any."""
    seen: set[str] = set()
    for number, grade in enumerate(_grades(kind, order)):
        for redraw in range(_REDRAWS):
            chance = order.chance.branch(f"{number}/{redraw}")
            if seen.isdisjoint(cast := kind.cast(order.options, grade, chance)):
                break
        seen.update(cast)
        yield grade, chance, cast


def pictures_in(kind: type[Puzzle], order: Order) -> list[str]:
    is_brought = progress.KIND in order.content
    return [] if is_brought else [key for _, _, cast in _cast(kind, order) for key in cast]


def _grades(kind: type[Puzzle], order: Order) -> list[Grade]:
    """A mixed page grows harder. If it is too short for every grade, chance says which it has."""
    offered = kind.grades(order.options)
    if order.grade != MIXED:
        return [Grade(order.grade or offered[0])] * order.boards
    if order.boards < len(offered):
        return sorted(order.chance.shuffled(offered, "grades")[: order.boards], key=offered.index)
    return [offered[number * len(offered) // order.boards] for number in range(order.boards)]


def present_puzzles(
    kind: type[Puzzle], example: StoredPuzzle, rows: list[StoredPuzzle], order: Order
) -> Sheet:
    puzzles = [kind.read(row["clues"]) for row in rows]
    grades = [row["grade"] for row in rows]
    grade = Grade(grades[0]) if len(set(grades)) == 1 and grades[0] else None
    captions = tuple(
        f"Puzzle {number}" if grade else f"Puzzle {number}: {one}"
        for number, one in enumerate(grades, 1)
    )
    boards = Boards(
        tuple(map(diagram.blank, puzzles)),
        captions if rows[1:] else (),
        when_too_small=puzzles[-1].when_too_small(len(rows), order.large),
    )
    steps = max((one.steps(order.steps) for one in puzzles), key=len) if order.steps else ()
    words: tuple[Block, ...] = how_to_play(replace(order, steps=steps))
    if words and len(rows) <= 4 and not order.large and kind.entered_by in ("taps", "keys"):
        shown = kind.read(example["clues"])
        solved = diagram.answered(shown, progress.answer_in(example), shown.paper())
        aside = (Heading("A solved one"), Figure(solved, _EXAMPLE_MM / solved.height))
        words = (Beside((Stack(words), Stack(aside, framed=True))),)
    answers = key_to(puzzles, rows, order.large)
    return Sheet(
        (boards, *words),
        answers,
        grade=grade,
        once=tuple(one.text for one in puzzles),
        pictured=tuple(filter(None, (one.reward() for one in puzzles))),
    )


def _answer(puzzle: Puzzle, row: StoredPuzzle, large: bool) -> Figure:
    picture = diagram.answered(puzzle, progress.answer_in(row), puzzle.key_paper())
    least = (16 if large else 8) * _MM_A_POINT / picture.text_room if picture.text_room else 2.3
    usual = (_LARGE_KEY_MM if large else _KEY_MM) / max(picture.width, picture.height)
    return Figure(picture, max(least, usual))


def key_to(
    puzzles: Sequence[Puzzle], rows: Sequence[StoredPuzzle], large: bool
) -> tuple[Block, ...]:
    answers = []
    for number, (puzzle, row) in enumerate(zip(puzzles, rows, strict=True), 1):
        words = " ".join(filter(None, (f"{number}." if rows[1:] else "", puzzle.reward())))
        answers.append(
            Stack((_answer(puzzle, row, large), *([Text(words, small=True)] if words else ())))
        )
    figures = [one.blocks[0] for one in answers if isinstance(one.blocks[0], Figure)]
    widest = max(one.picture.width * one.square_mm for one in figures)
    across = max(1, int(_ROW_MM / (widest + 5)))
    across = math.ceil(len(answers) / math.ceil(len(answers) / across))
    return tuple(Beside(tuple(answers[at : at + across])) for at in range(0, len(answers), across))
