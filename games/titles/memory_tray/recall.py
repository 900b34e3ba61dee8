"""Finds the objects in what a player typed, with or without commas, and however it is spelt."""

import re
from functools import cache, lru_cache

from games.titles.families.sealed.matching import alike, plain_words
from games.titles.memory_tray.objects import objects_of

_LONGEST_NAME = 3
"""In words."""


def _sound(text: str) -> str:
    """Equal for the ways that a young child spells a short word: sock and sok, bell and bel."""
    letters = "".join(plain_words(text)).replace("k", "c")
    return re.sub(r"(.)\1+", r"\1", letters)


@cache
def _by_name(edition: int) -> dict[str, str]:
    things = objects_of(edition).values()
    return {name: thing.name for thing in things for name in (thing.name, *thing.also)}


@cache
def _by_sound(edition: int) -> dict[str, str]:
    return {_sound(name): thing for name, thing in _by_name(edition).items()}


def objects_in(text: str, edition: int) -> list[str]:
    """Each once, in the order given. It knows nothing of the tray, so it can give nothing away."""
    found = []
    for part in re.split("[,;]", text):
        words = plain_words(part)
        while words:
            thing, length = _first_object(words, edition)
            found.append(thing)
            words = words[length:]
    return [thing for thing in dict.fromkeys(found) if thing]


def _first_object(words: list[str], edition: int) -> tuple[str, int]:
    """What these words begin with, if anything, and how many of them that uses.

    Short and exact readings come first, or "eye glasses" would be one object and not two.
    """
    phrases = [" ".join(words[:length]) for length in range(1, min(len(words), _LONGEST_NAME) + 1)]
    for read in (_named, _nearly_named):
        for length, phrase in enumerate(phrases, 1):
            if thing := read(phrase, edition):
                return thing, length
    return "", 1


def _named(phrase: str, edition: int) -> str:
    return _by_sound(edition).get(_sound(phrase), "")


@lru_cache(maxsize=4096)
def _nearly_named(phrase: str, edition: int) -> str:
    """Remembered, since a match marks every answer again each time that it is replayed."""
    near = (
        thing
        for name, thing in _by_name(edition).items()
        if name[0].lower() == phrase[0] and alike(phrase, name)
    )
    return next(near, "")
