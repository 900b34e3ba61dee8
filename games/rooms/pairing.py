"""Who plays whom. People are any numbers, and a pair's first is the one who starts."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations

Pair = tuple[int, int]

_NOBODY = -1
_A_BYE, _A_REPEAT, _A_POINT_AT_REST, _A_PLACE, _A_LEAN = 10**20, 10**16, 10**12, 10**4, 10**3
"""What each costs a round, where a place is the square of a difference in points."""

_PLANNED_LEAN = 2


@dataclass
class History:
    met: Counter[frozenset[int]] = field(default_factory=Counter)
    byes: Counter[int] = field(default_factory=Counter)

    lean: Counter[int] = field(default_factory=Counter)
    """How many more games each has started than followed in."""

    @classmethod
    def of(cls, games: Iterable[Sequence[int]]) -> "History":
        """Each is a pair, or one person who had a bye."""
        history = cls()
        for first, *others in games:
            for second in others:
                history.met[frozenset((first, second))] += 1
                history.lean.update({first: 1, second: -1})
            history.byes[first] += not others
        return history

    def turned(self, one: int, other: int) -> Pair:
        return (one, other) if self.lean[one] <= self.lean[other] else (other, one)


def next_round(
    people: Sequence[int],
    history: History,
    points: Mapping[int, int] | None = None,
    preferred: Iterable[Pair] = (),
) -> tuple[list[Pair], int | None]:
    """The pairs, and the odd one out. With `points`, people meet those who have done as well.

    Nobody has a second bye before all have had one, and then as few as possible meet again. Of
    those who could then take the bye, it goes to the one with the fewest points.
    """
    # Imported here, since it takes longer to load than the rest of a room's pages together.
    import networkx

    score, wanted = points or {}, {frozenset(pair): pair for pair in preferred}

    def cost(one: int, other: int) -> int:
        pair = frozenset((one, other))
        unplanned = _A_PLACE * bool(wanted and pair not in wanted)
        if other == _NOBODY:
            return _A_BYE * history.byes[one] + _A_POINT_AT_REST * score.get(one, 0) + unplanned
        apart = (score.get(one, 0) - score.get(other, 0)) ** 2
        clash = max(0, history.lean[one] * history.lean[other])
        lopsided = _A_PLACE * 100 * (clash > 1) * (not wanted)
        return (
            _A_REPEAT * history.met[pair]
            + _A_PLACE * apart
            + _A_LEAN * clash
            + lopsided
            + unplanned
        )

    everyone = [*people, *[_NOBODY] * (len(people) % 2)]
    graph: networkx.Graph[int] = networkx.Graph()
    graph.add_weighted_edges_from((*pair, cost(*pair)) for pair in combinations(everyone, 2))
    found = sorted(sorted(pair, key=everyone.index) for pair in networkx.min_weight_matching(graph))
    bye = next((one for one, other in found if other == _NOBODY), None)

    def turned(one: int, other: int) -> Pair:
        # A plan shares out the starts, unless comings and goings have upset it.
        planned = wanted.get(frozenset((one, other)))
        if planned and abs(history.lean[one] - history.lean[other]) <= _PLANNED_LEAN:
            return planned
        return history.turned(one, other)

    return [turned(*pair) for pair in found if pair[0] != bye], bye


def by_the_circle(people: Sequence[int], number: int) -> list[Pair]:
    """A round robin's pairs in this round, from 0, so that each starts every other game."""
    *circle, hub = [*people, *[_NOBODY] * (len(people) % 2)]
    turned = [circle[(number + step) % len(circle)] for step in range(len(circle))]
    across = ((turned[n], turned[-n]) for n in range(1, len(circle) // 2 + 1))
    pairs = [(hub, turned[0]) if number % 2 else (turned[0], hub), *across]
    return [(other, one) if n % 2 else (one, other) for n, (one, other) in enumerate(pairs)]


def as_they_come(free: Sequence[int], busy: Sequence[int], history: History) -> list[Pair]:
    """Those who have waited longest are first in `free`. They wait on for someone new, if any."""

    def met(one: int, other: int) -> int:
        return history.met[frozenset((one, other))]

    def is_due(one: int, other: int) -> bool:
        return all(met(one, other) <= met(one, playing) for playing in busy)

    pairs, waiting = [], list(free)
    while waiting[1:]:
        one = waiting.pop(0)
        other = min(waiting, key=lambda other: met(one, other))
        if is_due(one, other) or is_due(other, one):
            waiting.remove(other)
            pairs.append(history.turned(one, other))
    return pairs
