"""How far a careful solver could get, so that enough letters are given away."""

from collections.abc import Collection, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from games.titles.families.spelling import dictionary


class Hidden(NamedTuple):
    letters: str

    most_rivals: int | None
    """How many other everyday words its sense can rule out. None if no dictionary is needed."""


def _pattern(word: str) -> tuple[int, ...]:
    return tuple(map(word.index, word))


@cache
def _by_pattern() -> dict[tuple[int, ...], list[str]]:
    found: dict[tuple[int, ...], list[str]] = {}
    for word in (*dictionary.everyday(), *_SHORT_WORDS):
        found.setdefault(_pattern(word), []).append(word)
    return found


# The dictionary's everyday words have three letters or more.
_SHORT_WORDS = "A I AM AN AS AT BE BY DO GO HE IF IN IS IT ME MY NO OF ON OR SO TO UP US WE".split()  # noqa: SIM905


@lru_cache(maxsize=4096)
def _alike(word: str, known: str) -> Sequence[str]:
    """Those with its pattern of repeats, and these of its letters in the same places."""
    if not known:
        return _by_pattern().get(_pattern(word), ())
    at = word.index(known[-1])
    return [other for other in _alike(word, known[:-1]) if other[at] == word[at]]


def rivals(word: str, known: Collection[str]) -> list[str]:
    """The other everyday words that its code could be. A known letter has no second code."""
    gaps = [at for at, letter in enumerate(word) if letter not in known]
    alike = _alike(word, "".join(letter for letter in dict.fromkeys(word) if letter in known))
    return [one for one in alike if one != word and not any(one[at] in known for at in gaps)]


def _can_be_read(word: Hidden, known: Collection[str]) -> bool:
    missing = sum(letter not in known for letter in word.letters)
    if 2 * missing > max(2, len(word.letters)):
        return False
    return word.most_rivals is None or len(rivals(word.letters, known)) <= word.most_rivals


def reached(words: Sequence[Hidden], given: Collection[str]) -> set[str]:
    """The letters that are known, once every word that is half there has been read."""
    known = set(given)
    while True:
        unread = (word for word in words if not known.issuperset(word.letters))
        if not (word := next((one for one in unread if _can_be_read(one, known)), None)):
            return known
        known.update(word.letters)
