"""What a quiz's host and guests are shown, and what they are not."""

import re
from dataclasses import replace

import pytest

from games.drawing import curves
from games.drawing.paths import UNIT
from games.drawing.picture import Scene
from games.titles.blocks import Heading, Stack
from games.titles.families.quiz import close_ups, pictures
from games.titles.families.quiz.picture_rounds import questions
from games.titles.families.quiz.rounds import Round
from tests.playing import after
from tests.titles.team_trivia.test_quiz_night import NAMES, PLAY, quiz, rows, shown, totals


def blocks(game, viewer=None, **scene):
    return PLAY.show(game.view(viewer), Scene(live=True, **scene), NAMES).blocks


@pytest.mark.slow
def test_nothing_of_a_close_up_is_drawn_outside_its_frame():
    for row in questions("close")[::4]:
        for step in range(len(pictures.ZOOMS)):
            picture = pictures.on_screen(row["picture"], "", step).picture
            art = picture.shapes[0]
            scale, *_, left, top = art.matrix
            work = art.work
            assert work.colours, row
            for data in (work.outline, work.lines, work.solids, *(one for _, one in work.colours)):
                for x, y in (point for polygon in curves.polygons(data) for point in polygon):
                    assert -0.06 < (left + x * scale) / UNIT < picture.width + 0.06, row
                    assert -0.06 < (top + y * scale) / UNIT < picture.height + 0.06, row


def test_a_close_up_of_the_tent_is_not_of_the_moon_above_it():
    assert close_ups.focus("tent")[1] > 250
