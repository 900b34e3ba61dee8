"""Pencil marks, and the hints that read and leave them."""

import pytest

from games.engines.protocol import Grade
from games.puzzles import progress, tasks
from games.puzzles.moves import write_move
from games.puzzles.prompts import filling_in
from games.rules import IllegalMove
from games.rules.chance import Chance
from games.titles.registry import TITLES

SMALL = "1.3. .4.2 2..3 .32."


def begun(key, row, edition=None, is_set=False):
    play = TITLES[key].play
    content = progress.as_content(row, is_set)
    return play.start({}, content=content, edition=edition or play.rules.edition)


def sudoku(moves, edition=None):
    row = tasks.from_elsewhere(TITLES["sudoku"].puzzle.typed(SMALL))
    return begun("sudoku", row, edition).play_all(moves.split())


def at_lesson(key, name, **how):
    exercise = TITLES[key].figures[name]
    row = exercise.content[progress.KIND][0]
    return begun(key, row, **how).play_all(exercise.position.split())


def futoshiki(**how):
    """Its first hint has only pencil marks to give."""
    title = TITLES["futoshiki"]
    row = tasks.made(title.puzzle, title.settle({"size": 5}), Grade.HARD, Chance("0"))
    return begun("futoshiki", row, **how)


def marks(game, name):
    view = game.view(None)
    noted = view.notes[view.puzzle.numbers[name]]
    return "".join(str(digit) for digit in range(1, 10) if noted >> digit & 1)


def doing_it(game):
    view = game.view(None)
    return game.play(write_move(filling_in(view.puzzle, view.hint)))


def test_a_digit_tidies_its_marks_away_and_they_come_back_when_it_goes():
    assert marks(sudoku("D4~24 A1~24 B4=2"), "D4") == "4"
    assert marks(sudoku("D4~24 A1~24 B4=2"), "A1") == "24"
    assert marks(sudoku("D4~24 B4=4 B4=2"), "D4") == "4"
    assert marks(sudoku("D4~24 B4=4 B4=_"), "D4") == "24"
    assert marks(sudoku("D4~24 B4=4 UNDO"), "D4") == "24"


def test_pencil_all_fills_empty_squares_tidies_marked_ones_and_is_one_move():
    row = tasks.from_elsewhere(TITLES["sudoku"].puzzle.typed("1... ..2. .3.. ...4"))
    game = begun("sudoku", row).play_all(["C4~14", "PENCIL-ALL"])
    assert [marks(game, name) for name in ("A4", "B4", "C4")] == ["", "24", "4"]
    assert marks(game.play("UNDO"), "B4") == ""
    with pytest.raises(IllegalMove, match="no pencil marks"):
        at_lesson("loop", "count").play("PENCIL-ALL")


def test_a_pencil_mark_never_rubs_out_a_digit():
    with pytest.raises(IllegalMove, match="Rub it out first"):
        sudoku("B4=2 B4~13")


def test_a_hint_stays_as_it_was_while_pencil_marks_are_made():
    game = sudoku("HINT HINT")
    after = game.play_all(["B4~2", "A1~14", "PENCIL-ALL"])
    assert after.view(None).hint == game.view(None).hint is not None
    assert after.play("HINT").state.hints == 1
    assert after.play("B4=2").view(None).hint is None


def test_a_match_of_the_first_edition_keeps_its_result():
    game = sudoku("HINT B4=2 B4~13 D4~24 HINT A1~4 HINT", edition=1)
    assert (game.state.hints, marks(game, "B4")) == (3, "13")
    assert marks(game.play("B4=2"), "D4") == "24"


@pytest.mark.parametrize("is_set", [False, True])
def test_a_hint_of_pencil_marks_goes_once_they_are_made_and_the_next_reads_them(is_set):
    game = futoshiki(is_set=is_set)
    game = game.play_all(["HINT"] * game.state.most_taps)
    first = game.view(None).hint
    assert first.notes
    assert not first.entries
    game = doing_it(game)
    assert game.view(None).hint is None
    game = game.play_all(["HINT"] * game.state.most_taps)
    assert game.view(None).hint.why != first.why
    assert game.state.hints == 2


@pytest.mark.parametrize("are_right", [False, True])
def test_guesses_in_pencil_mislead_no_hint(are_right):
    """A lone right mark is not taken as proved, and wrong marks are put right."""
    game = futoshiki()
    puzzle, answer = game.state.puzzle, game.state.answer
    for place, given, digit in zip(puzzle.places, puzzle.givens, answer, strict=True):
        wrong = "".join(str(one) for one in range(1, 6) if one != digit)
        if given is None:
            game = game.play(f"{place.name}~{digit if are_right else wrong}")
    assert "one pencil mark" not in game.play_all(["HINT"] * 2).view(None).hint.why[0]
    for _ in range(200):
        if game.to_act:
            game = doing_it(game.play_all(["HINT"] * 3))
            assert not game.state.wrong
    assert game.state.is_solved


TWO_TWOS = {"rows": ["2.2", "...", "2.2"]}


def bridges():
    return begun("bridges", tasks.from_elsewhere(TITLES["bridges"].puzzle(TWO_TWOS)))


def test_a_span_keeps_its_bridge_beside_a_jotting_which_goes_when_it_does():
    game = bridges().play_all(["A1-C1=1", "A1-C1~M"])
    span = game.state.puzzle.numbers["A1-C1"]
    assert (game.state.page.entries[span], game.state.page.notes[span]) == (1, 1)
    assert not any(game.play("A1-C1=_").state.page.notes)


def test_a_hint_that_no_bridge_can_be_drawn_from_leaves_a_jotting_for_the_next():
    game = bridges().play_all(["HINT"] * 3)
    assert game.view(None).hint.answer.endswith("is bridged once at most.")
    assert doing_it(game).play_all(["HINT"] * 3).view(None).hint.entries


def test_a_hint_joins_a_tent_to_its_tree_and_leaves_the_tent():
    game = at_lesson("tents", "owner").play_all(["HINT"] * 3)
    hint, after = game.view(None).hint, doing_it(game).view(None)
    assert all(after.notes[place] == jotted for place, jotted in hint.notes)
    written = dict(enumerate(game.state.page.entries)) | dict(hint.entries)
    assert list(after.entries) == list(written.values())
