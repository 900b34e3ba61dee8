"""What each use promises, for every picture that has it."""

import math
from itertools import combinations

import pytest

from games.drawing import curves, paths
from games.drawing.paths import Box
from games.pictures import dots, library, masks, regions, shapes
from games.pictures.library import Use
from tools.pictures.line_solver import unsettled

_BOX = Box(0, 0, 500, 500)


def _keys(use):
    return [one.key for one in library.subjects(use)]


@pytest.mark.slow
def test_regions_take_few_crayons_and_have_room_for_a_number():
    for key in _keys(Use.REGIONS):
        found = regions.colouring(key, _BOX)
        assert 2 <= len(found.crayons) <= 8, key
        for region in found.regions:
            assert region.room >= 13, key
            assert [one for one in found.regions if one.holds(region.label_at)] == [region], key
            rim = (paths.around(region.label_at, region.room * 0.75, n / 4) for n in range(4))
            assert all(map(region.holds, rim)), key


@pytest.mark.parametrize(
    ("ring", "fewest", "most", "gap"),
    [("easy", 10, 20, 44), ("medium", 25, 45, 27), ("hard", 60, 100, 17)],
)
@pytest.mark.slow
def test_dots_are_never_bunched(ring, fewest, most, gap):
    for key in _keys(dots.USES[ring]):
        found = dots.dot_to_dot(key, _BOX, ring).dots
        assert fewest <= len(found) <= most, key
        assert min(math.dist(*pair) for pair in combinations(found, 2)) >= gap, key


def test_the_line_solver_knows_when_clues_have_two_answers():
    assert len(unsettled(["#.", ".#"])) == 4
    assert unsettled(["##", ".#"]) == []


@pytest.mark.slow
@pytest.mark.parametrize("size", [10, 15, 20])
def test_nonograms_are_solved_line_by_line(size):
    bitmaps = {key: masks.nonogram(key, size) for key in _keys(Use(f"nonogram-{size}"))}
    assert len(set(bitmaps.values())) == len(bitmaps)
    for key, rows in bitmaps.items():
        assert [len(row) for row in rows] == [size] * size, key
        assert unsettled(rows) == [], key


@pytest.mark.slow
@pytest.mark.parametrize("across", [14, 30])
def test_a_maze_has_room_for_passages(across):
    for key in _keys(Use.MAZE):
        rows = masks.maze_mask(key, across)
        assert "".join(rows).count("#") > across**2 / 4, key


def test_like_shadows_are_known_to_be_alike():
    assert masks.likeness("cat", "black-cat") > masks.TOO_ALIKE
    assert masks.likeness("beetle", "lady-beetle") > masks.TOO_ALIKE
    assert masks.likeness("giraffe", "umbrella") < masks.TOO_ALIKE


def test_leaving_out_a_part_changes_both_the_lines_and_the_colours():
    for key in _keys(Use.PARTS):
        whole, parts = shapes.art(key, _BOX).work, shapes.parts(key, _BOX)
        assert parts, key
        for part in range(len(parts)):
            less = shapes.art(key, _BOX, without=part).work
            assert less[:3] != whole[:3], key
            assert len(less.colours) < len(whole.colours), key


@pytest.mark.parametrize("key", ["butterfly", "tractor", "elephant"])
def test_halves_meet_in_the_middle(key):
    def reach(half):
        work = shapes.art(key, _BOX, half=half).work
        data = "".join((*work[:3], *(data for _, data in work.colours)))
        across = [x for polygon in curves.polygons(data) for x, _ in polygon]
        return min(across), max(across)

    (left, right), middle = reach(""), 250
    assert reach("left") == pytest.approx((left, middle), abs=1.5)
    assert reach("right") == pytest.approx((middle, right), abs=1.5)
