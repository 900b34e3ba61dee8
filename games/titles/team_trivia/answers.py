"""A list's answer: " / " separates those that are all right, and brackets hold optional words."""

import re
from collections.abc import Sequence
from itertools import product
from string import ascii_uppercase

from games.lists.entries import EITHER

LEAD_IN = re.compile(r"^(?:(?:it is|it['’]?s|in|on|at|with|from|its|their|your|our|my) )+")

_LATER_CHOICE = re.compile(rf"{EITHER}((?:An? |The )?)")
_MOST_BRACKETS = 4
_BRACKETS = re.compile(r"\([^()]*\)")
_OPTIONAL_WORDS = re.compile(r"(?<!\S)\(((?:[^\W\d]|[ .'’-])+)\)(?!\S)")


def spoken(answer: str, choices: Sequence[str] = ()) -> str:
    """As a leader would read it out."""
    if choices:
        return " or ".join(
            f"{one}: {choices[ord(one) - 65]}" for one in right_letters(answer, choices)
        )
    return _LATER_CHOICE.sub(lambda found: f" or {found[1].lower()}", answer)


def plainly(answer: str) -> str:
    """The first that is right, in full: "(The) Ouse / River Ouse" is The Ouse."""
    first = answer.partition(EITHER)[0]
    return first if _BRACKETS.fullmatch(first) else _OPTIONAL_WORDS.sub(r"\1", first)


def accepted(answer: str) -> list[str]:
    choices = [answer, *answer.split(EITHER)]
    shortened = [_BRACKETS.sub(" ", choice).strip() for choice in choices]
    return [choice for choice in (*choices, *shortened) if choice]


def right_letters(answer: str, choices: Sequence[str]) -> list[str]:
    right = [answer] if answer in choices else answer.split(EITHER)
    return [
        letter for letter, choice in zip(ascii_uppercase, choices, strict=False) if choice in right
    ]


def with_each_bracket(answer: str) -> str:
    """Every way of keeping some brackets' words: "(Sir) (Isaac) Newton" may be Isaac Newton."""
    forms = [answer]
    for choice in answer.split(EITHER):
        parts = re.split(f"({_BRACKETS.pattern})", choice)
        if 1 < len(parts) // 2 <= _MOST_BRACKETS:
            ways = ((part, "") if at % 2 else (part,) for at, part in enumerate(parts))
            forms += (" ".join("".join(way).split()) for way in product(*ways))
    return EITHER.join(dict.fromkeys(filter(None, forms)))
