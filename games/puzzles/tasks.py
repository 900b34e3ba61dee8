"""Making and solving, as a worker or a command does them."""

from functools import lru_cache

from games.engines.protocol import Grade
from games.pacing import give_way
from games.puzzles.progress import StoredPuzzle, as_row
from games.puzzles.puzzle import BadPuzzle, Puzzle
from games.rules import Content, Options
from games.rules.chance import Chance
from games.rules.options import Value


def made(
    kind: type[Puzzle], options: Options, grade: Grade, chance: Chance, lists: Content | None = None
) -> StoredPuzzle:
    """Kept for a while, since a preview, its download and its code all ask for the same ones."""
    give_way()
    if lists:
        return as_row(*kind.make(options, grade, chance, lists), grade)
    return _made(kind, tuple(options.items()), grade, chance)


@lru_cache(maxsize=512)
def _made(
    kind: type[Puzzle], options: tuple[tuple[str, Value], ...], grade: Grade, chance: Chance
) -> StoredPuzzle:
    return as_row(*kind.make(dict(options), grade, chance), grade)


def from_elsewhere(puzzle: Puzzle) -> StoredPuzzle:
    """Raises BadPuzzle unless it has just one answer."""
    if fault := next(iter(puzzle.faults(puzzle.givens)), None):
        names = " and ".join(_as_typed(puzzle, place) for place in fault.places[:2])
        raise BadPuzzle(f"That puzzle has no answer. {fault.words} Check {names}.")
    solved = puzzle.solved()
    if solved.answer is None:
        raise BadPuzzle(
            "That puzzle has more than one answer. Check that no clue has been left out."
            if solved.count
            else "That puzzle has no answer. Check that each clue is right, and in the right place."
        )
    return as_row(puzzle, solved.answer, solved.grade)


def _as_typed(puzzle: Puzzle, place: int) -> str:
    """Whoever typed it has lines from the top, and no coordinates."""
    x, y = puzzle.places[place].box.centre
    return f"square {int(x) + 1} of line {int(y) + 1}"
