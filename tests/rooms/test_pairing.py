import random
from collections import Counter
from itertools import combinations

import pytest

from games.rooms.pairing import History, as_they_come, by_the_circle, next_round
from games.rooms.scoring import points_for

SIZES = [
    pytest.param(size, marks=[pytest.mark.slow] * (size not in (2, 3, 4, 5, 8, 13)))
    for size in range(2, 41)
]


def as_games(pairs, bye):
    return [*pairs, *[(bye,)] * (bye is not None)]


def pairings_of(people):
    if not people:
        yield []
    for other in people[1:]:
        rest = [one for one in people[1:] if one != other]
        yield from ([(people[0], other), *more] for more in pairings_of(rest))


@pytest.mark.parametrize("size", SIZES)
def test_in_a_round_robin_everyone_meets_once_and_shares_the_starts(size):
    people, games = list(range(size)), []
    for number in range(size - 1 + size % 2):
        pairs, bye = next_round(people, History.of(games), None, by_the_circle(people, number))
        games += as_games(pairs, bye)
    history = History.of(games)
    assert history.met == Counter(map(frozenset, combinations(people, 2)))
    assert {history.byes[one] for one in people} == {size % 2}
    assert max(map(abs, history.lean.values())) <= 1


@pytest.mark.parametrize("size", SIZES)
def test_swiss_rounds_stay_fair_as_people_come_and_go(size):
    rng, people, games, points = random.Random(size), list(range(size)), [], Counter()
    for number in range(5):
        history = History.of(games)
        pairs, bye = next_round(people, history, points)
        assert sorted(one for game in as_games(pairs, bye) for one in game) == sorted(people)
        if bye is not None:
            assert history.byes[bye] == min(history.byes[one] for one in people)
        repeats = sum(history.met[frozenset(pair)] for pair in pairs)
        if len(people) > 10:
            assert repeats == 0
        else:
            assert repeats == min(
                sum(history.met[frozenset(pair)] for pair in other)
                for other in pairings_of([one for one in people if one != bye])
            )
        assert all(history.lean[first] <= history.lean[second] for first, second in pairs)
        games += as_games(pairs, bye)
        points.update({rng.choice(pair): 3 for pair in pairs})
        if len(people) > 2 and rng.random() < 0.5:
            people.remove(rng.choice(people))
        if len(people) < 40 and rng.random() < 0.5:
            people.append(100 + number)
    assert max(map(abs, History.of(games).lean.values())) <= 3


def test_in_swiss_rounds_winners_meet_winners():
    first, _ = next_round(range(8), History())
    winners = {one for one, _ in first}
    second, _ = next_round(range(8), History.of(first), dict.fromkeys(winners, 3))
    assert all((one in winners) == (other in winners) for one, other in second)


def test_two_who_have_just_met_wait_for_someone_new_if_there_is_anyone():
    history = History.of([(1, 2), (3, 4)])
    assert as_they_come([1, 2], [3, 4], history) == []
    assert as_they_come([1, 2, 3, 4], [], history) == [(1, 3), (2, 4)]
    assert as_they_come([1, 2], [], history) == [(2, 1)]


@pytest.mark.parametrize("size", range(2, 41))
def test_pairing_as_they_come_never_leaves_everyone_idle(size):
    rng, free, playing, games = random.Random(size), list(range(size)), [], []
    for _ in range(2 * size):
        new = as_they_come(free, [one for pair in playing for one in pair], History.of(games))
        free = [one for one in free if not any(one in pair for pair in new)]
        playing, games = playing + new, games + new
        free += playing.pop(rng.randrange(len(playing)))
    assert size < 12 or max(History.of(games).met.values()) == 1


@pytest.mark.parametrize(
    ("ranks", "points"),
    [
        ([1, 2], [3, 1]),
        ([1, 1], [2, 2]),
        ([2, 1, 3], [2, 3, 1]),
        ([1, 1, 3, 4], [3, 3, 2, 1]),
        ([1, 2, 2, 2], [3, 1, 1, 1]),
    ],
)
def test_the_rule_for_points(ranks, points):
    assert points_for(ranks) == points
