"""Other orders of a word's letters: those that are words, and one that is not."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache
from itertools import islice, permutations

from games.puzzles.dice import Dice
from games.titles.families.spelling import dictionary
from games.titles.families.spelling.blocklist import RUDE

_SHUFFLES = 30
_MOST_SEARCHED = 720


@cache
def _by_letters(length: int) -> Mapping[str, Sequence[str]]:
    found: dict[str, list[str]] = {}
    for word in sorted(dictionary.real(length).difference(RUDE)):
        found.setdefault("".join(sorted(word)), []).append(word)
    return found


def real_words(letters: str) -> Sequence[str]:
    """Some are rare or unkind, so show only those that are `is_common`."""
    return _by_letters(len(letters)).get("".join(sorted(letters)), ())


@cache
def _common() -> frozenset[str]:
    return frozenset(dictionary.common())


def is_common(word: str) -> bool:
    return word in _common()


def _is_fit(scramble: str, word: str) -> bool:
    return scramble != word and not any(rude in scramble for rude in RUDE)


def _searched(word: str) -> Iterator[str]:
    orders = map("".join, islice(permutations(word[::-1]), _MOST_SEARCHED))
    return (order for order in orders if _is_fit(order, word))


def can_be_scrambled(word: str) -> bool:
    return any(_searched(word))


def scrambled(word: str, others: Collection[str], dice: Dice) -> str:
    """The best of some shuffles: none of `others`, and with least of the word left to see."""
    pairs = {word[at : at + 2] for at in range(len(word) - 1)}

    def giveaways(order: str) -> tuple[bool, int]:
        unmoved = sum(one == other for one, other in zip(order, word, strict=True))
        return order in others, unmoved + sum(pair in order for pair in pairs)

    shuffles = ("".join(dice.shuffled(word)) for _ in range(_SHUFFLES))
    fit = [order for order in shuffles if _is_fit(order, word)]
    return min(fit or _searched(word), key=giveaways)
