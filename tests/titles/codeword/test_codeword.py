import json

import pytest

from games.engines.protocol import Grade
from games.play.management.commands.solve import verdict
from games.puzzles import progress
from games.rules.chance import Chance
from games.titles.codeword.puzzle import Codeword
from games.titles.registry import TITLES
from tests.fixtures.examples import by_hints
from tests.titles.codeword import judge


def made(size, grade=Grade.HARD, seed="0"):
    return Codeword.make({"size": size}, grade, Chance(seed))


def started():
    row = progress.as_row(*made(9), Grade.HARD)
    return TITLES["codeword"].play.start({}, content=progress.as_content(row))


@pytest.mark.slow
def test_with_fewer_letters_given_we_count_answers_as_the_independent_solver_does():
    counts = set()
    for seed in range(12):
        data = json.loads(made(5, seed=str(seed))[0].text)
        data["given"] = data["given"][:2]
        theirs = judge.answers(data)
        assert verdict(Codeword, json.dumps(data))["solutions"] == len(theirs)
        counts.add(len(theirs))
    assert counts == {1, 2}


def test_a_letter_goes_into_every_square_with_its_number_and_no_two_numbers_share_one():
    game = started()
    puzzle = game.state.puzzle
    place = puzzle.givens.index(None)
    taken = next(iter(puzzle.given.values()))
    entries = game.play(f"{puzzle.places[place].name}={taken}").state.page.entries
    new = {at for at, one in enumerate(entries) if one != puzzle.givens[at]}
    assert new == {at for at, code in enumerate(puzzle.codes) if code == puzzle.codes[place]}
    assert f"can be {taken}. Change one." in next(puzzle.faults(entries)).words


def test_a_hint_is_short_and_keeps_its_word_for_the_last_tap():
    puzzle, answer = made(13)
    for _, hint in by_hints(puzzle, answer):
        assert len(" ".join((hint.where, *hint.why, hint.answer)).split()) <= 45
        assert hint.answer.split()[-1].rstrip(".") not in " ".join(hint.why)
