"""How the first edition marked an answer. It is frozen, so that its matches keep their scores."""

import re
from fractions import Fraction

from games.titles.families.sealed.matching import alike, plain_words
from games.titles.families.sealed.numbers import read_number
from games.titles.team_trivia.answers import LEAD_IN, accepted

_BEFORE_A_UNIT = re.compile(r"[!?°%]|(?<=[0-9])(?=[^\W\d])")
_FRACTIONS = {"half", "quarter", "quarters", "dozen"}


def is_right(question: str, answer: str, given: str) -> bool:
    return any(_matches(question, wanted, given) for wanted in accepted(answer))


def _matches(question: str, wanted: str, given: str) -> bool:
    forms = [given, LEAD_IN.sub("", given.casefold())]
    asked = plain_words(question)
    # "Six sides" may echo the question, unless the question holds the choices themselves.
    if "or" not in asked:
        echoes = set(asked) - set(plain_words(wanted))
        forms.append(" ".join(word for word in forms[-1].split() if not _echoes(word, echoes)))
    number = read_number(wanted)
    if number is not None:
        return any(_leading_number(form) == number for form in forms)
    return any(alike(form, wanted) for form in forms)


def _leading_number(given: str) -> Fraction | None:
    """The number in "6!", "100°C" or "seven dwarves", but not in "6 or 7"."""
    words = _BEFORE_A_UNIT.sub(" ", given.casefold()).split()
    for end in range(len(words), 0, -1):
        if (number := read_number(" ".join(words[:end]))) is not None:
            is_one_number = all(read_number(word) is None for word in words[end:])
            return number if is_one_number and not _FRACTIONS & set(words[end:]) else None
    return None


def _echoes(word: str, echoes: set[str]) -> bool:
    return read_number(word) is None and echoes.issuperset(plain_words(word))
