"""Who plays whom. People are numbered from 1."""

from collections import Counter
from dataclasses import dataclass

THE_LEADER = 0
"""Plays the last person who is a game short, if there is no one else to."""

Pair = tuple[int, int]
"""Whoever starts comes first."""


@dataclass(frozen=True)
class Round:
    pairs: tuple[Pair, ...]
    resting: int | None = None


@dataclass(frozen=True)
class Rota:
    rounds: tuple[Round, ...]

    catch_up: tuple[Pair, ...]
    """A game for each person who rested more than the others, so that all play equally often."""


def rota(people: int, rounds: int) -> Rota:
    """Nobody meets twice until everyone has met, and each starts half their games, within one."""
    tables = [_round(people, number) for number in range(rounds)]
    rests = Counter(resting for _, resting in tables)
    fewest = min(rests[person] for person in range(1, people + 1))
    short = [person for person in range(1, people + 1) if rests[person] > fewest]
    extra = list(zip(short[::2], [*short[1::2], THE_LEADER], strict=False))
    turned = iter(_with_fair_starts([*(pair for pairs, _ in tables for pair in pairs), *extra]))
    return Rota(
        tuple(Round(tuple(next(turned) for _ in pairs), resting) for pairs, resting in tables),
        tuple(turned),
    )


def _round(people: int, number: int) -> tuple[list[Pair], int | None]:
    """The circle method: an odd number of people turn round a circle and play across it."""
    circle = people if people % 2 else people - 1
    places = [(number + step) % circle + 1 for step in range(circle)]
    pairs = [(places[step], places[-step]) for step in range(1, circle // 2 + 1)]
    return (pairs, places[0]) if people % 2 else ([(places[0], people), *pairs], None)


def _with_fair_starts(pairs: list[Pair]) -> list[Pair]:
    """Walk from game to game. Each person who is reached starts the next game on the walk."""
    turned = list(pairs)
    open_games: dict[int, list[int]] = {}
    for index, pair in enumerate(pairs):
        for person in pair:
            open_games.setdefault(person, []).append(index)
    while waiting := [person for person, games in open_games.items() if games]:
        # A walk from someone with an odd number left ends at another such, and evens out both.
        person = next((one for one in waiting if len(open_games[one]) % 2), waiting[0])
        while open_games[person]:
            index = open_games[person].pop()
            other = sum(pairs[index]) - person
            open_games[other].remove(index)
            turned[index], person = (person, other), other
    return turned
