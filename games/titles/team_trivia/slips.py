"""Putting right a plain misspelling of a long word. Stored matches' scores depend on this."""

import re

from rapidfuzz.distance import OSA

from games.titles.families.spelling.dictionary import is_real

_SHORTEST = 8
"""Shorter names are too often one letter from another: Iceland and Ireland."""

_ENDING = 3
_WORD = re.compile(r"[^\W\d_]+")


def words_in(text: str) -> frozenset[str]:
    return frozenset(_WORD.findall(text.upper()))


def without_slips(given: str, answer: str, meant: frozenset[str]) -> str:
    """A word of the dictionary, or one of those in `meant`, is no slip."""
    wanted = sorted(words_in(answer))

    def mended(found: re.Match[str]) -> str:
        word = found[0].upper()
        right = next((one for one in wanted if _is_a_slip(word, one)), None)
        return found[0] if right is None or word in meant or is_real(word) else right

    return _WORD.sub(mended, given)


def _is_a_slip(word: str, right: str) -> bool:
    """Another start or ending makes another word too often, as in sulphate and sulphite."""
    ending = _ENDING if len(word) == len(right) else 1
    has_its_ends = word[0] == right[0] and word.endswith(right[-ending:])
    return len(right) >= _SHORTEST and has_its_ends and OSA.distance(word, right) == 1
