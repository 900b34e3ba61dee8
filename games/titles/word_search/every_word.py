"""Places a short list so that every copy has the same words. Printed codes depend on it.

One trial, which no seed affects, settles which words the board holds. Each copy then lays those out
afresh, and has the trial's layout to fall back on.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from games.rules.chance import Chance
from games.titles.families.spelling.letters import letters_of
from games.titles.word_search.layout import NO_ROOM, Layout, placed, unfit
from games.titles.word_search.letter_grid import LetterGrid
from games.titles.word_search.puzzle import Board

_FULLEST = 0.8
"""The words' letters, as a share of the squares. Any fuller, and there is nowhere to hide them."""

_CROWDED = 0.5
_TRIAL_STARTS = 4
_PLACINGS = 1200
"""A copy's fresh starts stop once about this many words have been tried in all."""


@lru_cache(maxsize=64)
def trial(board: Board, words: tuple[str, ...]) -> Layout:
    start = Layout(LetterGrid(board.grid), own_places=True)
    kept: dict[str, str] = {}
    for word in words:
        letters = letters_of(word)
        if reason := unfit(word, board):
            start = start.leaving(word, reason)
        elif letters in kept:
            start = start.leaving(word, f"the same as {kept[letters]}")
        elif sum(map(len, kept)) + len(letters) > _FULLEST * len(board.grid):
            start = start.leaving(word, NO_ROOM)
        else:
            kept[letters] = word
    return _best(start, list(kept.values()), board, Chance("trial"), _TRIAL_STARTS)


def with_every_word(board: Board, words: tuple[str, ...], chance: Chance) -> Layout:
    known = trial(board, words)
    start = replace(known, letters=LetterGrid(board.grid), hidden=())
    kept = [one.word for one in known.hidden]
    fresh = _best(start, kept, board, chance, _PLACINGS // max(1, len(kept)))
    return fresh if len(fresh.hidden) == len(kept) else known


def _best(start: Layout, words: Sequence[str], board: Board, chance: Chance, starts: int) -> Layout:
    """Long words go in first, while there is room."""
    ordered = sorted(words, key=lambda word: -len(letters_of(word)))
    crowded = sum(len(letters_of(word)) for word in words) > len(board.grid) * _CROWDED
    layouts = []
    for number in range(starts):
        layout = start
        for word in ordered:
            layout = placed(layout, word, board, chance.branch(f"{number}/{word}"), crowded)
        if len(layout.hidden) == len(words):
            return layout
        layouts.append(layout)
    return max(layouts, key=lambda layout: len(layout.hidden))
