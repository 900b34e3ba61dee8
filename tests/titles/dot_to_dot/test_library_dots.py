from itertools import combinations
from math import dist, hypot

import pytest

from games.drawing.picture import Label
from games.pictures import dots, files, library
from games.puzzles.engine import GRADES
from games.rules.chance import Chance
from games.titles.dot_to_dot.puzzle import DotToDot

RINGS = [(ring, count) for ring in dots.USES for count in ("ones", "tens")] + [("easy", "letters")]


def of_picture(key, ring, count):
    own = 26 if count == "letters" else len(files.read(key)["dots"]["rings"][ring]["dots"])
    return DotToDot({"art": key, "ring": ring, "count": count, "dots": own, "start": 0})


def gap(label, dot):
    across = abs(dot[0] - label.at[0]) - 0.31 * label.size * len(label.text)
    return hypot(max(0, across), max(0, abs(dot[1] - label.at[1]) - 0.37 * label.size))


def muddles(puzzle):
    labels = [one for one in puzzle.paper().shapes if isinstance(one, Label)]
    centres = [place.box.centre for place in puzzle.places]
    for a, b in combinations(labels, 2):
        widths = a.size * (0.31 * len(a.text + b.text) + 0.25)
        if abs(a.at[0] - b.at[0]) < widths and abs(a.at[1] - b.at[1]) < 0.85 * a.size:
            yield f"{a.text} touches {b.text}"
    for label, own in zip(labels, centres, strict=True):
        for other in (one for one in centres if 0 < dist(one, own) < 2):
            is_nearer = dist(other, label.at) <= dist(own, label.at)
            if is_nearer or gap(label, other) <= gap(label, own):
                yield f"{label.text} could be another dot’s"


@pytest.mark.slow
@pytest.mark.parametrize(("ring", "count"), RINGS)
def test_no_number_touches_another_or_could_be_another_dots(ring, count):
    grade = GRADES[1] if count == "letters" else GRADES[GRADES.index(ring)]
    for seed in range(60):
        (key,) = DotToDot.cast({"count": count}, grade, Chance(str(seed)))
        assert not list(muddles(of_picture(key, ring, count))), key


@pytest.mark.parametrize(
    ("grade", "fewest", "most"), [(GRADES[0], 10, 20), (GRADES[1], 25, 45), (GRADES[2], 60, 100)]
)
def test_a_grade_has_its_number_of_dots_and_turns_into_its_picture(grade, fewest, most):
    puzzle, _ = DotToDot.make({}, grade, Chance("0"))
    assert fewest <= len(puzzle.places) <= most
    assert library.subject(puzzle.data["art"]).name in puzzle.finale().description


def test_a_medium_one_in_letters_runs_from_a_to_z():
    puzzle, _ = DotToDot.make({"count": "letters"}, GRADES[1], Chance("0"))
    assert (puzzle.places[0].name, puzzle.places[-1].name) == ("A", "Z")
