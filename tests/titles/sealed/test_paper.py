"""The party games' sheets, scripts and keys."""

from dataclasses import replace

import pytest

from games.catalogue.models import Game
from tests import pdfs

every_game = pytest.mark.parametrize("key", ["team-trivia", "closest-guess"])


def batch_with(key, questions, **choices):
    """A batch that draws on a host's own lists."""
    batch = pdfs.batch_for(Game.objects.get(title_key=key), **choices)
    content = {
        "trivia": [{"question": one, "answer": "Quokka", "category": ""} for one in questions],
        "estimates": [
            {"question": f"Guess {one}", "answer": "7531", "unit": ""} for one in questions
        ],
    }
    return replace(batch, recipe=replace(batch.recipe, content=content), with_key=True)


@pytest.mark.parametrize(
    ("key", "kind", "has_questions"),
    [
        ("team-trivia", "play", False),
        ("team-trivia", "questions", True),
        ("closest-guess", "play", True),
    ],
)
@pytest.mark.parametrize("large", [0, 1])
def test_answers_are_only_on_the_key(db, key, kind, has_questions, large):
    sheet = batch_with(key, ["Which one?"], sheet=kind, large=large).recipe.sheet("33333")
    assert ("Which one?" in repr(sheet.blocks)) == has_questions
    assert "Which one?" in repr(sheet.script)
    assert "7531" in repr(sheet.answers)
    assert not any(answer in repr((sheet.blocks, sheet.script)) for answer in ("7531", "Quokka"))


@every_game
@pytest.mark.parametrize("large", [0, 1])
def test_the_longest_questions_run_on_to_more_pages(db, key, large):
    questions = [f"{number} {'Whereabouts ' * 24}?" for number in range(30)]
    choices = {"large": large, "paper": "letter"}
    choices |= {"sheet": "questions"} if key == "team-trivia" else {}
    (players,), (script, answers) = batch_with(key, questions, **choices).parts()
    assert len(players) > large
    assert script
    assert answers


@pytest.mark.parametrize(
    ("key", "board"),
    [("team-trivia", "3-rounds"), ("team-trivia", "6-rounds"), ("closest-guess", "12-questions")],
)
def test_a_sheet_is_one_page_whichever_questions_are_drawn(db, key, board):
    game = Game.objects.get(title_key=key)
    batch = replace(pdfs.batch_for(game, board=board, paper="letter"), with_key=False)
    assert {len(replace(batch, seed=str(seed)).parts()[0][0]) for seed in range(12)} == {1}
