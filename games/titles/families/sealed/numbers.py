"""Numbers as people type them, read and written exactly."""

import re
from decimal import Decimal
from fractions import Fraction

from games.lists.units import SCALES

_SMALL = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen"),
    *("eighteen", "nineteen"),
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_WORDS = {
    **{word: value for value, word in enumerate(_SMALL)},
    **{word: 10 * value for value, word in enumerate(_TENS, 2)},
    "nought": 0,
    "none": 0,
}
_LONGEST = 80

_GROUPED = re.compile(
    r"(?P<whole>[1-9][0-9]{0,2}(?P<gap>[ ,.'’])(?:[0-9]{2,3}(?P=gap))*[0-9]{3})"
    r"(?:(?!(?P=gap))[.,](?P<part>[0-9]+))?"
)
_PLAIN = re.compile(r"(?P<whole>[0-9]*)(?:[.,](?P<part>[0-9]+))?")


def read_number(text: str) -> Fraction | None:
    """Reads 10,080 and 10 080, 2.54 and 2,54, "forty-two" and "1.5 million". Otherwise None.

    A lone comma before three digits separates thousands. A lone full stop is a decimal point.
    """
    text = " ".join(text.lower().split()).rstrip(".")
    if len(text) > _LONGEST:
        return None
    unsigned = re.sub(r"^(?:[-+] ?|minus )", "", text)
    value = _in_digits(unsigned)
    if value is None:
        value = _in_words([word for word in re.split("[ -]", unsigned) if word != "and"])
    negative = unsigned != text and not text.startswith("+")
    return -value if value and negative else value


def write_number(value: Fraction, grouped: bool = False) -> str:
    """Any sum or difference of numbers that were read, with every digit."""
    places = 0
    while (value * 10**places).denominator > 1:
        places += 1
    exact = Decimal(f"{value * 10**places}e-{places}")
    return format(exact, ",f" if grouped else "f")


def _in_digits(text: str) -> Fraction | None:
    found = _GROUPED.fullmatch(text)
    if found is None or (found["gap"] == "." and text.count(".") == 1 and not found["part"]):
        found = _PLAIN.fullmatch(text)
    if found is None or not text:
        return None
    whole = re.sub("[^0-9]", "", found["whole"])
    return Fraction(f"{whole or 0}.{found['part'] or 0}")


def _in_words(words: list[str]) -> Fraction | None:
    for name, scale in SCALES.items():
        if words.count(name) == 1:
            at = words.index(name)
            many = Fraction(1) if words[:at] in ([], ["a"]) else _in_words(words[:at])
            rest = _in_words(words[at + 1 :]) if words[at + 1 :] else Fraction(0)
            if many is None or rest is None or rest >= scale:
                return None
            return many * scale + rest
    match words:
        case [word]:
            return Fraction(_WORDS[word]) if word in _WORDS else _in_digits(word)
        case [tens, units] if tens in _TENS and units in _SMALL[1:10]:
            return Fraction(_WORDS[tens] + _WORDS[units])
    return None
