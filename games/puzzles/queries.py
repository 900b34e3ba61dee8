"""In a puzzle of words, checking or revealing one square or one word."""

from collections.abc import Sequence

from games.puzzles.moves import Query, Written
from games.puzzles.progress import Progress, PuzzleView
from games.puzzles.puzzle import Puzzle
from games.rules import IllegalMove
from games.rules.wording import counted, quoted


def places_of(puzzle: Puzzle, query: Query) -> Sequence[int]:
    """Raises IllegalMove."""
    if not puzzle.runs:
        raise IllegalMove("Only a puzzle of words can be checked or revealed a part at a time.")
    if query.name in puzzle.numbers:
        return (puzzle.numbers[query.name],)
    if run := next((run for run in puzzle.runs if run.name == query.name), None):
        return run.places
    raise IllegalMove(f"{quoted(query.name)} is not a square or a word in this puzzle.")


def revealed(state: Progress, query: Query) -> tuple[Written, ...]:
    """What it writes, which is nothing where all is right already. Raises IllegalMove."""
    puzzle, right = state.puzzle, state.right
    places = places_of(puzzle, query)
    if state.is_set:
        raise IllegalMove("Only whoever set this has the answers. Try a hint.")
    symbols = {value.number: value.symbol for value in puzzle.values}
    return tuple(
        Written(puzzle.places[place].name, symbols[right[place]])
        for place in places
        if state.page.entries[place] != right[place]
    )


def verdict(view: PuzzleView) -> str:
    """On the places that have just been checked."""
    filled = sum(view.entries[place] is not None for place in view.checked)
    if not filled:
        return "There is nothing there to check yet."
    if not view.checked[1:]:
        return "That letter is wrong." if view.wrong else "That letter is right."
    if view.wrong:
        return f"In that word, {counted(len(view.wrong), 'letter is', 'letters are')} wrong."
    return "That word is right." if filled == len(view.checked) else "That word is right so far."
