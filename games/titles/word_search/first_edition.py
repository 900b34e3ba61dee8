"""How the first edition placed a short list. It is frozen, for its printed codes and matches."""

from collections.abc import Sequence

from games.rules.chance import Chance
from games.rules.wording import listed
from games.titles.families.spelling.letters import letters_of
from games.titles.word_search.layout import NO_ROOM, Layout, placed, unfit
from games.titles.word_search.letter_grid import LetterGrid, Run, direction_of
from games.titles.word_search.puzzle import Board

_PLACINGS = 100
"""Fresh starts stop once about this many words have been tried in all."""

_MOST_STARTS = 8


def with_most_words(board: Board, words: Sequence[str], chance: Chance) -> Layout:
    """The best of a few fresh starts. Long words go in first, while there is room."""
    ordered = sorted(words, key=lambda word: -len(letters_of(word)))
    crowded = sum(len(letters_of(word)) for word in words) > len(board.grid) * 0.6
    layouts = []
    for start in range(min(_MOST_STARTS, max(1, _PLACINGS // max(1, len(words))))):
        layout = Layout(LetterGrid(board.grid))
        for word in ordered:
            layout = _with_word(layout, word, board, chance.branch(f"{start}/{word}"), crowded)
        layouts.append(layout)
        if all(one.reason != NO_ROOM for one in layout.left_out):
            break
    return max(layouts, key=lambda layout: len(layout.hidden))


def _with_word(layout: Layout, word: str, board: Board, chance: Chance, crowded: bool) -> Layout:
    if reason := unfit(word, board):
        return layout.leaving(word, reason)
    if already := layout.letters.find(letters_of(word)):
        return _where_it_is(layout, word, already, board)
    return placed(layout, word, board, chance, crowded)


def _where_it_is(layout: Layout, word: str, runs: list[Run], board: Board) -> Layout:
    """A word that the grid already spells, like CREAM in ICECREAM, cannot be written again."""
    hosts = [one for one in layout.hidden if any(set(run) <= set(one.run) for run in runs)]
    if twin := next((one for one in hosts if len(one.run) == len(runs[0])), None):
        same = twin.letters == letters_of(word)
        return layout.leaving(word, f"the same as {twin.word}{'' if same else ' backwards'}")
    if len(runs) == 1:
        ways = (runs[0], runs[0][::-1]) if _is_palindrome(word) else (runs[0],)
        if allowed := [run for run in ways if direction_of(run) in board.directions]:
            return layout.adding(word, allowed[0])
    inside = [run for run in runs if any(set(run) <= set(one.run) for one in hosts)]
    if len(inside) < len(runs):
        # Other words happened to spell it between them, which a fresh start may avoid.
        return layout.leaving(word, NO_ROOM)
    names = listed(one.word for one in hosts)
    how = "backwards" if len(runs) == 1 else "more than once"
    return layout.leaving(word, f"already there {how}, inside {names}")


def _is_palindrome(word: str) -> bool:
    return letters_of(word) == letters_of(word)[::-1]
