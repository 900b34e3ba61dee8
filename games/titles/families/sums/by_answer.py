"""Sums for games in which an answer must name just one thing. Printed codes depend on these."""

from collections.abc import Mapping
from functools import lru_cache

from games.puzzles.dice import Dice
from games.rules import Options
from games.rules.options import Value
from games.titles.families.sums import sums
from games.titles.families.sums.sums import Sum

Ways = tuple[tuple[Sum, ...], ...]
"""The sums that have one answer. In a mixture there is a group for each sign."""


def by_answer(options: Options) -> Mapping[int, Ways]:
    """The smallest answer first."""
    return _by_answer(tuple((one.key, options.get(one.key, one.default)) for one in sums.OPTIONS))


def one_of(ways: Ways, dice: Dice) -> Sum:
    """Each sign is as likely as another, however many sums it has."""
    return dice.pick(dice.pick(ways))


def with_different_answers(options: Options, count: int, dice: Dice) -> list[Sum]:
    """Fewer, if the topic has not that many answers."""
    return [one_of(ways, dice) for ways in dice.shuffled(by_answer(options).values())[:count]]


@lru_cache(maxsize=32)
def _by_answer(options: tuple[tuple[str, Value], ...]) -> Mapping[int, Ways]:
    found: dict[int, dict[int, list[Sum]]] = {}
    for sign, group in enumerate(sums.every_sum(dict(options))):
        for one in group:
            found.setdefault(one.answer, {}).setdefault(sign, []).append(one)
    return {answer: tuple(map(tuple, found[answer].values())) for answer in sorted(found)}
