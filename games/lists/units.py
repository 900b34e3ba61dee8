"""An amount as people write it: a number, perhaps "million", and perhaps a unit."""

import re
from typing import NamedTuple

SCALES = {"trillion": 10**12, "billion": 10**9, "million": 10**6, "thousand": 1000, "hundred": 100}

_SPELLINGS = (
    "km kms kilometre kilometer",
    "m metre meter",
    "cm centimetre centimeter",
    "mm millimetre millimeter",
    "mi mile",
    "yd yard",
    "ft foot feet",
    "in inch inches",
    "kg kgs kilo kilogram kilogramme",
    "g gram gramme",
    "t tonne ton",
    "lb lbs pound £ gbp",
    "oz ounce",
    "l litre liter",
    "ml millilitre milliliter",
    "s sec second",
    "min minute",
    "h hr hour",
    "day",
    "week",
    "month",
    "yr year",
    "°c c celsius centigrade",
    "°f f fahrenheit",
    "° deg degree",
    "% percent pc",
    "$ dollar usd",
    "€ euro eur",
    "km/h kph kmh",
    "mph",
)
_UNITS = {word: line.split()[0] for line in _SPELLINGS for word in line.split()}
_SHORT_SCALES = {"k": "thousand", "mn": "million", "mil": "million", "bn": "billion"}
_NARROW = {0x2212: "-", **{0xFF00 + at: chr(0x20 + at) for at in range(1, 0x5F)}}
"""A true minus, and the full-width characters of East Asian keyboards."""

_AMOUNT = re.compile(
    rf"(?P<sign>[-+]?) ?(?P<before>[£$€]?) ?(?P<number>[-+]?[0-9.,'’ ]*[0-9](?:e[-+]?[0-9]+)?) ?"
    rf"(?:(?P<scale>{'|'.join([*SCALES, *_SHORT_SCALES])})s?\b ?)?"
    r"(?P<after>(?:[^\W\d²³]|[%°£$€]).*)?",
    re.IGNORECASE,
)


class Amount(NamedTuple):
    number: str
    """As it was written."""

    scale: int
    unit: str


def amount_in(text: str) -> Amount | None:
    found = _AMOUNT.fullmatch(text.translate(_NARROW))
    if found is None or (found["before"] and found["after"]):
        return None
    scale, unit = (found["scale"] or "").lower(), found["before"] or found["after"] or ""
    if re.search("[0-9]", unit[:-1]) or set(unit.lower().split()) & {*SCALES, "or", "to", "and"}:
        return None
    return Amount(
        found["sign"] + found["number"], SCALES.get(_SHORT_SCALES.get(scale, scale), 1), unit
    )


def known_unit(unit: str) -> str | None:
    """One name for all the ways of writing a common unit."""
    word = re.sub(r"^(?:degrees? |deg )(?=[cf])|[ .]", "", unit.casefold().replace("º", "°"))
    return _UNITS.get(word) or (_UNITS.get(word.removesuffix("s")) if len(word) > 2 else None)


def same_unit(one: str, other: str) -> bool:
    """ "Degrees" will do for either scale."""
    ours, theirs = (known_unit(unit) or unit.casefold().removesuffix("s") for unit in (one, other))
    return ours == theirs or ("°" in (ours, theirs) and ours[0] == theirs[0])
