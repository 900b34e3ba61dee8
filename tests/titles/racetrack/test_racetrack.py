"""Racetrack's geometry, tracks, rules and computer player."""

from dataclasses import replace
from fractions import Fraction
from itertools import combinations_with_replacement, pairwise, product

import pytest
from django.test import Client

from games.drawing.picture import Scene
from games.engines.protocol import Budget, Level
from games.play.state import store
from games.rules import Refusal
from games.rules.chance import Chance
from games.rules.protocol import Printed
from games.titles.blocks import Order
from games.titles.racetrack.diagram import diagram, empty
from games.titles.racetrack.engine import ENGINE
from games.titles.racetrack.geometry import touch
from games.titles.racetrack.rules import CHANGES, MOST_TURNS, Car, drive
from games.titles.racetrack.title import RACETRACK
from games.titles.racetrack.track import LANES, REACH, SIDES, built, drawn, finishes, steps_to_go
from tests.pages import Table, words

NAMES = {1: "Ada", 2: "Ben"}
POINTS = list(product(range(-REACH, REACH + 1), repeat=2))


def game(moves="", seats=1, seed=""):
    return RACETRACK.play.start({}, seats, seed).play_all(moves.split())


def placed(*cars):
    start = game(seats=len(cars))
    cars = tuple(Car((at,), step) for at, step in cars)
    return replace(start, state=replace(start.state, cars=cars))


def lies_on(point, a, b):
    (x, y), (ax, ay), (bx, by) = point, a, b
    in_line = (x - ax) * (by - ay) == (y - ay) * (bx - ax)
    return in_line and min(ax, bx) <= x <= max(ax, bx) and min(ay, by) <= y <= max(ay, by)


def slow_touch(a, b, c, d):
    """Finds the one point where the lines could cross, in fractions, and looks at it."""
    (ux, uy), (vx, vy) = (b[0] - a[0], b[1] - a[1]), (d[0] - c[0], d[1] - c[1])
    suspects = [a, b, c, d]
    if slant := ux * vy - uy * vx:
        along = Fraction((c[0] - a[0]) * vy - (c[1] - a[1]) * vx, slant)
        suspects = [(a[0] + along * ux, a[1] + along * uy)]
    return any(lies_on(point, a, b) and lies_on(point, c, d) for point in suspects)


def edges(track):
    return [edge for ring in (track.island, track.fence) for edge in pairwise((*ring, ring[0]))]


def road(track):
    """The points with an odd number of edges to their right, and on none."""
    found, walls = set(), edges(track)
    for x, y in POINTS:
        level = [(a, b) for a, b in walls if (a[1] > y) != (b[1] > y)]
        right = sum(a[0] + (y - a[1]) * (b[0] - a[0]) / (b[1] - a[1]) > x for a, b in level)
        if right % 2 and not any(lies_on((x, y), *edge) for edge in walls):
            found.add((x, y))
    return found


def test_touching_agrees_with_fractions_for_every_pair_of_small_lines():
    lines = list(combinations_with_replacement(product(range(4), range(3)), 2))
    for (a, b), (c, d) in product(lines, repeat=2):
        assert touch(a, b, c, d) == touch(d, c, a, b) == slow_touch(a, b, c, d)


def test_a_step_is_stopped_by_any_edge_or_by_the_line_from_the_front():
    stopped = set()
    for seed in range(4):
        chance = Chance(str(seed))
        track = drawn(chance)
        for start in sorted(road(track)):
            end = tuple(start[n] + chance.below(11, (start, n)) - 5 for n in (0, 1))
            backwards = start[0] >= 0 > end[0] and slow_touch(start, end, (0, 0), (0, -30))
            hits = any(slow_touch(start, end, *edge) for edge in edges(track))
            assert track.stops(start, end) == (hits or backwards)
            stopped.add((hits, backwards))
    assert len(stopped) == 4


@pytest.mark.slow
@pytest.mark.parametrize("one", SIDES)
def test_every_bend_can_be_driven_from_every_point_of_the_road(one):
    for other, corner in product(SIDES[SIDES.index(one) :], range(3)):
        track = built([one, other, one], [corner] * 4)
        assert set(steps_to_go(track)) == road(track) >= set(LANES)


def test_a_sheets_code_opens_its_track_and_other_seeds_give_others():
    sheet = RACETRACK.sheets[0].makers[1](Order({}, Chance("33333")))
    match = RACETRACK.play.start({}, 2, "secret", printed=Printed("33333", 1))
    assert sheet.blocks[0].pictures == (empty(match.state.track),)
    assert len({game(seed=str(seed)).state.track for seed in range(50)}) == 50


