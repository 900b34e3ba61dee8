"""Whether a guess is the word, and whether it would give the word away.

Stored matches' scores depend on `is_right` and `spells_out`, so a change to them is a new edition.
"""

from functools import lru_cache
from itertools import pairwise

from rapidfuzz.distance import OSA

from games.titles.families.sealed.matching import alike, plain_words
from games.titles.families.sealed.spellings import are_one_word, may_be_one_word
from games.titles.families.spelling.dictionary import is_real

_CHAT = (
    "i im me my think guess know bet reckon say sure is it its this that thats there theres "
    "must might could be maybe perhaps probably looks look like how about what some pair of "
    "oh ooh ah er um hmm yes got"
)
_PADDING = frozenset(_CHAT.split())
"""Words that people put round a guess. None of them is ever the word to draw."""

_ODD_PLURALS = {"mouse": "mice", "foot": "feet", "leaf": "leaves", "cactus": "cacti"}
_TAKE_ES = ("s", "x", "z", "ch", "sh", "o")
_SHORTEST_WITH_TWO_SLIPS = 6


@lru_cache(maxsize=8192)
def is_right(guess: str, word: str, edition: int) -> bool:
    """One thing must be named. A slip is forgiven, unless it makes another word."""
    if edition == 1:
        return alike(guess, word) or word.casefold() in plain_words(guess)[:3]
    typed, wanted = plain_words(guess), word.casefold()
    named = dict.fromkeys(one for one in typed if one not in _PADDING)
    return _is_meant("".join(typed), wanted) or _is_meant("".join(named), wanted)


def _is_meant(given: str, wanted: str) -> bool:
    if given == wanted or given in _plurals(wanted) or wanted in _plurals(given):
        return True
    if is_real(given.upper()):
        return False
    by_ear = (one.replace("ph", "f") for one in (given, wanted))
    return alike(given, wanted) or alike(*by_ear) or are_one_word(given, wanted)


def _plurals(word: str) -> set[str]:
    plurals = {f"{word}s", _ODD_PLURALS.get(word, f"{word}s")}
    if word.endswith(_TAKE_ES):
        plurals.add(f"{word}es")
    if word.endswith("y"):
        plurals.add(f"{word[:-1]}ies")
    if word.endswith("man"):
        plurals.add(f"{word[:-3]}men")
    return plurals


@lru_cache(maxsize=8192)
def gives_away(guess: str, word: str) -> bool:
    """Whether someone who read this wrong guess could tell the word from its letters."""
    typed, wanted = plain_words(guess), word.casefold()
    parts = (*typed, *map("".join, pairwise(typed)))
    return spells_out(guess, word) or any(_is_near(one, wanted) for one in parts)


def spells_out(text: str, word: str) -> bool:
    """Even letter by letter, where a lone A is no article."""
    letters = "".join(filter(str.isalpha, text.casefold()))
    return word.casefold() in letters or word.casefold() in "".join(plain_words(text))


def _is_near(given: str, wanted: str) -> bool:
    if _is_meant(given, wanted) or may_be_one_word(given, wanted):
        return True
    return len(wanted) >= _SHORTEST_WITH_TWO_SLIPS and OSA.distance(given, wanted) <= 2
