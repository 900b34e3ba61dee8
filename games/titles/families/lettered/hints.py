"""What a hint can say of a word with a clue, short of the word itself."""

from collections.abc import Sequence

from games.puzzles.puzzle import Entries, Run
from games.rules.wording import listed
from games.titles.families.lettered.puzzle import Lettered


def most_helped(runs: Sequence[Run], entries: Entries) -> Run:
    """Of those that are not full, the one with the largest share of its letters."""

    def share(run: Run) -> float:
        return sum(entries[place] is not None for place in run.places) / len(run.places)

    return max((run for run in runs if share(run) < 1), key=share)


def so_far(puzzle: Lettered, run: Run, entries: Entries) -> str:
    letters = puzzle.shown(puzzle.letters_in(run, entries))
    pattern = f", and fits {' '.join(letters)}" if letters.strip("_") else ""
    return f"{len(letters)} letters{pattern}"


def by_its_letters(puzzle: Lettered, run: Run, entries: Entries, answer: Sequence[int]) -> str:
    missing = sorted(answer[place] for place in run.places if entries[place] is None)
    if not missing[1:]:
        return f"It has {so_far(puzzle, run, entries)}. Say it aloud."
    letters = (puzzle.words[value] for value in missing)
    return f"Its missing letters, in alphabetical order, are {listed(letters)}."
