"""The one filter: whether the site may show a word that nobody typed.

Its list is model-written, by asking whether a primary teacher would wince at the word on a handout.
Stored matches and printed codes depend on it. To change it, add a file with the next number, and
a new edition of each game that deals by it.
"""

import codecs
import re
from functools import cache
from pathlib import Path

from games.titles.families.spelling.blocklist import RUDE

_SHORTEST_NOTICED = 4
"""Among other letters. `RUDE` has the shorter ones that matter there."""


@cache
def unfit_words() -> frozenset[str]:
    """On disk they are backwards and in ROT13, so that nobody has to read them."""
    obscured = (Path(__file__).with_name("words") / "1-unfit.txt").read_text("ascii")
    return frozenset((*codecs.decode(obscured[::-1], "rot13").split(), *RUDE))


def is_fit(text: str) -> bool:
    """For a word or a phrase, in any case. A player who types an unfit word may still score."""
    return unfit_words().isdisjoint(re.findall(r"\w+", text.upper()))


def unfit_spans(letters: str) -> list[slice]:
    """Where a line of capitals spells an unfit word by accident, reading forwards."""
    unfit = unfit_words()
    return [
        slice(start, stop)
        for start in range(len(letters))
        for stop in range(start + _SHORTEST_NOTICED, len(letters) + 1)
        if letters[start:stop] in unfit
    ]
