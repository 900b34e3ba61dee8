from itertools import combinations
from math import dist

import pytest

from games.drawing.picture import Label
from games.puzzles.engine import GRADES
from games.rules.chance import Chance
from games.titles.dot_to_dot.puzzle import FirstDotToDot


@pytest.mark.parametrize("grade", GRADES)
def test_the_first_versions_numbers_are_apart_and_nearest_to_their_own_dots(grade):
    for seed in range(25):
        puzzle, _ = FirstDotToDot.make({"count": "tens"}, grade, Chance(str(seed)))
        labels = [one for one in puzzle.paper().shapes if isinstance(one, Label)]
        for label in labels:
            nearest = min(puzzle.places, key=lambda place: dist(place.box.centre, label.at))
            assert nearest.name == label.text, puzzle.text
        for a, b in combinations(labels, 2):
            half_widths = 0.3 * a.size * len(a.text + b.text)
            is_apart = (
                abs(a.at[0] - b.at[0]) > half_widths or abs(a.at[1] - b.at[1]) > 0.75 * a.size
            )
            assert is_apart, puzzle.text
