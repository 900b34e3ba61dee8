"""Makes a puzzle. Every loop is bounded by a count, so a seed gives the same one everywhere."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice

from games.lists.languages import Language, language_in
from games.rules import BadOptions, Content, Options
from games.rules.chance import Chance
from games.titles.families.spelling.letters import letters_of, listed_words, plain
from games.titles.word_search.every_word import trial, with_every_word
from games.titles.word_search.first_edition import with_most_words
from games.titles.word_search.layout import Layout, filled, placed, unfit
from games.titles.word_search.letter_grid import LetterGrid
from games.titles.word_search.puzzle import Board, HiddenWords, explained

SHORT_LIST = 40
"""Up to this many words, each is placed or named. A longer list is drawn from, unless typed."""

MOST_TYPED = 60

EDITIONS = {1: with_most_words, 2: with_every_word, 3: with_every_word}
"""How each edition of the rules, and each version of the sheet, places a short list."""

_SPARES = 4
"""From a long list, this many words are looked at for each one that is wanted."""


def words_for(board: Board) -> int:
    """How many words suit the board: 8 on 8x8, and 20 on 15x15."""
    return (len(board.grid) + 44) // 13


def make(board: Board, content: Content, chance: Chance, edition: int = 1) -> HiddenWords:
    """Raises BadOptions if there are too many words to name, or none can be placed."""
    words, language = listed_words(content), language_in(content)
    return _made(board, words, language, _wants_every_word(content), chance, edition)


def left_out(options: Options, content: Content) -> dict[str, str]:
    if not _wants_every_word(content):
        return {}
    return {
        one.word: one.reason for one in trial(Board.of(options), listed_words(content)).left_out
    }


def _wants_every_word(content: Content) -> bool:
    words = listed_words(content)
    typed = any(row.get("typed") for row in content.get("words", ()))
    if typed and len(words) > MOST_TYPED:
        raise BadOptions(f"Type up to {MOST_TYPED} words for one puzzle. Take some out.")
    return typed or len(words) <= SHORT_LIST


@lru_cache(maxsize=256)
def _made(
    board: Board,
    words: tuple[str, ...],
    language: Language | None,
    every_word: bool,
    chance: Chance,
    edition: int,
) -> HiddenWords:
    layout = (EDITIONS[edition] if every_word else _with_some_words)(board, words, chance)
    if not layout.hidden:
        why = f" {explained(layout.left_out[:5])}" if layout.left_out else ""
        raise BadOptions(f"None of those words fits. Choose other words or a bigger board.{why}")
    hidden = sorted(layout.hidden, key=lambda one: (plain(one.letters), one.word))
    rows = filled(layout, chance.branch("filler"), language, edition).rows()
    return HiddenWords(board, rows, tuple(hidden), layout.left_out, layout.own_places)


def _with_some_words(board: Board, words: Sequence[str], chance: Chance) -> Layout:
    """Words that do not fit, or that would hide inside one another, are passed over."""
    wanted = words_for(board)
    fitting = (word for word in _dealt(words, chance) if not unfit(word, board))
    layout = Layout(LetterGrid(board.grid))
    for word in islice(fitting, wanted * _SPARES):
        if len(layout.hidden) == wanted:
            break
        if not layout.letters.find(letters_of(word)):
            after = placed(layout, word, board, chance.branch(word), crowded=False)
            layout = layout if after.left_out else after
    return layout


def _dealt(words: Sequence[str], chance: Chance) -> Iterator[str]:
    """In a drawn order, without the cost of shuffling thousands to use twenty."""
    deck = list(words)
    while deck:
        yield deck.pop(chance.below(len(deck), f"deal/{len(deck)}"))
