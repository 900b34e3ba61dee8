"""What every puzzle that is made from a list of words must do."""

import json

import pytest

from games.puzzles import progress, tasks
from games.puzzles.engine import GRADES
from games.rules import BadOptions, IllegalMove
from games.rules.chance import Chance
from games.titles.families.spelling.letters import capitals, letters_of, plain
from games.titles.registry import TITLES
from tests.fixtures.examples import by_hints
from tests.hinting import assert_can_be_followed
from tests.playing import boards_of, content_for

KEYS = [key for key, title in TITLES.items() if title.puzzle and title.needs]
every_kind = pytest.mark.parametrize("key", KEYS)
SPELLINGS = [
    *("because", "friend", "school", "people", "water", "animal", "laugh", "through"),
    *("beautiful", "different", "Wednesday", "island", "knife", "answer", "February"),
]
ABROAD = {
    "es": ["niño", "mañana", "árbol", "señora", "montaña", "camión"],
    "el": ["θάλασσα", "ήλιος", "σχολείο", "λουλούδι", "καλημέρα"],
    "tr": ["ışık", "istanbul", "çiçek", "kitap", "yıldız"],  # noqa: RUF001
    "uk": ["школа", "сонце", "їжачок", "книга", "вікно"],
}


def typed(words, language="en"):
    rows = [{"word": word, "typed": "yes"} for word in words]
    return {"words": rows, "language": [{"code": language}]}


def started(key, lists, seed="0", grade=GRADES[1], row=(), **options):
    title = TITLES[key]
    options = title.settle(options)
    made = tasks.made(title.puzzle, options, grade, Chance(seed), lists)
    return title.play.start(options, content=progress.as_content({**made, **dict(row)}))


@every_kind
@pytest.mark.parametrize("grade", GRADES)
def test_hints_alone_finish_every_board_and_each_is_true(key, grade):
    title = TITLES[key]
    for options in boards_of(title).values():
        puzzle, answer = title.puzzle.make(options, grade, Chance("0"), content_for(title, options))
        assert not list(puzzle.faults(answer))
        assert {place for run in puzzle.runs for place in run.places} == set(range(len(answer)))
        for entries, hint in by_hints(puzzle, answer):
            assert hint.entries
            assert all(
                entries[place] is None and answer[place] == one for place, one in hint.entries
            )
            assert all(one.endswith((".", "?")) for one in (hint.where, *hint.why, hint.answer))
            assert_can_be_followed(puzzle, hint)


@every_kind
def test_every_typed_word_is_used_on_every_copy_or_named_beforehand(key):
    lists = typed([*SPELLINGS, "R2D2", "ice cream"])
    missing = TITLES[key].left_out(TITLES[key].settle({}), lists)
    assert list(missing) == ["R2D2"]
    for seed in "012":
        state = started(key, lists, seed).state
        spelt = "".join(state.puzzle.solution(state.answer))
        assert all(letters_of(word.upper()) in spelt for word in (*SPELLINGS, "ice cream"))


@every_kind
@pytest.mark.parametrize("language", ABROAD)
@pytest.mark.parametrize("small", [False, True])
def test_a_list_keeps_its_own_alphabet_and_is_solved_by_whole_words(key, language, small):
    game = started(key, typed(ABROAD[language], language), small=small)
    puzzle, answer = game.state.puzzle, game.state.answer
    assert all(value.word.islower() == small for value in puzzle.values)
    words = [puzzle.letters_in(run, answer) for run in puzzle.runs]
    assert len(words) >= len(ABROAD[language]) - 1
    assert {plain(word) for word in words} <= {plain(capitals(one)) for one in ABROAD[language]}
    for run, word in zip(puzzle.runs, words, strict=True):
        game = game.play(f"{run.name}={word}") if game.to_act else game
    assert game.outcome.winners


@every_kind
def test_a_hard_puzzle_with_clues_holds_none_of_its_answers(key):
    lists = {"words": [{"word": word, "clue": "A clue"} for word in SPELLINGS]}
    held = json.dumps(started(key, lists, grade=GRADES[2]).view(None).puzzle.data).upper()
    assert not [word for word in SPELLINGS if word.upper() in held]


@every_kind
def test_one_that_is_set_for_others_never_tells_a_word(key):
    game = started(key, typed(SPELLINGS), row={progress.SET: "/"}).play_all(["HINT"] * 5)
    hint = game.view(None).hint
    assert hint.why
    assert (hint.answer, hint.entries) == ("", ())
    assert not [word for word in SPELLINGS if word.upper() in " ".join((hint.where, *hint.why))]
    with pytest.raises(IllegalMove, match="whoever set this"):
        game.play("GIVE UP")


@every_kind
def test_a_word_of_the_wrong_length_is_refused_with_both_lengths(key):
    game = started(key, typed(SPELLINGS))
    run = game.state.puzzle.runs[0]
    with pytest.raises(IllegalMove, match=f"has {len(run.places)} letters, and “AB” has 2"):
        game.play(f"{run.name}=AB")


@every_kind
@pytest.mark.parametrize("words", [["1", "2", "3"], [f"word{'s' * n}" for n in range(61)]])
def test_a_list_that_cannot_be_used_is_refused(key, words):
    with pytest.raises(BadOptions, match=r"Too few|up to 60"):
        started(key, typed(words))
