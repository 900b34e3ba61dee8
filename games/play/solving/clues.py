"""The words of a puzzle that is entered by letters, as its page lists them."""

from itertools import groupby
from typing import Any, NamedTuple

from games.drawing.picture import Picture
from games.puzzles.progress import PuzzleView
from games.puzzles.prompts import KEY
from games.puzzles.puzzle import Puzzle, Run
from games.rules.keyboard import QWERTY


class Clue(NamedTuple):
    run: Run
    places: str
    """Their names, for the script."""

    picture: Picture | None
    is_filled: bool
    way: str
    """Either "across" or "down"."""


class LetterKey(NamedTuple):
    press: str
    symbol: str
    face: str

    is_used: bool
    """In a code, where no letter has two numbers."""


def clues_of(view: PuzzleView) -> dict[str, Any]:
    puzzle = view.puzzle
    clues = [
        Clue(
            run,
            " ".join(puzzle.places[place].name for place in run.places),
            Picture(1, 1, (run.icon,), run.clue) if run.icon else None,
            all(view.entries[place] is not None for place in run.places),
            "down" if run.name.endswith("-DOWN") else "across",
        )
        for run in puzzle.runs
    ]
    written = {
        "".join(puzzle.words.get(view.entries[place] or 0, "_") for place in run.places)
        for run in puzzle.runs
    }
    spelt = puzzle.data.get("spelt", {})
    bank = sorted(puzzle.bank, key=len)
    listed = groupby((one for one in clues if one.run.heading), lambda one: one.run.heading)
    return {
        "clues": clues,
        "about_the_clues": puzzle.data.get("about", ""),
        "has_crossings": any(one.way == "down" for one in clues),
        "is_qwerty": _is_qwerty(puzzle),
        "letter_keys": _letter_keys(view) if clues else [],
        "clue_lists": [(heading, list(some)) for heading, some in listed],
        "bank": [(spelt.get(word, word), word in written) for word in bank],
    }


def _is_qwerty(puzzle: Puzzle) -> bool:
    """Small letters, pictures and sums are for children, who know the alphabet's order better."""
    is_for_a_child = puzzle.is_for_a_child or puzzle.data.get("sums")
    if is_for_a_child or any(run.icon for run in puzzle.runs) or not puzzle.runs:
        return False
    return {value.word for value in puzzle.values} == set(QWERTY)


def _letter_keys(view: PuzzleView) -> list[LetterKey]:
    puzzle, values = view.puzzle, view.puzzle.values
    if _is_qwerty(puzzle):
        values = sorted(values, key=lambda value: QWERTY.index(value.symbol))
    used = {value for place, value in zip(puzzle.places, view.entries, strict=True) if place.twin}
    return [
        LetterKey(KEY + one.symbol.lower(), one.symbol, one.word, one.number in used)
        for one in values
    ]
