"""Keeps a run of grids from wearing out the words that fill them."""

from collections import Counter
from collections.abc import Iterable, Sequence

from games.engines.protocol import Grade
from games.puzzles import tasks
from games.puzzles.progress import StoredPuzzle, answer_in
from games.puzzles.puzzle import Puzzle
from games.rules import Options
from games.rules.chance import Chance

MOST_USES = 4
IN_A_ROW = 30

_REDRAWS = 20


class Wear:
    """An answer key's code depends on what this allows. A puzzle with no words always passes."""

    def __init__(self, earlier: Iterable[Sequence[str]] = ()) -> None:
        self._grids = [frozenset(words) for words in earlier]

    def allows(self, words: Sequence[str]) -> bool:
        """Not the same words again, however they are turned, and none that is used too often."""
        if words and frozenset(words) in self._grids:
            return False
        uses = Counter(word for grid in self._grids[1 - IN_A_ROW :] for word in grid)
        return all(uses[word] < MOST_USES for word in words)

    def note(self, words: Sequence[str]) -> None:
        self._grids.append(frozenset(words))


def made_after(
    earlier: Iterable[StoredPuzzle],
    kind: type[Puzzle],
    options: Options,
    grade: Grade,
    chance: Chance,
) -> StoredPuzzle:
    """The one that this chance gives, unless the earlier ones rule it out."""

    def words_in(row: StoredPuzzle) -> tuple[str, ...]:
        return kind.read(row["clues"]).drawn_words(answer_in(row))

    row = tasks.made(kind, options, grade, chance)
    wear = Wear(map(words_in, earlier) if words_in(row) else ())
    for redraw in range(_REDRAWS):
        if wear.allows(words_in(row)):
            break
        row = tasks.made(kind, options, grade, chance.branch(f"again/{redraw}"))
    return row
