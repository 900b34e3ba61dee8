"""The dots on a Sprouts sheet, and that the drawn example keeps to the rules."""

import math
from itertools import combinations, pairwise

import pytest

from games.rules.chance import Chance
from games.titles.blocks import Order
from games.titles.sprouts.example import LEFT, MOVES, RIGHT, curve, lives
from games.titles.sprouts.sheet import scatter
from games.titles.sprouts.title import SPROUTS


def side(start, end, point):
    return (end[0] - start[0]) * (point[1] - start[1]) - (end[1] - start[1]) * (point[0] - start[0])


def cross(one, other):
    return all(side(*a, b[0]) * side(*a, b[1]) < 0 for a, b in ((one, other), (other, one)))


def is_inside(point, ring):
    ray = (point, (-1, -0.123))
    return sum(cross(ray, piece) for piece in pairwise([*ring, ring[0]])) % 2 == 1


@pytest.mark.parametrize("count", range(2, 7))
def test_dots_are_a_fifth_of_the_frame_from_each_other_and_from_its_edge(count):
    for seed in range(50):
        dots = scatter(count, Chance(str(seed)))
        assert len(dots) == count
        assert min(math.dist(*pair) for pair in combinations(dots, 2)) >= 20
        assert all(20 <= along <= 80 for dot in dots for along in dot)


def test_each_game_on_a_sheet_has_dots_of_its_own():
    sheet = SPROUTS.sheets[0].makers[1](Order(SPROUTS.settle({}), Chance("1"), boards=6))
    assert len(set(sheet.blocks[0].pictures)) == 6


def test_each_move_joins_dots_that_have_room():
    for played, move in enumerate(MOVES):
        assert {move.points[0], move.points[-1]} <= set(lives(MOVES[:played]))
        after = lives(MOVES[: played + 1])
        assert min(after.values()) >= 0
        assert sum(after.values()) == 5 - played


def test_no_line_crosses_another_or_passes_near_a_dot():
    pieces = [piece for move in MOVES for piece in pairwise(curve(move.points))]
    assert not any(cross(*pair) for pair in combinations(pieces, 2))
    for move in MOVES:
        others = set(lives(MOVES)) - set(move.points)
        assert all(math.dist(dot, at) > 0.8 for dot in others for at in curve(move.points))


def test_the_example_ends_with_a_ring_between_its_last_two_lives():
    first, second, third, fourth = MOVES
    assert {dot: n for dot, n in lives(MOVES).items() if n} == {second.dot: 1, fourth.dot: 1}
    joining = curve(first.points)
    ring = [*joining[: joining.index(first.dot)], *reversed(curve(third.points))]
    assert ring[0] == ring[-1] == LEFT
    assert is_inside(fourth.dot, ring)
    assert not is_inside(second.dot, ring)
    assert not is_inside(RIGHT, ring)


def test_a_guide_can_show_every_stage():
    stages = [SPROUTS.blank(SPROUTS.settle({"example": n})) for n in range(len(MOVES) + 1)]
    assert len(set(stages)) == len(stages)
    assert stages[-1] == SPROUTS.card_picture({})
