"""What every kind of puzzle must do, on every shipped board and at every grade."""

import contextlib
import json
import random
from functools import cache
from importlib import import_module

import pytest

from games.play.management.commands.solve import verdict
from games.puzzles import progress
from games.puzzles.deduced import Deduced
from games.puzzles.engine import GRADES, is_settled
from games.puzzles.puzzle import BadPuzzle
from games.rules.chance import Chance
from games.titles.registry import TITLES
from tests.fixtures import deals
from tests.fixtures.examples import by_hints, explained, until_written
from tests.hinting import assert_can_be_followed
from tests.playing import boards_of

KINDS = {key: title.puzzle for key, title in TITLES.items() if title.puzzle and not title.needs}
CASES = [
    (key, board, grade.value)
    for key, kind in KINDS.items()
    for board, options in boards_of(TITLES[key]).items()
    for grade in kind.grades(options)
]
every_case = pytest.mark.parametrize("case", CASES, ids="-".join)
every_kind = pytest.mark.parametrize("key", KINDS)
few_and_many = pytest.mark.parametrize(
    "seeds", [[0], pytest.param([1, 2], marks=pytest.mark.slow)], ids=["few", "many"]
)


@cache
def made(case, seed=0):
    key, board, grade = case
    return KINDS[key].make(
        boards_of(TITLES[key])[board], GRADES[GRADES.index(grade)], Chance(str(seed))
    )


def judge_of(key):
    return import_module(f"tests.titles.{TITLES[key].folder.name}.judge")


@cache
def smallest(key):
    return [
        case
        for case in CASES
        if case[:2]
        == min(
            (c[:2] for c in CASES if c[0] == key),
            key=lambda c: boards_of(TITLES[key])[c[1]].get("size", 0),
        )
    ]


@pytest.mark.parametrize(
    "case",
    [c for c in CASES if KINDS[c[0]].entered_by != "picks" and c[0] != "quick-crossword"],
    ids="-".join,
)
@few_and_many
def test_an_independent_solver_finds_our_answer_and_no_other(case, seeds):
    """A small child's puzzle takes no solving: see test_children.py, and its own tests.

    No program solves a crossword's clues, so its own tests hold each to the bank.
    """
    for seed in seeds:
        puzzle, answer = made(case, seed)
        assert judge_of(case[0]).answers(json.loads(puzzle.text)) == [puzzle.solution(answer)]
        assert not list(puzzle.faults(answer))
        assert verdict(type(puzzle), puzzle.text) == {
            "solutions": 1,
            "solution": puzzle.solution(answer),
            "grade": case[2],
            "error": None,
        }


@every_case
@few_and_many
def test_hints_alone_finish_it_and_each_is_true(case, seeds):
    """The answer is the independent solver's too, by the test above."""
    for seed in seeds:
        puzzle, answer = made(case, seed)
        levels = {one.key: one.level for one in getattr(puzzle, "deductions", ())}
        for entries, hint in by_hints(puzzle, answer):
            assert hint.entries or hint.notes
            assert all(
                entries[place] != value and puzzle.may_become(value) >> answer[place] & 1
                for place, value in hint.entries
            )
            assert all(
                sentence.endswith((".", "?")) for sentence in (hint.where, *hint.why, hint.answer)
            )
            assert hint.why
            assert "comes from the answer" not in hint.why[0]
            if puzzle.entered_by == "keys":
                assert all(marks >> answer[place] & 1 for place, marks in hint.notes)
            assert_can_be_followed(puzzle, hint)
            assert not list(puzzle.faults(entries))
            if levels and hint.deduction:
                assert GRADES.index(levels[hint.deduction]) <= GRADES.index(case[2])


@pytest.mark.parametrize(
    "case", [c for c in CASES if c[2] != "easy" and issubclass(KINDS[c[0]], Deduced)], ids="-".join
)
@pytest.mark.slow
def test_the_grade_below_cannot_finish_it(case):
    puzzle, _ = made(case)
    puzzle.logic.deduce(masks := puzzle.start(), GRADES[GRADES.index(case[2]) - 1])
    assert not all(map(is_settled, masks[: len(puzzle.places)]))


