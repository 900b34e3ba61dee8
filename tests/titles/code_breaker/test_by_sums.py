import pytest

from games.catalogue.models import Game
from games.puzzles.engine import GRADES
from games.titles.code_breaker import making
from games.titles.families.sums.sums import TOPIC
from tests import pdfs
from tests.contract.test_lettered import SPELLINGS, started, typed
from tests.titles.sums.working import worked_out

JOKES = dict(making.messages(making.JOKES))


def game_of(grade=GRADES[0], lists=None, seed="0", **options):
    return started("code-breaker", lists or {}, seed, grade, message="sums", **options)


def read_by_a_child(puzzle):
    """Works out each sum, and then looks up the number under each square."""
    letters = {worked_out(one.written): one.letter for one in puzzle.sums}
    assert len(letters) == len(puzzle.sums)
    codes = (place.twin for place in puzzle.places)
    return "".join(puzzle.given.get(code) or letters[int(puzzle.answers[code])] for code in codes)


@pytest.mark.parametrize("topic", TOPIC.choices)
@pytest.mark.parametrize("up_to", [5, 20, pytest.param(1000, marks=pytest.mark.slow)])
def test_working_out_the_sums_gives_the_joke_and_solves_it(topic, up_to):
    for grade in GRADES:
        game = game_of(grade, topic=topic, up_to=up_to)
        puzzle = game.state.puzzle
        read = read_by_a_child(puzzle)
        assert read == "".join(filter(str.isalpha, JOKES[puzzle.question].upper()))
        assert read == "".join(puzzle.words[one] for one in game.state.answer)
        assert up_to == 5 or not puzzle.given


def test_a_harder_one_has_more_sums():
    easy, medium, hard = (len(game_of(grade).state.puzzle.sums) for grade in GRADES)
    assert easy < medium < hard


def test_typed_words_are_hidden_by_sums_too_and_in_small_letters():
    state = game_of(lists=typed(SPELLINGS), small=True).state
    assert read_by_a_child(state.puzzle) == "".join(state.puzzle.solution(state.answer))


def test_a_hint_and_a_clash_speak_of_the_numbers_that_a_player_sees():
    game = game_of()
    puzzle = game.state.puzzle
    first, second = (puzzle.answers[place.twin] for place in puzzle.places[:2])
    assert game.play("HINT").view(None).hint.where == f"Look at code {first}."
    (fault,) = puzzle.faults(game.play("W1-1=Z").play("W1-2=Z").view(None).entries)
    assert fault.words == f"Codes {first} and {second} cannot both be Z. Change one."


@pytest.mark.slow
@pytest.mark.parametrize("topic", ["times", "missing", "fractions"])
def test_the_hardest_fits_one_page_and_its_key_works_every_sum(db, topic):
    choices = {"board": "sums", "topic": topic, "up_to": 1000, "grade": "hard", "paper": "letter"}
    batch = pdfs.batch_for(Game.objects.get(title_key="code-breaker"), copies=8, **choices)
    assert [len(pages) for pages in batch.parts()[0]] == [1] * 8
    worked = batch.recipe.sheet("33333").answers[1].replace("\xa0", " ").split(" · ")
    sides = [one.partition(": ")[2].split(" = ") for one in worked if "=" in one]
    assert len(sides) == len(worked) - 2
    assert all(worked_out(left) == int(right) for left, right in sides)


def test_a_printed_code_deals_what_it_always_did():
    puzzle = game_of(topic="times").state.puzzle
    assert (puzzle.question, puzzle.sums[0]) == (
        "Why did the cat sit on the computer?",
        ("A", "5 × 11 = ?"),
    )
