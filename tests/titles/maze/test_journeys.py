import pytest

from games.drawing.art import Art
from games.pictures import library
from games.pictures.casting import ANY, THEME
from games.pictures.library import Use
from games.puzzles.dice import Dice
from games.puzzles.engine import GRADES
from games.rules.chance import Chance
from games.titles.maze.journeys import journeys
from games.titles.maze.puzzle import Maze


def test_every_theme_has_journeys_between_two_different_pictures():
    assert len(journeys(ANY)) >= 40
    for theme in THEME.choices:
        assert len(journeys(theme)) >= 6
        for start, goal in journeys(theme):
            assert library.subject(start).like != library.subject(goal).like, (start, goal)


def test_only_the_smallest_is_for_a_child_and_only_a_shaped_one_turns_into_a_picture():
    boards = {"size": 5}, {"size": 10}, {"size": 20, "shape": "picture"}
    mazes = [Maze.make(options, GRADES[0], Chance("0"))[0] for options in boards]
    assert [one.is_for_a_child for one in mazes] == [True, False, False]
    assert [bool(one.finale()) for one in mazes] == [False, False, True]
    assert all(sum(isinstance(one, Art) for one in maze.paper().shapes) == 2 for maze in mazes)


@pytest.mark.slow
@pytest.mark.parametrize("grade", GRADES)
def test_every_shape_can_be_cut_at_every_grade(grade):
    for one in library.subjects(Use.MAZE):
        options = {"size": 20, "shape": "picture", "cast": f"dog bone {one.key}"}
        dice = Dice(Chance("x"))
        assert any(Maze.attempt(options, grade, dice) for _ in range(100)), one.key
