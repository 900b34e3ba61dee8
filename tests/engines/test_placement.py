"""The placement search on its own, with dominoes and with bent pieces of three squares."""

from functools import cache
from itertools import count

import pytest

from games.engines.placement import Layout, OutOfBudget, Solver
from games.engines.placement_mirror import half_turn_centre, without_mirrored
from games.engines.placement_play import Limits, Reach, best_move, choose
from games.engines.protocol import Budget, Level
from games.rules.chance import Chance

DOMINOES = [[(0, 0), (0, 1)], [(0, 0), (1, 0)]]
SQUARE = [(0, 0), (0, 1), (1, 0), (1, 1)]
BENT = [[square for square in SQUARE if square != missing] for missing in SQUARE]

REACH = Reach(ending=20, horizon=100)
NO_LIMITS = Limits.starting_now(Budget())


def drawn(picture, shapes=DOMINOES):
    """The layout and height of a board drawn as columns, with a dot for each empty square."""
    columns = picture.split()
    rows = len(columns[0])
    empty = [
        (x, y) for x, column in enumerate(columns) for y, mark in enumerate(column) if mark == "."
    ]
    pieces = [[(x + right, y + up) for right, up in shape] for x, y in empty for shape in shapes]
    fitting = [piece for piece in pieces if set(piece) <= set(empty)]
    return Layout.of([sum(1 << (x * rows + y) for x, y in piece) for piece in fitting]), rows


def scattered(seed, shapes):
    """A 4x4 board with holes. Every other one has them in half-turn pairs."""
    chance = Chance(str(seed))
    marks = "".join(chance.pick("...#", square) for square in range(16))
    if seed % 2:
        marks = marks[:8] + marks[7::-1]
    return drawn(" ".join(marks[start : start + 4] for start in range(0, 16, 4)), shapes)


@cache
def slow_value(pieces):
    reached = {slow_value(after(pieces, piece)) for piece in pieces}
    return next(value for value in count() if value not in reached)


def after(pieces, played):
    return tuple(piece for piece in pieces if not piece & played)


def test_a_strip_of_dominoes_has_the_values_of_dawsons_kayles():
    strips = [drawn("." * length)[0] for length in range(1, 17)]
    values = [Solver(strip).value(strip.whole) for strip in strips]
    assert values == [0, 1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2, 4, 0, 5]


@pytest.mark.parametrize("shapes", [DOMINOES, BENT])
@pytest.mark.parametrize("cache_bytes", [4_000, 1_000_000])
def test_values_match_a_slow_search_however_small_the_cache(shapes, cache_bytes):
    for seed in range(40):
        layout, _ = scattered(seed, shapes)
        solver = Solver(layout, cache_bytes=cache_bytes)
        assert solver.is_lost(layout.whole) == (slow_value(layout.pieces) == 0)
        assert solver.value(layout.whole) == slow_value(layout.pieces)


def test_a_small_cache_forgets():
    layout, _ = drawn(".... .... ....")
    roomy, cramped = Solver(layout), Solver(layout, cache_bytes=4_000)
    assert roomy.value(layout.whole) == cramped.value(layout.whole)
    assert cramped.nodes > roomy.nodes


def test_regions_leave_out_squares_that_nothing_reaches():
    layout, _ = drawn("...#.#..")
    assert [layout.squares(region) for region in layout.regions(layout.whole)] == [
        [6, 7],
        [0, 1, 2],
    ]


@pytest.mark.parametrize(("limit", "nodes"), [({"nodes": 5}, 5), ({"deadline": 0}, 0)])
def test_a_search_stops_at_its_limit(limit, nodes):
    layout, _ = drawn(".... .... ....")
    solver = Solver(layout, **limit)
    with pytest.raises(OutOfBudget):
        solver.value(layout.whole)
    assert solver.nodes == nodes


@pytest.mark.parametrize(
    ("picture", "shapes", "centre"),
    [
        (".... .... .... ....", DOMINOES, (3, 3)),
        ("... .#. ...", DOMINOES, (2, 2)),
        ("..#. ..## ####", DOMINOES, (1, 1)),
        pytest.param("... ... ...", DOMINOES, None, id="pieces share the middle square"),
        pytest.param("... ...", DOMINOES, None, id="a piece is its own image"),
        pytest.param(".. ..", BENT, None, id="a piece overlaps its image"),
        pytest.param("#... .... .... ....", DOMINOES, None, id="a hole has no image"),
    ],
)
def test_when_a_half_turn_answers_every_move(picture, shapes, centre):
    layout, rows = drawn(picture, shapes)
    assert half_turn_centre(layout, rows, layout.whole) == centre


@pytest.mark.parametrize(
    ("picture", "regions_left"),
    [
        pytest.param("...#... .#####.", 0, id="flipped"),
        pytest.param("...#. ####. ####.", 0, id="turned"),
        pytest.param("..#..#..", 1, id="three alike"),
        pytest.param("....#... ######.#", 2, id="as many pieces, in another shape"),
    ],
)
def test_twin_regions_cancel(picture, regions_left):
    layout, rows = drawn(picture)
    assert len(without_mirrored(layout, rows, layout.whole)) == regions_left


@pytest.mark.parametrize("shapes", [DOMINOES, BENT])
def test_the_best_move_achieves_its_result(shapes):
    for seed in range(150):
        layout, rows = scattered(seed, shapes)
        if not layout.pieces:
            continue
        verdict = best_move(layout, rows, REACH, Chance(str(seed)), NO_LIMITS)
        assert verdict.result == ("win" if slow_value(layout.pieces) else "loss")
        if verdict.result == "win":
            assert slow_value(after(layout.pieces, layout.pieces[verdict.move])) == 0


def test_nothing_is_claimed_beyond_the_horizon():
    layout, rows = drawn("..... ..... .....")
    verdict = best_move(layout, rows, Reach(ending=0, horizon=3), Chance(""), NO_LIMITS)
    assert verdict.result is None


def test_in_an_ending_steady_wins_and_gentle_mostly_slips():
    layout, rows = drawn("....")
    middle = 1

    def wins(level):
        chances = (Chance(str(seed)) for seed in range(100))
        moves = [choose(layout, rows, REACH, level, chance, NO_LIMITS) for chance in chances]
        return moves.count(middle)

    assert wins(Level.STEADY) == 100
    assert 0 < wins(Level.GENTLE) < 20