def test_a_step_is_repeated_with_its_change():
    car = game("RIGHT UP-RIGHT LEFT").state.car
    assert (car.route, car.step) == (((0, -9), (1, -9), (3, -8), (4, -7)), (1, 1))


@pytest.mark.parametrize(
    ("at", "step"),
    [((2, -7), (2, 2)), ((1, -7), (0, 1)), ((2, -7), (3, 5)), ((0, -9), (-1, 0))],
    ids=["through a corner", "onto the edge", "across the grass", "backwards"],
)
def test_a_crash_leaves_the_car_where_it_was_and_at_rest(at, step):
    crashed = placed((at, step)).play("SAME")
    assert (crashed.state.car.at, crashed.state.car.step) == (at, (0, 0))
    assert "crashed" in crashed.log(None, NAMES)[-1]


@pytest.mark.parametrize(("reply", "winners"), [("LEFT", (1,)), ("SAME", (1, 2)), ("RIGHT", (2,))])
def test_the_round_is_finished_and_the_furthest_past_the_line_wins(reply, winners):
    home = placed(((-2, -9), (3, 0)), ((-2, -10), (3, 0))).play("SAME")
    assert home.to_act == (2,)
    assert home.play(reply).outcome.winners == winners


def test_reaching_the_line_finishes_but_passing_the_top_does_not():
    assert placed(((-1, -9), (1, 0))).play("SAME").outcome.ranks == (1,)
    assert placed(((-1, 6), (1, 0))).play("SAME").outcome is None


def test_when_the_turns_run_out_the_furthest_round_wins():
    idle = "SAME " * 2 * (MOST_TURNS - 3)
    ended = game(f"{idle} SAME UP-RIGHT SAME SAME SAME RIGHT", seats=2)
    assert ended.outcome.winners == (2,)
    assert game("SAME " * MOST_TURNS).outcome.ranks == (2,)


def test_a_turn_is_skipped_only_among_three_or_more():
    assert game("SKIP", seats=3).to_act == (2,)
    with pytest.raises(Refusal, match="Nobody may miss"):
        game("SKIP", seats=2)


def test_the_pad_says_what_each_key_would_do():
    labels = [spot.label for spot in diagram(game("RIGHT").state, Scene(), NAMES).spots]
    assert labels[5].startswith("Right: go 2 right, ")
    assert diagram(game().state, Scene(), NAMES).spots[3].label == "Left: go 1 left, crashes"


@pytest.mark.slow
def test_the_strongest_lap_is_as_short_as_a_plain_search_finds():
    played = game()
    track, motions, turns = played.state.track, {(LANES[0], (0, 0))}, 0
    seen, is_home = set(motions), False
    while not is_home:
        tried = [(at, drive(track, at, step, move)) for at, step in motions for move in CHANGES]
        is_home = any(finishes(at, end) for at, (end, _) in tried)
        motions = {after for _, after in tried} - seen
        seen, turns = seen | motions, turns + 1
    assert f"{turns} turns away" in ENGINE.hint(played.state, 1, NAMES, Budget()).words
    while played.to_act:
        played = played.play(ENGINE.choose(played.state, 1, Level.STRONGEST, Chance(""), Budget()))
    assert played.outcome.reason == f"Round the track in {turns} turns."


def test_the_review_finds_a_wasted_turn():
    played = game("RIGHT SAME", seats=2)
    views = [played.after(number).state for number in range(3)]
    remarks = ENGINE.remarks(views, NAMES)
    assert list(remarks) == [2]
    assert remarks[2].words.startswith("This cost Ben 1 turn.")


@pytest.mark.parametrize(("speed", "result"), [(2, "win"), (3, "draw"), (4, "loss")])
def test_a_result_is_proven_from_both_cars_best_finishes(speed, result):
    race = placed(((-2, -9), (3, 0)), ((-2, -10), (speed, 0))).state
    assert ENGINE.analyse(race, 1, Budget()).result == result


def test_a_pasted_record_is_raced_on_its_own_track(db):
    table = Table.start("racetrack")
    table.play("RIGHT")
    record = table.get("record.txt").text
    again = Table.start("racetrack", record=record)
    first, second = (store.load(one.path.split("/")[2]).referee for one in (table, again))
    assert first.state == second.state
    bare = Client().post("/games/racetrack/play/", {"record": "RIGHT"})
    assert "its own board" in words(bare, ".problem")
