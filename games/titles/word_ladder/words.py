"""The words that are set, and their neighbours. Stored matches and printed codes depend on it."""

from collections import defaultdict
from collections.abc import Container, KeysView
from functools import cache

from games.titles.families.spelling import dictionary
from games.titles.families.spelling.fitness import is_fit

_ODD = (
    "AMP CAM CON DOE DON GIN GOD HES HUH ION KEN MOD NAY PER PRO SIC SIN SOD THY UGH UPS WEE "
    "BAUD BOMB BUST CANT CHAR COKE CULT DOLE DUFF ERGO LAIN LEST ONUS OPUS ORAL POPE REND SECT "
    "SINE THEE THOU TIRE TOME UNTO VEND WIVE WONT "
    "CHARS CRASS EATER FLIED HIDED LAGER LEACH LOVER PAYED PENDS RENDS ROMAN TAKER VENDS WAKED"
)
"""The dictionary calls these everyday, but they would not suit a class. Model-written."""

_IRREGULAR = (
    "ARE ATE DID DUG FED GOT HAD HAS HID LED LIT MEN MET RAN SAT WAS WON "
    "AXES BEEN BENT BLEW BORN BRED CAME DONE DREW FEET FELL FELT FLEW GAVE GOES GONE GREW HELD "
    "HUNG KEPT KNEW LAID LENT LOST MADE MICE PAID RANG RODE SAID SANG SANK SEEN SENT SLID SOLD "
    "SPED SUNG SUNK SWAM SWUM TOLD TOOK TORE TORN WENT WERE WOKE WORE WORN "
    "AROSE BLOWN BROKE CHOSE DEALT DRAWN DROVE EATEN FEWER FINER FLOWN FOUND GIVEN GROWN HEARD "
    "LATER LYING MEANT NEWER RISEN SHONE SHOOK SHOWN SLEPT SPOKE STOLE STUCK SWEPT SWORE SWORN "
    "TAKEN WOKEN WOMEN WORSE WORST WROTE"
)
"""Inflections that `is_inflected` cannot see. Model-written."""


def changes(word: str, other: str) -> list[int]:
    """The places in which two words of one length differ."""
    return [at for at, (one, two) in enumerate(zip(word, other, strict=True)) if one != two]


@cache
def familiar(letters: int) -> frozenset[str]:
    """The words that a set ladder is made of."""
    everyday = frozenset(word for word in dictionary.everyday() if len(word) == letters)
    return everyday.difference(_ODD.split())


@cache
def ends(letters: int) -> tuple[str, ...]:
    """The words that it can start or finish with."""
    regular = sorted(familiar(letters).difference(_IRREGULAR.split()))
    return tuple(word for word in regular if not dictionary.is_inflected(word))


def _patterns(word: str) -> list[str]:
    return [f"{word[:at]}_{word[at + 1 :]}" for at in range(len(word))]


@cache
def _neighbours(letters: int) -> dict[str, tuple[str, ...]]:
    words = [word for word in dictionary.common() if len(word) == letters]
    fitting = defaultdict(list)
    for word in words:
        for pattern in _patterns(word):
            fitting[pattern].append(word)
    return {
        word: tuple(one for pattern in _patterns(word) for one in fitting[pattern] if one != word)
        for word in words
    }


def common(letters: int) -> KeysView[str]:
    return _neighbours(letters).keys()


@cache
def fit(letters: int) -> frozenset[str]:
    """The common words that may be shown."""
    return frozenset(filter(is_fit, common(letters)))


def beside(word: str) -> tuple[str, ...]:
    """The common words that are one step from a word, which may itself be rare."""
    index = _neighbours(len(word))
    if word in index:
        return index[word]
    return tuple(one for one in index if len(changes(word, one)) == 1)


def steps_from(origin: str, through: Container[str], most: int = 99) -> dict[str, int]:
    """The fewest steps to each word that can be reached, the nearest first."""
    index = _neighbours(len(origin))
    steps, queue = {origin: 0}, [origin]
    for word in queue:
        if steps[word] == most:
            break
        for one in index[word]:
            if one not in steps and one in through:
                steps[one] = steps[word] + 1
                queue.append(one)
    return steps
