from itertools import combinations, permutations

import pytest

from games.pictures import library, masks
from games.pictures.casting import THEME
from games.puzzles.engine import GRADES
from games.puzzles.picked import Held
from games.puzzles.progress import as_content, as_row
from games.rules.chance import Chance
from games.titles.families.sums.sums import TOPIC
from games.titles.match_up.puzzle import MatchUp
from games.titles.match_up.title import MATCH_UP
from tests.titles.sums.working import worked_out

PAIRS = dict(zip(GRADES, (4, 5, 7), strict=True))
themes = pytest.mark.parametrize(
    "themes", [["any"], pytest.param(THEME.choices, marks=pytest.mark.slow)], ids=["one", "all"]
)


def made(grade, seed=0, **options):
    return MatchUp.make(MATCH_UP.settle(options), grade, Chance(str(seed)))[0]


def each_of(join, themes):
    for grade in GRADES:
        for theme in themes:
            puzzle = made(grade, theme, join=join, theme=theme)
            assert len(puzzle.places) == PAIRS[grade]
            assert all(value != row for row, value in enumerate(puzzle.right, 1))
            yield puzzle, [library.subject(key) for key in puzzle.data["pictures"]]


@themes
@pytest.mark.parametrize("join", ["shadows", "halves"])
def test_no_shadow_or_half_fits_two(join, themes):
    for _, subjects in each_of(join, themes):
        for one, other in combinations(subjects, 2):
            assert one.like != other.like
            assert masks.likeness(one.key, other.key) < masks.TOO_ALIKE


@themes
@pytest.mark.parametrize("join", ["letters", "words"])
def test_no_name_of_a_picture_starts_with_anothers_letter(join, themes):
    for puzzle, subjects in each_of(join, themes):
        written = [puzzle.words[value].split()[-1] for value in puzzle.right]
        assert all(one.islower() for one in written)
        for (one, own), (_, other) in permutations(zip(subjects, written, strict=True), 2):
            assert own == (one.name if join == "words" else one.name[0])
            assert not any(name.lower().startswith(other[0]) for name in (one.name, *one.also))


@pytest.mark.parametrize("topic", TOPIC.choices)
@pytest.mark.parametrize("up_to", [5, 20, pytest.param(1000, marks=pytest.mark.slow)])
def test_each_sum_is_joined_to_its_own_answer_and_no_two_share_one(topic, up_to):
    puzzle = made(GRADES[2], join="sums", topic=topic, up_to=up_to, tables="6,7")
    answers = [int(puzzle.words[value]) for value in puzzle.right]
    assert answers == [worked_out(place.about) for place in puzzle.places]
    assert len(set(answers)) == len(answers) >= (3 if up_to == 5 else 7)


def test_either_end_can_be_tapped_first_and_the_line_stays():
    puzzle = made(GRADES[0])
    game = MATCH_UP.play.start({}, content=as_content(as_row(puzzle, puzzle.right, GRADES[0])))
    ends = ("P1", f"key-{puzzle.right[0]}")
    assert game.prompt(1, ends).move == game.prompt(1, ends[::-1]).move == f"P1={puzzle.right[0]}"
    scene = puzzle.scene(game.play(game.prompt(1, ends).move).view(None).entries, Held())
    assert {spot.name for spot in scene.spots if spot.label.endswith("joined")} == set(ends)
    assert scene.ink() - puzzle.scene(puzzle.givens, Held()).ink()
