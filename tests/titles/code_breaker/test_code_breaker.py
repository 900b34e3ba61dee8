import json
import re
from itertools import product
from string import ascii_uppercase

import pytest

from games.catalogue.models import Game
from games.puzzles.engine import GRADES
from games.titles.code_breaker import hints, making, reading
from games.titles.code_breaker.title import CODE_BREAKER
from games.titles.families.spelling import dictionary
from games.titles.families.spelling.blocklist import RUDE
from tests import pdfs
from tests.contract.test_lettered import SPELLINGS, started, typed

EASY, MEDIUM, HARD = GRADES
BOARDS = [making.JOKES, making.SAYINGS]


def game_of(message=making.JOKES, grade=HARD, seed="0", lists=None):
    return started("code-breaker", lists or {}, seed, grade, message=message)


def hidden_in(state):
    """The places of each code that is not given, the commonest first."""
    puzzle, places = state.puzzle, {}
    for place, given in zip(puzzle.places, puzzle.givens, strict=True):
        if given is None:
            places.setdefault(place.twin, []).append(place)
    return sorted(places.values(), key=len, reverse=True)


@pytest.mark.parametrize("name", BOARDS)
def test_the_lists_have_sixty_different_messages_of_real_words(name):
    messages = making.messages(name)
    assert len({message for _, message in messages}) == 60
    for question, message in messages:
        assert question.endswith("?") == (name == making.JOKES)
        words = re.findall(r"\w{2,}", message.upper())
        assert [word for word in words if not dictionary.is_real(word)] in ([], ["APRIL"])


@pytest.mark.parametrize("seeds", [8, pytest.param(300, marks=pytest.mark.slow)])
def test_the_code_is_one_for_one_never_rude_and_each_grade_gives_less(seeds):
    for board, seed in product(BOARDS, map(str, range(seeds))):
        states = [game_of(board, grade, seed).state for grade in GRADES]
        easy, medium, hard = (len(state.puzzle.given) for state in states)
        puzzle, answer = states[-1].puzzle, states[-1].answer
        pairs = {(one.twin, puzzle.words[n]) for one, n in zip(puzzle.places, answer, strict=True)}
        assert len(pairs) == len(dict(pairs)) == len(set(answer)) > easy > medium > hard
        assert 2 * easy > len(pairs)
        assert all(code != letter for code, letter in pairs)
        assert not [rude for word in puzzle.coded for rude in RUDE if rude in word.letters]


@pytest.mark.slow
def test_a_hard_list_with_no_clues_has_one_answer_in_everyday_words():
    def answers(codes, found):
        if not codes:
            return 1
        count = 0
        for word in (one for one in dictionary.everyday() if len(one) == len(codes[0])):
            more = dict(found)
            pairs = zip(codes[0], word, strict=True)
            fits = all(more.setdefault(code, letter) == letter for code, letter in pairs)
            if fits and len(set(more.values())) == len(more):
                count += answers(codes[1:], more)
        return count

    lists = typed(["cat", "dog", "horse", "fish", "mouse", "rabbit"])
    for seed in map(str, range(10)):
        puzzle = game_of(seed=seed, lists=lists).state.puzzle
        codes = sorted((word.letters for word in puzzle.coded), key=len, reverse=True)
        assert answers(codes, puzzle.given) == 1


def test_a_rival_cannot_use_a_known_letter_for_another_code():
    assert "BAT" in reading.rivals("CAT", "AT")
    assert "BAT" not in reading.rivals("CAT", "ATB")
    assert "CUT" not in reading.rivals("CAT", "AT")


def test_a_letter_goes_into_every_twin_and_is_rubbed_out_of_them():
    game = game_of()
    twins = hidden_in(game.state)[0]
    written = game.play(f"{twins[0].name}=Z")
    assert written.view(None).entries.count(26) == len(twins) > 1
    assert written.play(f"{twins[1].name}=_").view(None).entries == game.view(None).entries


def test_one_letter_for_two_codes_or_for_itself_is_a_fault():
    game = game_of()
    puzzle = game.state.puzzle
    free = [one for one in hidden_in(game.state) if one[0].twin not in puzzle.given.values()]
    one, other = free[0][0], free[1][0]
    letter = min({*ascii_uppercase} - {*puzzle.given.values(), one.twin, other.twin})
    (fault,) = puzzle.faults(
        game.play(f"{one.name}={letter}+{other.name}={letter}").view(1).entries
    )
    assert f"cannot both be {letter}" in fault.words
    assert len(fault.places) == len(free[0]) + len(free[1])
    (fault,) = puzzle.faults(game.play(f"{one.name}={one.twin}").view(1).entries)
    assert "cannot stand for itself" in fault.words


@pytest.mark.parametrize(
    ("message", "known", "word", "why"),
    [
        ("SEE A TREE", "", 1, "one letter is nearly always A or I"),
        ("GREEN TREES", "N", 0, "It comes 4 times"),
        ("GREEN TREES", "GREN", 1, "So far it reads _ R E E _"),
        ("TREES GREEN", "REN", 1, "nearly finished: _ R E E N"),
    ],
)
def test_a_hint_gives_its_reason(message, known, word, why):
    step = hints.next_step(message.split(), known, True, str)
    assert step.word == word
    assert why in step.why


def test_a_view_holds_only_the_given_letters():
    game = game_of(making.SAYINGS)
    held = json.dumps(game.view(None).puzzle.data["words"])
    words = game.state.puzzle.solution(game.state.answer)
    assert not [word for word in words if len(word) > 3 and word in held]
    assert not game.view(None).puzzle.reward()


@pytest.mark.parametrize("board", [*BOARDS, making.WORDS])
def test_typed_words_are_used_on_any_board(board):
    lists = typed(["ice cream", "o'clock", "café"])
    state = game_of(board, lists=lists).state
    assert sorted(state.puzzle.solution(state.answer)) == ["CAFE", "ICECREAM", "OCLOCK"]
    assert not CODE_BREAKER.left_out({"message": board}, lists)


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_every_message_and_fifteen_words_fit_a_page_and_sixty_run_on(db, paper):
    game = Game.objects.get(title_key="code-breaker")

    def pages(**choices):
        return {len(one) for one in pdfs.batch_for(game, paper=paper, **choices).parts()[0]}

    for board in (*BOARDS, making.WORDS):
        assert pages(board=board, copies=40) == {1}
    for clue in ("", " - A clue of the usual length"):
        assert pages(words="\n".join(word + clue for word in SPELLINGS)) == {1}
        many = "\n".join(word + clue for word in dictionary.everyday()[::170][:60])
        assert 1 < min(pages(words=many)) < min(pages(words=many, large=1))
