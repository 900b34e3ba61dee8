"""Fills a grid from the bank, the slot with the fewest choices first.

Printed codes depend on every draw here. The work is bounded by steps, and never by the clock.
"""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from games.engines.protocol import Grade
from games.puzzles.dice import Dice
from games.rules import BadOptions
from games.titles.families.newspaper import bank, pattern
from games.titles.families.newspaper.pattern import Pattern
from games.titles.families.newspaper.shelf import Shelf, mask_of
from games.titles.families.spelling.dictionary import everyday

MINI = 5

STEPS_A_TRY = 400
TRIES = 60
_TRIES_WITH_RESTS = 40
_WORDS_A_SLOT = 6

_OUT_OF_GRADE = 0.55
"""The share of the less familiar words that an easy grid does without, and the reverse for hard."""

_STEM = 4


class Filled(NamedTuple):
    pattern: Pattern
    letters: str
    """One for each place."""


def filled(size: int, grade: Grade, dice: Dice) -> Filled:
    for number in range(TRIES):
        drawn = pattern.drawn(size, dice)
        lengths = sorted({len(slot.places) for slot in drawn.slots})
        offered = {
            length: _offered(length, size, grade, dice)
            if number < _TRIES_WITH_RESTS
            else _shelf(length).every
            for length in lengths
        }
        if dice.spent:
            offered = {length: some & _unspent(length, dice) for length, some in offered.items()}
        if letters := _Search(drawn, dice).run(offered):
            return Filled(drawn, letters)
    raise BadOptions("That grid could not be filled. Try again.")


@cache
def _shelf(length: int) -> Shelf:
    return Shelf([word for word in bank.plain_clues() if len(word) == length], length)


@cache
def _shares(length: int, is_mini: bool, grade: Grade) -> list[float]:
    """Of grids, that each word is offered to. A mini needs the words that fit most easily."""
    familiar, shares = set(everyday()), []
    for word in _shelf(length).words:
        share = 1 if is_mini else 1 - bank.rests().get(word, 0)
        if grade is (Grade.HARD if word in familiar else Grade.EASY):
            share *= 1 - (_OUT_OF_GRADE / 2 if is_mini else _OUT_OF_GRADE)
        shares.append(share)
    return shares


def _offered(length: int, size: int, grade: Grade, dice: Dice) -> int:
    return mask_of([dice.share() < share for share in _shares(length, size == MINI, grade)])


def _unspent(length: int, dice: Dice) -> int:
    return mask_of([word not in dice.spent for word in _shelf(length).words])


def are_kin(word: str, other: str) -> bool:
    """Whether one grid with both would seem to repeat itself."""
    short, long = sorted((word, other), key=len)
    if len(short) < _STEM:
        return long in (short, f"{short}S")
    return short in long or short[:_STEM] == long[:_STEM]


class _Search:
    def __init__(self, drawn: Pattern, dice: Dice) -> None:
        self.dice, self.steps = dice, STEPS_A_TRY
        self.slots = [slot.places for slot in drawn.slots]
        self.shelves = [_shelf(len(places)) for places in self.slots]
        self.crossings = [
            [
                (places.index(place), other, theirs.index(place))
                for other, theirs in enumerate(self.slots)
                if other != slot
                for place in theirs
                if place in places
            ]
            for slot, places in enumerate(self.slots)
        ]
        self.words: dict[int, str] = {}

    def run(self, offered: Mapping[int, int]) -> str:
        """The letter for each place, or nothing if its steps run out."""
        order = self.dice.shuffled(range(len(self.slots)))
        if not self._fill({slot: offered[len(self.slots[slot])] for slot in order}):
            return ""
        letters = {
            place: letter
            for slot, word in self.words.items()
            for place, letter in zip(self.slots[slot], word, strict=True)
        }
        return "".join(letters[place] for place in sorted(letters))

    def _fill(self, choices: Mapping[int, int]) -> bool:
        if not choices:
            return True
        slot = min(choices, key=lambda one: choices[one].bit_count())
        words = self.shelves[slot].among(choices[slot])
        for _ in range(min(len(words), _WORDS_A_SLOT)):
            if not self.steps:
                break
            self.steps -= 1
            word = words.pop(self.dice.below(len(words)))
            left = self._after(choices, slot, word)
            if left is None or any(are_kin(word, other) for other in self.words.values()):
                continue
            self.words[slot] = word
            if self._fill(left):
                return True
            del self.words[slot]
        return False

    def _after(self, choices: Mapping[int, int], slot: int, word: str) -> dict[int, int] | None:
        """None if it leaves a slot with no word."""
        left = dict(choices)
        del left[slot]
        for at, other, theirs in self.crossings[slot]:
            if other in left:
                left[other] &= self.shelves[other].having[theirs][word[at]]
                if not left[other]:
                    return None
        return left
