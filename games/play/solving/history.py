"""What Undo and Redo would write, so that a page can show them before the server answers."""

from games.puzzles.engine import values_in
from games.puzzles.moves import EMPTY, Written, write_move
from games.puzzles.progress import Page
from games.puzzles.puzzle import Puzzle

MOST_STEPS = 100

FURTHER = "MORE"
"""Ends a history that goes back further than a page is told."""


def steps_to(puzzle: Puzzle, page: Page, other: Page | None) -> str:
    """The move that turns this page into the other, and each into the one behind it."""
    symbols = {value.number: value.symbol for value in puzzle.values}
    steps: list[str] = []
    while other and len(steps) < MOST_STEPS:
        written = []
        for number, place in enumerate(puzzle.places):
            value, notes = other.entries[number], other.notes[number]
            if value == page.entries[number] and notes == page.notes[number]:
                continue
            if notes:
                noted = "".join(symbols[one] for one in values_in(notes))
                written.append(Written(place.name, noted, in_pencil=True))
            else:
                written.append(Written(place.name, EMPTY if value is None else symbols[value]))
        steps.append(write_move(tuple(written)))
        page, other = other, other.behind
    if other:
        steps.append(FURTHER)
    return " ".join(steps)
