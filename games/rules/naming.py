"""Telling apart things that would have the same name."""

from collections.abc import Iterable
from itertools import chain, count


def unused(stem: str, taken: Iterable[str], joiner: str = "-") -> str:
    """The stem, or else with the lowest number that makes it new. Capitals make no difference."""
    folded = {name.casefold() for name in taken}
    candidates = chain([stem], (f"{stem}{joiner}{number}" for number in count(2)))
    return next(one for one in candidates if one.casefold() not in folded)
