import re

import pytest

from games.drawing.picture import Label
from games.pictures.masks import is_inside
from games.puzzles.engine import GRADES
from games.puzzles.progress import as_content, as_row
from games.rules.chance import Chance
from games.titles.colour_by_number.puzzle import ColourByNumber
from games.titles.colour_by_number.title import COLOUR_BY_NUMBER
from tests.titles.sums.working import worked_out


def made(grade, seed, **options):
    return ColourByNumber.make(COLOUR_BY_NUMBER.settle(options), grade, Chance(str(seed)))[0]


def colours_by_label(puzzle):
    """As a child would: the colour that the key gives each label, and the label."""
    key = {one: name for name, text in puzzle.data["key"].items() for one in text.split(", ")}
    assert len(key) == sum(len(text.split(", ")) for text in puzzle.data["key"].values())
    labels = [one for one in puzzle.paper().shapes if isinstance(one, Label) and one.at[1] < 10]
    return [(key[str(worked_out(one.text))], one) for one in labels]


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize(
    "options",
    [{}, *({"labels": "sums", "topic": one} for one in ("times", "missing", "fractions"))],
    ids=str,
)
def test_following_the_key_gives_the_illustrators_colours(grade, options):
    puzzle = made(grade, len(str(options)), **options)
    assert 2 <= len(puzzle.data["key"]) <= 8
    for colour, label in colours_by_label(puzzle):
        under = (one for one in puzzle._picture.regions if is_inside(label.at, one.polygons))
        assert colour == next((one.crayon.value for one in under), puzzle.data["background"])


@pytest.mark.parametrize("seed", range(4))
def test_a_hard_one_is_cut_up_with_its_background(seed):
    puzzle = made(GRADES[2], seed)
    colours = [colour for colour, _ in colours_by_label(puzzle)]
    assert len(puzzle.places) >= 30
    assert colours.count(puzzle.data["background"]) >= 6


def test_free_colouring_takes_any_crayon_and_ends_when_every_part_has_one():
    puzzle = made(GRADES[0], 0, labels="free")
    row = as_row(puzzle, puzzle.right, GRADES[0])
    game = COLOUR_BY_NUMBER.play.start({}, content=as_content(row)).play("P1=3").play("P1=5")
    assert not game.outcome
    game = game.play_all(f"{place.name}=7" for place in puzzle.places[1:])
    assert game.outcome.winners
    assert game.view(None).entries[:2] == (5, 7)


def test_a_fingertip_over_two_parts_colours_the_one_that_suits_the_crayon():
    puzzle = made(GRADES[1], 0)
    other = next(n for n, value in enumerate(puzzle.right) if value != puzzle.right[0])
    game = COLOUR_BY_NUMBER.play.start({}, content=as_content(as_row(puzzle, puzzle.right, None)))
    prompt = game.prompt(1, (f"key-{puzzle.right[other]}", f"P1|P{other + 1}"))
    assert prompt.move == f"P{other + 1}={puzzle.right[other]}"
    assert re.search("another crayon", game.prompt(1, (prompt.draft[0], "P1")).refusal)
