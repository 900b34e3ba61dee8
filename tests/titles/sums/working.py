"""Works a sum out from how it is written, with none of the code that made it."""

import re
from fractions import Fraction

_SIGNS = {
    "+": lambda one, other: one + other,
    "–": lambda one, other: one - other,
    "×": lambda one, other: one * other,
    "÷": lambda one, other: one / other,
}


def value_of(text):
    if found := re.fullmatch(r"(Half of|Double|(\d+/\d+) of) (\d+)", text):
        share = Fraction(found[2] or {"Half of": "1/2", "Double": "2"}[found[1]])
        return share * int(found[3])
    if found := re.fullmatch(r"(\d+) ?([+–×÷]) ?(\d+)", text):
        return _SIGNS[found[2]](Fraction(found[1]), Fraction(found[3]))
    return Fraction(text)


def worked_out(text):
    """The one whole number, never negative, that goes in its gap."""
    left, _, right = (part.strip() for part in text.partition("="))
    if "?" not in left:
        answer = value_of(left)
    else:
        at_0, at_1 = (value_of(left.replace("?", n)) for n in "01")
        answer = (Fraction(right) - at_0) / (at_1 - at_0)
    assert answer.denominator == 1
    assert answer >= 0
    return int(answer)
