"""A computer that sees only the blanks. The words that it knows are those of the shipped lists."""

from collections import Counter
from functools import cache

from games.engines.protocol import Level
from games.lists.supplied import supplied
from games.rules import Seat
from games.rules.chance import Chance
from games.titles.families.guessing.engine import GuessingEngine
from games.titles.families.spelling.letters import (
    LATIN,
    alphabet_of,
    letters_of,
    listed_words,
    plain,
)
from games.titles.guess_the_word.rules import RULES
from games.titles.guess_the_word.view import BLANK, WordView

_COMMONEST_FIRST = (
    "EARIOTNSLCUDPMHGBFYWKVXZJQ",
    "ΑΟΙΕΤΣΝΗΥΡΠΚΜΛΩΔΓΧΘΦΒΞΖΨ",
    "ОАЕИНТСРВЛКМДПУІЯЫЈЬГЗБЧЙХЖШЮЦЩЭФЪ",
)
"""Roughly, for English, Greek and the Cyrillic alphabets."""

_SPREAD = {Level.GENTLE: 18, Level.STEADY: 3}
"""How many of the commonest letters left it chooses among."""

_UNSEEN = 0.3
"""Added to every count, so that a pair of letters that it has never met is still possible."""


@cache
def _vocabulary() -> tuple[str, ...]:
    rows = [row for one in supplied("words").values() for row in one]
    return tuple(map(plain, listed_words({"words": rows})))


def _by_commonness(alphabet: str) -> list[str]:
    common = [letter for letter in "".join(_COMMONEST_FIRST) if letter in alphabet]
    return list(dict.fromkeys([*common, *alphabet]))


def _untried(view: WordView) -> list[str]:
    tried = view.tried
    return [letter for letter in _by_commonness(view.alphabet) if letter not in tried]


def _words_that_fit(view: WordView) -> list[str]:
    shown, tried, untried = plain(view.shown, view.language), view.tried, set(_untried(view))
    return [
        word
        for word in _vocabulary()
        if len(word) == len(shown)
        and letters_of(word) not in tried
        and all(
            letter in untried if known == BLANK else letter == known
            for letter, known in zip(word, shown, strict=True)
        )
    ]


@cache
def _company() -> Counter[str]:
    """How often each run of three occurs, with either neighbour perhaps a BLANK."""
    padded = (f" {word} " for word in _vocabulary())
    return Counter(
        before + word[at] + after
        for word in padded
        for at in range(1, len(word) - 1)
        for before in (word[at - 1], BLANK)
        for after in (word[at + 1], BLANK)
    )


def _likeliest(view: WordView, untried: list[str]) -> str:
    """For a word that it does not know: the letter that best suits the blanks' neighbours."""
    shown, company = f" {plain(view.shown)} ", _company()
    chances = dict.fromkeys(untried, 0.0)

    def weight(before: str, letter: str, after: str) -> float:
        follows = company[before + letter + BLANK] + _UNSEEN
        precedes = company[BLANK + letter + after] + _UNSEEN
        return follows * precedes / (company[BLANK + letter + BLANK] + _UNSEEN)

    for before, known, after in zip(shown, shown[1:], shown[2:], strict=False):
        if known == BLANK:
            weights = [weight(before, letter, after) for letter in untried]
            total = sum(weights)
            for letter, share in zip(untried, weights, strict=True):
                chances[letter] += share / total
    return max(untried, key=lambda letter: chances[letter])


def _guess(view: WordView, seat: Seat, level: Level, chance: Chance) -> str:
    untried = _untried(view)
    if level is Level.STRONGEST:
        holding = Counter(letter for word in _words_that_fit(view) for letter in set(word))
        if not holding:
            return _likeliest(view, untried)
        return max(untried, key=lambda letter: holding[letter])
    return chance.pick(untried[: _SPREAD[level]], "letter")


def _hardness(word: str) -> int:
    """The petals lost by someone who tries the commonest letters first."""
    letters = set(plain(letters_of(word)))
    order = _by_commonness(alphabet_of(word) or LATIN)
    return max(map(order.index, letters)) + 1 - len(letters)


def _hide(view: WordView, level: Level, chance: Chance) -> str:
    """From the easiest, the middle or the hardest third of the match's list."""
    words = sorted(view.choices, key=_hardness)
    third = list(Level).index(level)
    start, stop = len(words) * third // 3, len(words) * (third + 1) // 3
    return chance.pick(words[start : max(stop, start + 1)], "word")


def _hint(view: WordView, seat: Seat) -> str:
    # Not from the vocabulary, which would give away any word from a shipped list.
    return f"{_untried(view)[0]} is a common letter that you have not tried."


ENGINE = GuessingEngine(
    is_hiding=RULES.is_private,
    hide=_hide,
    guess=_guess,
    hiding_hint="Short words with unusual letters are the hardest to guess.",
    guessing_hint=_hint,
)
