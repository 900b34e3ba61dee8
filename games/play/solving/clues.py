"""The words of a puzzle that is entered by letters, as its page lists them."""

from itertools import groupby
from typing import Any, NamedTuple

from games.drawing.picture import Picture
from games.puzzles.progress import PuzzleView
from games.puzzles.puzzle import Run


class Clue(NamedTuple):
    run: Run
    places: str
    """Their names, for the script."""

    picture: Picture | None
    is_filled: bool


def clues_of(view: PuzzleView) -> dict[str, Any]:
    puzzle = view.puzzle
    clues = [
        Clue(
            run,
            " ".join(puzzle.places[place].name for place in run.places),
            Picture(1, 1, (run.icon,), run.clue) if run.icon else None,
            all(view.entries[place] is not None for place in run.places),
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
        "clue_lists": [(heading, list(some)) for heading, some in listed],
        "bank": [(spelt.get(word, word), word in written) for word in bank],
    }
