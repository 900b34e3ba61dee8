"""A row, and what follows from it."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple


class Term(NamedTuple):
    """So many of one picture or shape. JSON writes it as "cow" or "cow 3"."""

    key: str
    many: int = 1

    def __str__(self) -> str:
        return self.key if self.many == 1 else f"{self.key} {self.many}"


class Row(NamedTuple):
    terms: Sequence[Term]
    choices: Sequence[Term]
    answer: Term

    @property
    def is_counted(self) -> bool:
        return any(one.many > 1 for one in self.terms)


def following(terms: Sequence[Term]) -> Term | None:
    """None unless it repeats twice over, or goes up or down in equal steps."""
    for length in range(2, len(terms) // 2 + 1):
        if terms[length:] == terms[:-length]:
            return terms[-length]
    step, *others = {after.many - before.many for before, after in pairwise(terms)}
    if step and not others and len({one.key for one in terms}) == 1:
        return Term(terms[-1].key, terms[-1].many + step)
    return None
