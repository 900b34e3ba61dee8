"""What every title's shipped page, card and lesson must do."""

import pytest

from games.catalogue.guides import render_guide
from games.catalogue.models import Game
from games.rules.record import follow
from games.titles.registry import TITLES

SHIPPED = [key for key, title in TITLES.items() if title.folder]
EXERCISES = [(key, one) for key in SHIPPED if TITLES[key].play for one in TITLES[key].play.lesson]


@pytest.mark.parametrize("key", SHIPPED)
def test_the_page_is_valid_and_its_figures_are_legal(db, client, key):
    game = Game.objects.get(title_key=key)
    game.full_clean(exclude=["shipped"])
    guides = [render_guide(text, key) for text in (game.guide, game.tactics, game.groups)]
    assert [problem for guide in guides for problem in guide.problems] == []
    assert "<figure>" in guides[0].html
    assert set(game.shipped["related"]) <= set(TITLES)
    assert [board.key for board in game.open_boards()] == [b.shipped_as for b in game.open_boards()]
    assert "sheet-preview" in client.get(game.get_absolute_url()).text


@pytest.mark.parametrize("key", SHIPPED)
def test_the_card_has_a_picture_of_a_legal_position(key):
    title = TITLES[key]
    assert title.card_picture({}).shapes
    if title.play:
        assert follow(title.play.start({}), title.play.showcase).error is None


@pytest.mark.parametrize(
    ("key", "exercise"), EXERCISES, ids=lambda one: getattr(one, "heading", one)
)
def test_each_exercise_is_solved_by_its_solution(key, exercise):
    start = TITLES[key].play.start(exercise.options, content=exercise.content)
    reading = follow(start, f"{exercise.position} {exercise.solution}")
    assert reading.error is None
    assert exercise.solved(reading.referee.state)
