"""Nine letters, and the words in them. Stored matches and printed codes depend on all of this."""

from collections import Counter
from dataclasses import dataclass
from functools import cache, lru_cache

from games.puzzles.dice import Dice
from games.rules.chance import Chance
from games.titles.families.spelling import dictionary
from games.titles.families.spelling.blocklist import RUDE
from games.titles.families.spelling.fitness import is_fit, unfit_spans

LETTERS = 9
RANKS = ("Good", "Very good", "Excellent")

_SHARES = (0.25, 0.45, 0.65)
"""Of the common words, for each rank."""

_WORDS = {3: range(30, 76), 4: range(20, 51)}
"""How many common words a wheel has, by the fewest letters that count."""


@dataclass(frozen=True)
class Wheel:
    middle: str
    rim: str
    """Clockwise from the top."""

    shortest: int

    def lacks(self, word: str) -> list[str]:
        """The letters of it that the wheel has too few of."""
        return list(Counter(word) - Counter(self.middle + self.rim))

    @property
    def words(self) -> tuple[str, ...]:
        """The common ones, shortest first. Any other real word counts too."""
        inside = _words_in("".join(sorted(self.middle + self.rim)))
        return tuple(word for word in inside if self.middle in word and len(word) >= self.shortest)

    @property
    def fit_words(self) -> tuple[str, ...]:
        """Those that may be shown."""
        return tuple(filter(is_fit, self.words))

    @property
    def nines(self) -> list[str]:
        """A wheel of the first version may have none that can be shown."""
        return [word for word in self.fit_words if len(word) == LETTERS]

    @property
    def targets(self) -> tuple[int, ...]:
        return tuple(round(len(self.words) * share) for share in _SHARES)


@cache
def _nines() -> tuple[str, ...]:
    """With no S, since plurals would pad the list."""
    nines = (word for word in dictionary.everyday() if len(word) == LETTERS and "S" not in word)
    return tuple(word for word in nines if not dictionary.is_inflected(word))


@lru_cache(maxsize=512)
def _words_in(letters: str) -> tuple[str, ...]:
    spelt = (word for word in _short_enough() if not word.strip(letters))
    fitting = (word for word in spelt if all(word.count(one) <= letters.count(one) for one in word))
    return tuple(sorted(fitting, key=len))


@cache
def _short_enough() -> tuple[str, ...]:
    return tuple(word for word in dictionary.common() if len(word) <= LETTERS)


@lru_cache(maxsize=256)
def drawn(chance: Chance, shortest: int, version: int) -> Wheel:
    """Its rim never spells the long word, or anything rude."""
    dice = Dice(chance)
    while True:
        word = dice.pick(_nines())
        middle, *rim = dice.shuffled(word)
        wheel = Wheel(middle, "".join(rim), shortest)
        round_and_round = f"{wheel.rim * 2} {wheel.rim[::-1] * 2}"
        if version > 1 and (not is_fit(word) or unfit_spans(round_and_round)):
            continue
        telling = (*RUDE, *(word[at : at + 4] for at in range(LETTERS - 3)))
        if len(wheel.words) in _WORDS[shortest] and not any(
            one in round_and_round for one in telling
        ):
            return wheel