@pytest.mark.parametrize("key", [key for key in KINDS if issubclass(KINDS[key], Deduced)])
@pytest.mark.parametrize("count", [8, 60])
@pytest.mark.slow
def test_we_count_the_answers_of_a_spoilt_puzzle_as_the_independent_solver_does(key, count):
    """A deduction that is unsound, or that leans on there being one answer, miscounts these."""
    rng, judge, counts = random.Random(count), judge_of(key), set()
    for _ in range(count):
        data = judge.spoilt(
            json.loads(made(rng.choice(smallest(key)), rng.randrange(3))[0].text), rng
        )
        theirs, ours = judge.answers(data), verdict(KINDS[key], json.dumps(data))
        assert (ours["solutions"], ours["error"]) == (len(theirs), None), data
        assert ours["solution"] == (theirs[0] if len(theirs) == 1 else None)
        counts.add(len(theirs))
    assert counts - {1}


@every_kind
def test_a_mistake_is_told_before_any_step(key):
    puzzle, answer = made(smallest(key)[0])
    if puzzle.entered_by == "trail":
        wrong = [
            (n, value)
            for here in puzzle.line(answer)
            for n, value in puzzle.onward[here]
            if not answer[n] and n != puzzle.first
        ]
    else:
        wrong = [
            (n, value.number)
            for n, right in enumerate(answer)
            for value in puzzle.values[:3]
            if puzzle.givens[n] is None and not puzzle.may_become(value.number) >> right & 1
        ]
    for place, value in wrong[:5]:
        entries = (*puzzle.givens[:place], value, *puzzle.givens[place + 1 :])
        hint = progress.hint_for(puzzle, entries, answer)
        assert hint.entries == ((place, None),)
        assert_can_be_followed(puzzle, hint)


JUNK = [
    None,
    True,
    -1,
    0,
    7,
    10**9,
    1.5,
    "",
    "x",
    "A1",
    "\0",
    [],
    [[]],
    {},
    ["A1"],
    [None],
    ["." * 999] * 2,
]


def damaged(data, rng):
    if isinstance(data, dict | list) and data and rng.random() < 0.8:
        key = rng.choice(list(data) if isinstance(data, dict) else range(len(data)))
        copy = data.copy()
        if rng.random() < 0.2:
            del copy[key]
        else:
            copy[key] = damaged(data[key], rng)
        return copy
    if isinstance(data, str) and data and rng.random() < 0.7:
        at = rng.randrange(len(data))
        return data[:at] + rng.choice(["", ".", "#", "0", "9", "T", "z", "٣"]) + data[at + 1 :]
    return rng.choice(JUNK)


@every_kind
def test_junk_gets_an_error_or_a_count_and_never_a_crash(key):
    rng, good = random.Random(1), json.loads(made(smallest(key)[0])[0].text)
    for _ in range(120):
        data = damaged(good, rng)
        found = verdict(KINDS[key], json.dumps(data))
        assert (found["error"] is None) == (found["solutions"] in (0, 1, 2)), data
        with contextlib.suppress(BadPuzzle):
            assert KINDS[key](data).paper().width > 0


@every_kind
def test_its_examples_are_what_its_deductions_say_now(key):
    """If not, run `python -m tests.fixtures.examples SLUG`."""
    title = TITLES[key]
    for name, exercise in title.figures.items():
        start = title.play.start({}, content=exercise.content)
        state = start.play_all(exercise.position.split()).state
        assert state.puzzle.deduced().answer == state.answer
        if name != "worked":
            hints = until_written(state.puzzle, state.answer, state.page)
            assert exercise.explanation == explained(hints)


def dealers_of(key):
    """By version. Each is what that version's `deal` was given."""
    makers = TITLES[key].sheets[0].makers
    return {version: maker.deal.args[0] for version, maker in makers.items()}


@pytest.mark.parametrize(("key", "version"), [(key, n) for key in KINDS for n in dealers_of(key)])
@pytest.mark.slow
def test_every_board_and_grade_is_made_as_it_always_was(key, version):
    """Printed codes depend on it. `python -m tests.fixtures.deals` pins a new kind or version."""
    name = key if version == 1 else f"{key}.{version}"
    pinned = json.loads((deals.PUZZLES / f"{name}.json").read_text())
    dealer = dealers_of(key)[version]
    for case, text in pinned.items():
        board, grade = case.split()
        if dealer is KINDS[key]:
            assert made((key, board, grade))[0].text == text, case
            continue
        options = boards_of(TITLES[key])[board]
        puzzle, answer = dealer.make(options, GRADES[GRADES.index(grade)], Chance("0"))
        assert puzzle.text == text, case
        read = KINDS[key].read(text)
        assert read.deduced() == (1, answer, grade), case
        assert read.paper().shapes
    assert pinned
