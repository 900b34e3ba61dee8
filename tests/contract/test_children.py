"""What every puzzle for a child who cannot read must do."""

from collections import Counter
from functools import cache

import pytest

from games.catalogue.models import Game
from games.pictures import library
from games.pictures.casting import THEME
from games.puzzles import progress, tasks
from games.puzzles.engine import GRADES
from games.puzzles.picked import Held, Picked
from games.rules import IllegalMove
from games.rules.chance import Chance
from games.titles.registry import TITLES
from tests import pdfs
from tests.children import presses_for, the_way_through
from tests.pages import Table, soup
from tests.playing import boards_of

PICKED = [key for key, one in TITLES.items() if one.puzzle and issubclass(one.puzzle, Picked)]
PICTURED = [
    key
    for key, one in TITLES.items()
    if one.puzzle and not one.needs and THEME in (ask.option for ask in one.asks)
]
CASES = [
    (key, board, grade) for key in PICKED for board in boards_of(TITLES[key]) for grade in GRADES
]
every_case = pytest.mark.parametrize("case", CASES, ids="-".join)

WITH_PICTURES = {"sudoku": {"board": "4x4", "pictures": "1"}}

PHONE_PX, FINGER_PX = 312, 48


@cache
def begun(case):
    key, board, grade = case
    title, options = TITLES[key], boards_of(TITLES[key])[board]
    row = tasks.made(title.puzzle, options, grade, Chance("0"))
    return title.play.start(options, content=progress.as_content(row))


@every_case
def test_taps_alone_finish_it_and_every_spot_is_large_and_described(case):
    game = begun(case)
    puzzle = game.state.puzzle
    for entries, spots in the_way_through(puzzle):
        scene = puzzle.scene(entries, Held())
        assert scene.description
        assert scene.height <= 1.4 * scene.width
        assert len({spot.name for spot in scene.spots}) == len(scene.spots)
        for spot in scene.spots:
            assert spot.label
            assert min(spot.box[2:]) / scene.width * PHONE_PX >= FINGER_PX or not spot.press
        game = game.play(game.prompt(1, tuple(spot.press for spot in spots)).move)
    assert game.outcome.winners == (1,)


@every_case
def test_a_wrong_try_is_met_gently_and_never_written(case):
    game = begun(case)
    puzzle = game.state.puzzle
    tried = 0
    for place in range(len(puzzle.places)):
        for value in (one for one in puzzle.values if not puzzle.accepts(place, one.number)):
            if spots := presses_for(puzzle, puzzle.givens, place, value.number):
                prompt = game.prompt(1, tuple(spot.press for spot in spots))
                assert prompt.move is None
                assert prompt.refusal.endswith((".", "?", "!"))
                assert "wrong" not in prompt.refusal.lower()
                with pytest.raises(IllegalMove):
                    game.play(f"{puzzle.places[place].name}={value.symbol}")
                tried += 1
    assert tried or not puzzle.has_one_answer


@pytest.mark.slow
@pytest.mark.parametrize("key", PICTURED)
def test_every_theme_makes_one_at_every_grade(key):
    kind = TITLES[key].puzzle
    for options in boards_of(TITLES[key]).values():
        for number, theme in enumerate(THEME.choices):
            themed = {**options, THEME.key: theme}
            grade = kind.grades(themed)[number % len(kind.grades(themed))]
            puzzle, answer = kind.make(themed, grade, Chance(theme))
            assert puzzle.deduced().answer == answer


@pytest.mark.parametrize("key", PICTURED)
def test_its_pictures_follow_the_theme(key):
    kind, found = TITLES[key].puzzle, []
    for options in boards_of(TITLES[key]).values():
        themed = {**options, THEME.key: "wild-animals", "pictures": True}
        found += kind.cast(themed, kind.grades(themed)[0], Chance("0"))[:1]
    assert found
    assert all("wild-animals" in library.subject(one).themes for one in found)


@pytest.mark.parametrize("key", PICTURED)
def test_no_picture_comes_twice_in_a_set_of_six(db, key):
    batch = pdfs.batch_for(
        Game.objects.get(title_key=key), copies=6, boards=1, **WITH_PICTURES.get(key, {})
    )
    recipe = batch.recipe
    pictures_in = recipe.kind.makers[recipe.version].pictures
    seeds = (seed for seed, _ in batch._sheets(batch.seed, 6))
    shown = Counter(one for seed in seeds for one in pictures_in(recipe.order(seed)))
    assert set(shown.values()) == {1}


def test_a_themes_pictures_all_come_before_any_comes_again(db):
    game = Game.objects.get(title_key="colour-by-number")
    batch = pdfs.batch_for(game, copies=24, theme="space", board="free")
    shown = Counter(sheet.pictured for _, sheet in batch._sheets(batch.seed, 24))
    assert len(shown) > 5
    assert max(shown.values()) - min(shown.values()) <= 1


@pytest.mark.parametrize("key", PICKED)
def test_its_screen_has_no_clock_and_no_folds_and_another_keeps_the_theme(db, key):
    table = Table.start(key, theme="on-the-farm")
    assert not soup(table.get()).select("#table :is(#clock, details)")
    table.play("GIVE-UP")
    ending = soup(table.get())
    assert [one["id"] for one in ending.select("#requests button, #requests a")] == ["another"]
    assert ending.select_one("#requests [name=theme]")["value"] == "on-the-farm"
