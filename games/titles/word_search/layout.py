"""Words being fitted into a grid, and the filler round them. Printed codes depend on all of it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from itertools import islice

from games.lists.languages import Language
from games.rules import BadOptions
from games.rules.chance import Chance
from games.rules.grid import Cell
from games.titles.families.spelling.blocklist import RUDE
from games.titles.families.spelling.fitness import unfit_spans
from games.titles.families.spelling.letters import LATIN, alphabet_of, letters_of, plain_letter
from games.titles.word_search.letter_grid import LetterGrid, Run, run_from
from games.titles.word_search.puzzle import Board, Hidden, LeftOut

NO_ROOM = "no room on this board"

_TRIES_A_WORD = 6
_REFILLS = 100
_DECOYS = 3
"""How many times each accented letter is put into the filler."""

_UNUSUAL = "ÆŒÐÞŊƏ"
"""They have no accent, but catch the eye as much."""

_FILTERED = 3
"""The first edition whose filler spells no unfit word, and has decoys for unusual letters."""


@dataclass(frozen=True)
class Layout:
    letters: LetterGrid
    hidden: tuple[Hidden, ...] = ()
    left_out: tuple[LeftOut, ...] = ()

    own_places: bool = False
    """Whether PLAY gets a place of its own, besides showing inside PLAYED."""

    def adding(self, word: str, run: Run) -> "Layout":
        letters = self.letters.written(zip(run, letters_of(word), strict=True))
        return replace(self, letters=letters, hidden=(*self.hidden, Hidden(word, run)))

    def leaving(self, word: str, reason: str) -> "Layout":
        return replace(self, left_out=(*self.left_out, LeftOut(word, reason)))

    def is_inside_a_word(self, run: Run) -> bool:
        return any(set(run).issubset(one.run) for one in self.hidden)


def unfit(word: str, board: Board) -> str:
    length = len(letters_of(word))
    if alphabet_of(word) is None:
        return "not just letters from one Latin, Greek or Cyrillic alphabet"
    if length < 2:
        return "too short to hide"
    return "too long for this board" if length > max(board.grid.columns, board.grid.rows) else ""


def placed(layout: Layout, word: str, board: Board, chance: Chance, crowded: bool) -> Layout:
    """With the word in a drawn place, or else left out for want of room."""
    runs = _places(layout.letters, letters_of(word), board, chance, crowded)
    for run in islice(runs, _TRIES_A_WORD):
        if layout.is_inside_a_word(run):
            continue
        after = layout.adding(word, run)
        if next(_accidents(after.letters, after), None) is None:
            return after
    return layout.leaving(word, NO_ROOM)


def _places(
    grid: LetterGrid, letters: str, board: Board, chance: Chance, crowded: bool
) -> Iterator[Run]:
    """A place in each direction in turn. Crossing another word saves room, and looks better."""
    directions = chance.shuffled(board.directions, "directions")
    crosses = crowded or chance.below(2, "crosses") == 0
    for turn, crossing in enumerate((crosses, False, False)):
        for direction in directions:
            if starts := grid.starts(letters, direction, crossing):
                start = chance.pick(starts, f"{turn}/{direction}")
                yield run_from(start, direction, len(letters))


def _accidents(letters: LetterGrid, layout: Layout) -> Iterator[Run]:
    """Second copies of a word, and anything rude that is not simply part of a listed word."""
    for one in layout.hidden:
        for run in letters.find(one.letters):
            is_in_a_relative = layout.own_places and layout.is_inside_a_word(run)
            if one.run not in (run, run[::-1]) and not is_in_a_relative:
                yield run
    unaccented = letters.without_accents()
    for word in RUDE:
        yield from (run for run in unaccented.find(word) if not layout.is_inside_a_word(run))


def _unfit_runs(letters: LetterGrid, filler: Collection[Cell]) -> Iterator[Run]:
    """Those that other filler could mend."""
    for line, spelt in letters.without_accents().lines():
        runs = (line[span] for span in unfit_spans(spelt))
        yield from (run for run in runs if any(cell in filler for cell in run))


def _stands_out(letter: str, edition: int) -> bool:
    is_unusual = edition >= _FILTERED and letter in _UNUSUAL
    return is_unusual or plain_letter(letter) != letter


def filled(layout: Layout, chance: Chance, language: Language | None, edition: int) -> LetterGrid:
    """Filler is half the words' own letters, so that no letter stands out as part of a word."""
    own = "".join(one.letters for one in layout.hidden)
    alphabets = "".join(alphabet_of(one.word, language) or LATIN for one in layout.hidden)
    cells = chance.shuffled(layout.letters.empty_cells(), "cells")

    def letter(cell: Cell, turn: int) -> str:
        # Mending uses the whole alphabet, since the words' own letters caused the trouble.
        mine = not turn and chance.below(2, f"own/{cell}")
        return chance.pick(own if mine else alphabets, f"{turn}/{cell}")

    filler = {cell: letter(cell, 0) for cell in cells}
    accented = [one for one in dict.fromkeys(own) if _stands_out(one, edition)]
    filler.update(zip(cells, accented * _DECOYS, strict=False))
    for turn in range(1, _REFILLS):
        letters = layout.letters.written(filler.items())
        accidents = list(_accidents(letters, layout))
        if edition >= _FILTERED and not accidents:
            accidents = list(_unfit_runs(letters, filler))
        if not accidents:
            return letters
        for run in accidents:
            cell = chance.pick([cell for cell in run if cell in filler], f"mend/{turn}")
            filler[cell] = letter(cell, turn)
    raise BadOptions("Those words keep turning up twice. Take out some of the shortest.")
