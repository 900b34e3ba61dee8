"""What Undo and Redo would write, so that a page can show them before the server answers."""

from typing import NamedTuple
from weakref import ref

from games.puzzles.moves import EMPTY, Written, write_move
from games.puzzles.progress import Page
from games.puzzles.prompts import pencilled
from games.puzzles.puzzle import Puzzle

MOST_STEPS = 100

FURTHER = "MORE"
"""Ends a history that goes back further than a page is told."""


class _Step(NamedTuple):
    page: ref[Page]
    other: ref[Page]
    move: str


_known: dict[tuple[int, int], _Step] = {}
"""Each lasts as long as both its pages."""


def steps_to(puzzle: Puzzle, page: Page, other: Page | None) -> str:
    """The move that turns this page into the other, and each into the one behind it."""
    steps: list[str] = []
    while other and len(steps) < MOST_STEPS:
        steps.append(_step(puzzle, page, other))
        page, other = other, other.behind
    if other:
        steps.append(FURTHER)
    return " ".join(steps)


def _step(puzzle: Puzzle, page: Page, other: Page) -> str:
    """Every entry asks for all the earlier steps again, so each is worked out once."""
    # By identity, since hashing a page is as slow as comparing it.
    key = id(page), id(other)
    if (known := _known.get(key)) and known.page() is page and known.other() is other:
        return known.move

    def forget(gone: ref[Page]) -> None:
        _known.pop(key, None)

    move = _difference(puzzle, page, other)
    _known[key] = _Step(ref(page, forget), ref(other, forget), move)
    return move


def _difference(puzzle: Puzzle, page: Page, other: Page) -> str:
    symbols = {value.number: value.symbol for value in puzzle.values}
    written = []
    for number, place in enumerate(puzzle.places):
        value, notes = other.entries[number], other.notes[number]
        if value == page.entries[number] and notes == page.notes[number]:
            continue
        if puzzle.jottings or not notes:
            written.append(Written(place.name, EMPTY if value is None else symbols[value]))
        if notes:
            written.append(pencilled(puzzle, number, notes))
    return write_move(tuple(written))
