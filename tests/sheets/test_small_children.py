"""A small child's sheet has the theme that was asked for, and speaks only of what is on it."""

import pytest

from games.catalogue.models import Game
from games.sheets.forms import PrintForm
from games.sheets.habits import Habits
from games.titles.blocks import CannotPrint
from games.titles.nonogram.puzzle import Nonogram
from tests import pdfs

pytestmark = pytest.mark.django_db


@pytest.mark.slow
@pytest.mark.parametrize("choice", [{"large": 1}, {"boards": 6}])
def test_dots_that_are_too_close_say_to_choose_an_easier_grade(choice):
    game = Game.objects.get(slug="dot-to-dot")
    with pytest.raises(CannotPrint, match=r"dots.* Choose an easier grade"):
        pdfs.batch_for(game, grade="hard", **choice).document()
    assert pdfs.batch_for(game, grade="easy", **choice).document().pages


def test_a_theme_with_no_board_gets_one_that_shows_it_and_a_chosen_board_is_kept():
    game = Game.objects.get(slug="bingo")
    assert pdfs.batch_for(game, theme="dinosaurs").recipe.options["cards"] == "themed"
    form = PrintForm(game, {"theme": "dinosaurs", "board": "5x5"}, Habits())
    assert form.is_valid()
    assert form.recipe().options["cards"] == "numbers"
    assert "board=5x5" in form.query()


def test_a_nonogram_explains_a_hidden_clue_only_if_it_has_one():
    usual = Game.objects.get(slug="nonogram").step_list
    rows = ["*****", "*...*", "*****", "*...*", "*...*"]
    assert "?" not in " ".join(Nonogram.of_picture(rows).steps(usual))
    assert "?" in " ".join(Nonogram.of_picture(rows, hidden=[1]).steps(usual))
