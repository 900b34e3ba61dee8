"""Other orders of a word's letters: those that are words, and one that is not."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache
from itertools import islice, permutations

from games.puzzles.dice import Dice
from games.rules.chance import Chance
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
    """Some are rare or unkind, so show only those that are `is_common` and `is_fit`."""
    return _by_letters(len(letters)).get("".join(sorted(letters)), ())


@cache
def _common() -> frozenset[str]:
    return frozenset(dictionary.common())


def is_common(word: str) -> bool:
    return word in _common()


def _is_fit(scramble: str, word: str) -> bool:
    return scramble != word and not any(rude in scramble for rude in RUDE)


def _nearly_backwards(word: str) -> Iterator[str]:
    """A long word's all begin alike, so none is fit if that beginning is not."""
    orders = map("".join, islice(permutations(word[::-1]), _MOST_SEARCHED))
    return (order for order in orders if _is_fit(order, word))


def _far_and_wide(word: str) -> Iterator[str]:
    """Its dice come of the word, so that whether a word can be used depends on no seed."""
    dice = Dice(Chance(word))
    for _ in range(_MOST_SEARCHED):
        if _is_fit(order := "".join(dice.shuffled(word)), word):
            yield order


def can_be_scrambled(word: str) -> bool:
    return any(_nearly_backwards(word)) or any(_far_and_wide(word))


def could_be_scrambled_at_first(word: str) -> bool:
    """Sheets of the first version leave out the words that fail this."""
    return any(_nearly_backwards(word))


def scrambled(word: str, others: Collection[str], dice: Dice) -> str:
    """The best of some shuffles: none of `others`, and with least of the word left to see."""
    pairs = {word[at : at + 2] for at in range(len(word) - 1)}

    def giveaways(order: str) -> tuple[bool, int]:
        unmoved = sum(one == other for one, other in zip(order, word, strict=True))
        return order in others, unmoved + sum(pair in order for pair in pairs)

    shuffles = ("".join(dice.shuffled(word)) for _ in range(_SHUFFLES))
    fit = [order for order in shuffles if _is_fit(order, word)]
    return min(fit or list(_nearly_backwards(word)) or _far_and_wide(word), key=giveaways)
