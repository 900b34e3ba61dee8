"""The words that are set, and how a guess is marked. Matches and printed codes depend on both."""

from collections.abc import Iterable
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from games.titles.families.spelling import dictionary
from games.titles.families.spelling.fitness import is_fit

LETTERS, GUESSES = 5, 6

_PASSED_OVER = (
    "AROSE BEGAN BEGUN BIBLE BLOWN BORNE BROKE BUILT BURNT CHOSE DEALT DRANK DRAWN DROVE EATEN "
    "FEWER FINER FLOWN FROZE GIVEN GOING GROWN HEARD KNOWN MEANT NEWER NICER OLDER PENDS RARER "
    "RISEN ROMAN SAFER SHONE SHOOK SHOWN SLEPT SMITH SPENT STOLE STOOD STUCK SWEPT SWORE SWORN "
    "TAKEN TEETH THREW TYING UNDID WIDER WISER WOKEN WOMEN WROTE"
)
"""Model-written: forms that `is_inflected` cannot see, and words that look like names."""


class Mark(IntEnum):
    ABSENT = 0
    PRESENT = 1
    PLACED = 2


class Guess(NamedTuple):
    word: str
    marks: tuple[Mark, ...]

    @property
    def letters(self) -> list[tuple[str, Mark]]:
        return list(zip(self.word, self.marks, strict=True))

    @property
    def spoken(self) -> str:
        each = (f"{letter} {mark.name.lower()}" for letter, mark in self.letters)
        return f"{self.word}: {', '.join(each)}."


@cache
def answers() -> tuple[str, ...]:
    passed_over = _PASSED_OVER.split()
    fives = (word for word in dictionary.everyday() if len(word) == LETTERS)
    return tuple(
        word for word in fives if not (dictionary.is_inflected(word) or word in passed_over)
    )


@cache
def fit_answers() -> tuple[str, ...]:
    return tuple(filter(is_fit, answers()))


def marked(guess: str, word: str) -> Guess:
    """Each letter of the word earns one mark: for its own place first, and then from the left."""
    pairs = list(zip(guess, word, strict=True))
    spare = [hidden for tried, hidden in pairs if tried != hidden]
    marks = []
    for tried, hidden in pairs:
        if tried == hidden:
            marks.append(Mark.PLACED)
        elif tried in spare:
            spare.remove(tried)
            marks.append(Mark.PRESENT)
        else:
            marks.append(Mark.ABSENT)
    return Guess(guess, tuple(marks))


def best_marks(guesses: Iterable[Guess]) -> dict[str, Mark]:
    """For each letter that has been tried."""
    return dict(sorted(pair for guess in guesses for pair in guess.letters))


def placed(guesses: Iterable[Guess]) -> set[int]:
    return {at for guess in guesses for at, mark in enumerate(guess.marks) if mark is Mark.PLACED}


def fitting(words: Iterable[str], guesses: list[Guess]) -> list[str]:
    """Those that would have given these guesses these marks."""
    best = best_marks(guesses)
    absent = {letter for letter, mark in best.items() if mark is Mark.ABSENT}
    # Marking is slow, and the letters alone rule out nearly every word.
    likely = filter((best.keys() - absent).issubset, filter(absent.isdisjoint, words))
    return [word for word in likely if all(marked(one.word, word) == one for one in guesses)]
