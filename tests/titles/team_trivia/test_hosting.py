"""What a quiz's host and guests are shown, and what they are not."""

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


@pytest.mark.parametrize(
    ("answer", "given", "mark"),
    [
        ("Argentina", "Argentinia", 1),
        ("(William) Shakespeare", "William Shakespere", 1),
        ("(Let) the cat out of the bag", "cat out of the bag", 1),
        ("Iceland", "Ireland", 0),
        ("Australia", "Austria", 0),
        ("Sulphate", "Sulphite", 0),
        ("Francesca", "Francesco", 0),
        ("Alexandra", "Alexandria", 0),
    ],
)
def test_a_slip_in_a_long_word_scores_unless_it_is_another_word_or_answer(answer, given, mark):
    game = after(quiz(Round("Slips", rows(answer, "Alexandria"))), "1: NEXT 1: NEXT")
    assert totals(game.play(f"SAY {given}", 2).play("REVEAL", 1))[0] == mark


@pytest.mark.parametrize(("question", "edition"), [("Spell its name.", 4), ("Where?", 3)])
def test_a_slip_does_not_score_in_a_spelling_question_or_an_older_match(question, edition):
    content = {"trivia": [{"question": question, "answer": "Argentina"}]}
    game = PLAY.start({}, 4, content=content, edition=edition)
    game = after(game, "1: NEXT 2: SAY ARGENTINIA 1: REVEAL")
    assert totals(game) == [0, 0, 0]


def test_each_row_says_what_a_joker_adds_to_the_total():
    game = quiz(Round("Jokers", rows("Ant", "~88"), has_joker=True))
    game = after(game, "1: PAPER 4 1: NEXT 2: JOKER 2 1: JOKER 4 1: NEXT")
    for words in ("ANT", "80"):
        game = after(game, f"2: SAY {words} 3: SAY {words} 1: REVEAL")
        assert [row[-1] for row in blocks(game)[-1].rows] == ["+2", "+1"]
        game = game.play("NEXT", 1)
    game = game.play("ROUND 4 2", 1)
    assert blocks(game)[-1].rows == (("Hares", "2", "+4"),)
    assert "Hares scored 4 points on paper." in game.log(2, NAMES)
    assert totals(game) == [4, 2, 4]


@pytest.mark.parametrize("is_held", [False, True])
@pytest.mark.parametrize(
    ("guesses", "advice"),
    [
        ("2: SAY 70 3: SAY 90.5", "The best guess was out by 2.5, so 85.5 to 90.5 scores."),
        ("2: SAY 88", "The best guess was exact, so only that scores."),
        ("2: PASS", "The nearest guess scores."),
    ],
)
def test_a_paper_teams_guess_has_a_distance_to_be_marked_against(guesses, advice, is_held):
    game = quiz(Round("Near", rows("~88 keys"), is_held=is_held))
    game = after(game, f"1: PAPER 4 1: NEXT 1: NEXT {guesses} 1: REVEAL 1: NEXT")
    assert blocks(game)[1].items == (f"88 keys. {advice}",)


@pytest.mark.parametrize(
    ("answer", "banner"),
    [
        ("(The) United States / USA / America", "The United States"),
        ("(Dr) Martin Luther King (Jr) / MLK", "Dr Martin Luther King Jr"),
        ("(3, 4)", "(3, 4)"),
        ("2 (x + 1)", "2 (x + 1)"),
    ],
)
def test_the_banner_has_the_first_answer_plainly(answer, banner):
    game = after(quiz(Round("Plain", rows(answer))), "1: NEXT 1: NEXT 1: REVEAL")
    assert Stack((Heading(banner),), framed=True) in blocks(game)


def test_an_unranked_quiz_counts_those_who_have_yet_to_answer():
    game = after(quiz(Round("Class", rows("Ant"))), "1: NEXT 1: NEXT 2: SAY ANT")
    for viewer in (None, 1, 2):
        assert blocks(game, viewer, unranked=True)[-1].text == "2 still to answer."
    assert "Still to answer: Foxes and Hares." in shown(game)
