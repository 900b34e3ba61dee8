from collections import Counter
from itertools import combinations

import pytest

from games.drawing.paths import Box
from games.pictures import library, shapes
from games.puzzles.engine import GRADES
from games.puzzles.picked import Held
from games.puzzles.progress import as_content, as_row
from games.titles.count_them.title import COUNT_THEM
from tests import looking
from tests.looking import made

SCATTER = Box(0.1, 0.1, 11.8, 9.8)
MOST = dict(zip(GRADES, (5, 10, 20), strict=True))


def check(puzzle):
    arts = looking.pictures_in(puzzle.paper().shapes)
    scattered = [one for one in arts if looking.holds(SCATTER, one.box)]
    asked = [one for one in arts if one not in scattered]
    counts = Counter(one.work for one in scattered)
    assert [counts[one.work] for one in asked] == list(puzzle.right)
    assert len(scattered) == sum(puzzle.right)
    assert MOST[puzzle.grade] // 2 < max(puzzle.right) <= MOST[puzzle.grade]
    assert not any(looking.meet(a.box, b.box) for a, b in combinations(scattered, 2))


@pytest.mark.parametrize("grade", GRADES)
def test_the_answers_are_what_is_drawn_and_nothing_overlaps(grade):
    check(made(COUNT_THEM, grade, 0))


@pytest.mark.slow
def test_that_holds_on_every_theme():
    for puzzle in looking.on_every_theme(COUNT_THEM):
        check(puzzle)


def test_it_asks_for_one_kind_at_a_time_and_a_listener_can_count_it():
    puzzle = made(COUNT_THEM, GRADES[-1], 0)
    game = COUNT_THEM.play.start({}, content=as_content(as_row(puzzle, puzzle.right, puzzle.grade)))
    for kind in puzzle.data["kinds"]:
        subject = library.subject(kind["picture"])
        assert f"How many {subject.plural}?" in game.prompt(1).ask
        scene = puzzle.scene(game.state.page.entries, Held())
        assert shapes.art(subject.key, SCATTER).work in {
            one.work for one in looking.pictures_in(scene.shapes)
        }
        heard = scene.description.partition(": ")[2].rstrip(".").split(", ").count(subject.name)
        (spot,) = (one for one in scene.spots if one.label.startswith(f"{heard} "))
        game = game.play(game.prompt(1, (spot.press,)).move)
    assert game.outcome.winners == (1,)
