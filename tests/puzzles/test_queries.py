"""Checking and revealing a letter or a word."""

import pytest

from games.engines.protocol import Grade
from games.puzzles import progress, tasks
from games.rules import IllegalMove
from games.rules.chance import Chance
from games.titles.registry import TITLES
from tests.playing import content_for

KEYS = [
    key for key, title in TITLES.items() if title.puzzle and title.puzzle.entered_by == "letters"
]
every_kind = pytest.mark.parametrize("key", KEYS)


def started(key, is_set=False):
    title = TITLES[key]
    options = title.settle({})
    row = tasks.made(title.puzzle, options, Grade.HARD, Chance("0"), content_for(title, options))
    return title.play.start(options, content=progress.as_content(row, is_set))


def said(game):
    return game.sentence(game.steps[-1], None, {1: "You"})


@every_kind
def test_a_reveal_writes_the_answer_counts_as_one_hint_and_can_be_undone(key):
    game = started(key)
    puzzle, answer = game.state.puzzle, game.state.answer
    place = puzzle.givens.index(None)
    letter = game.play(f"reveal {puzzle.places[place].name}")
    assert (letter.state.page.entries[place], letter.state.hints) == (answer[place], 1)
    run = next(run for run in puzzle.runs if place in run.places)
    word = game.play_all([f"REVEAL-{run.name}"] * 2)
    assert all(word.state.page.entries[at] == answer[at] for at in run.places)
    assert (word.state.hints, said(word)) == (1, "That word is right.")
    undone = word.play("UNDO").state
    assert (undone.page, undone.hints) == (game.state.page, 1)


@every_kind
def test_set_work_can_be_checked_but_not_revealed(key):
    game = started(key, is_set=True)
    name = game.state.puzzle.runs[0].name
    assert not game.view(None).can_reveal
    assert game.play(f"CHECK-{name}").state.checks == 1
    with pytest.raises(IllegalMove, match="whoever set this"):
        game.play(f"REVEAL-{name}")


def test_a_check_tells_only_of_what_was_asked_about():
    game = started("quick-crossword")
    puzzle, answer = game.state.puzzle, game.state.answer
    run = puzzle.runs[0]
    wrong = (*run.places[:2], len(answer) - 1)
    names = [puzzle.places[at].name for at in wrong]
    assert said(game.play(f"CHECK-{run.name}")) == "There is nothing there to check yet."
    game = game.play_all([f"{puzzle.places[at].name}={'AB'[answer[at] == 1]}" for at in wrong])
    letter, word = game.play(f"CHECK-{names[0]}"), game.play(f"CHECK-{run.name}")
    assert (letter.view(None).wrong, said(letter)) == (wrong[:1], "That letter is wrong.")
    assert (word.view(None).wrong, said(word)) == (wrong[:2], "In that word, 2 letters are wrong.")
    assert (word.play("CHECK").view(None).wrong, word.state.hints) == (wrong, 0)


@pytest.mark.parametrize(
    ("key", "words"), [("sudoku", "Only a puzzle of words"), ("codeword", "not a square or a word")]
)
def test_anything_else_is_refused(key, words):
    with pytest.raises(IllegalMove, match=words):
        TITLES[key].play.start({}).play("REVEAL-Z99")
