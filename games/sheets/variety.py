"""Keeps a picture from coming twice in a set or a book, while others remain."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

from games.sheets.recipe import Recipe

_MOST_LOOKED_AT = 3000
"""Pictures, for one sheet. An answer key's code depends on this."""


class Variety:
    def __init__(self) -> None:
        self._seen = Counter[str]()
        self._good_enough = Counter[str]()
        """By title: the least that any seed repeated, when that was last looked for in vain."""

    def seed_for(self, recipe: Recipe, seeds: Iterable[str]) -> str:
        """Of endless seeds, the first with only new pictures, or else with the least repeated."""
        seeds, pictures_in = iter(seeds), recipe.kind.makers[recipe.version].pictures
        first = next(seeds)
        if pictures_in is None or not (best := pictures_in(order := recipe.order(first))):
            return first
        chosen, enough = first, self._good_enough[recipe.title_key]
        for seed in islice(seeds, _MOST_LOOKED_AT // len(best)):
            if self._repeats(best) <= enough:
                break
            pictures = pictures_in(replace(order, chance=replace(order.chance, seed=seed)))
            if self._repeats(pictures) < self._repeats(best):
                chosen, best = seed, pictures
        self._good_enough[recipe.title_key] = max(enough, self._repeats(best))
        self._seen.update(best)
        return chosen

    @property
    def has_chosen(self) -> bool:
        return bool(self._seen)

    def _repeats(self, pictures: Iterable[str]) -> int:
        return sum(self._seen[one] for one in pictures)
