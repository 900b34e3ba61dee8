"""Which words of our dictionary fit a codeword's numbers."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import combinations

from games.puzzles.puzzle import BadPuzzle
from games.titles.families.newspaper.shelf import Shelf
from games.titles.families.spelling import dictionary

Coded = tuple[int, ...]
"""A word's numbers."""

Key = Mapping[int, str]
"""The letter for each number that is known."""


class TooLong(BadPuzzle):
    def __init__(self) -> None:
        super().__init__("That codeword is too much work to solve. Give another letter.")


@cache
def _shelf(length: int) -> Shelf:
    return Shelf(sorted(dictionary.real(length)), length)


@lru_cache(maxsize=2048)
def _shaped(shape: tuple[int, ...]) -> int:
    """The words that repeat a letter just where these numbers repeat."""
    shelf = _shelf(len(shape))
    mask = shelf.every
    for one, other in combinations(range(len(shape)), 2):
        alike = _alike(len(shape), one, other)
        mask &= alike if shape[one] == shape[other] else ~alike
    return mask


@cache
def _alike(length: int, one: int, other: int) -> int:
    having = _shelf(length).having
    return sum(words & having[other][letter] for letter, words in having[one].items())


def _narrowed(mask: int, word: Coded, learnt: Key) -> int:
    having = _shelf(len(word)).having
    for code, letter in learnt.items():
        if code in word:
            mask &= having[word.index(code)][letter]
        else:
            for at in having:
                mask &= ~at[letter]
    return mask


def _fitting(word: Coded, key: Key) -> int:
    return _narrowed(_shaped(tuple(map(word.index, word))), word, key)


def count_fitting(word: Coded, key: Key) -> int:
    return _fitting(word, key).bit_count()


def keys(words: Sequence[Coded], given: Key, steps: int) -> list[Key]:
    """Up to two whole keys that make every word a real one. Raises TooLong."""
    found: list[Key] = []

    def search(choices: Mapping[Coded, int], key: Key) -> None:
        nonlocal steps
        if not choices:
            found.append(key)
            return
        word = min(choices, key=lambda one: choices[one].bit_count())
        for letters in _shelf(len(word)).among(choices[word]):
            if (steps := steps - 1) < 0:
                raise TooLong
            learnt = {code: one for code, one in zip(word, letters, strict=True) if code not in key}
            left = {}
            for other in (one for one in choices if one != word):
                left[other] = _narrowed(choices[other], other, learnt)
                if not left[other]:
                    break
            else:
                search(left, {**key, **learnt})
            if found[1:]:
                return

    if len(set(given.values())) == len(given):
        search({word: _fitting(word, given) for word in words}, given)
    return found
