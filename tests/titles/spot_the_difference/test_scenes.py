from itertools import combinations

import pytest

from games.drawing.paths import Box
from games.pictures import library
from games.pictures.casting import ANY, THEME
from games.puzzles.engine import GRADES
from games.puzzles.picked import Held
from games.puzzles.progress import as_content, as_row
from games.titles.families.looking.choosing import REVERED
from games.titles.spot_the_difference.layouts import HEIGHT, LAYOUTS
from games.titles.spot_the_difference.puzzle import SCENES
from games.titles.spot_the_difference.settings import SETTINGS
from games.titles.spot_the_difference.title import SPOT_THE_DIFFERENCE as TITLE
from tests import looking
from tests.looking import PIXELS, made


def check_its_ink(puzzle):
    arts = looking.pictures_in(puzzle.paper().shapes)
    frames = (Box(0, top, 12, HEIGHT) for top in SCENES.values())
    changed = looking.unshared(*(looking.ink_of(arts, frame) for frame in frames))
    for place, differs in zip(puzzle.places, puzzle.right, strict=True):
        x, y, side, _ = (round(PIXELS * one) for one in place.box)
        if differs:
            seen = looking.amount(changed.crop((x, y, x + side, y + side)))
            assert seen > 0.4, (puzzle.text, place)
            changed.paste(0, (x - 1, y - 1, x + side + 1, y + side + 1))
    assert not changed.getbbox()


@pytest.mark.parametrize(("grade", "count"), list(zip(GRADES, (3, 6, 10), strict=True)))
def test_each_difference_shows_in_black_and_white_and_there_is_no_other(grade, count):
    puzzle = made(TITLE, grade, 0)
    assert sum(puzzle.right) == count
    check_its_ink(puzzle)


@pytest.mark.slow
def test_that_holds_on_every_theme_and_nothing_revered_is_changed():
    for puzzle in looking.on_every_theme(TITLE):
        check_its_ink(puzzle)
        for one in puzzle.data["things"]:
            assert one["top"] == one["bottom"] or not {one["top"], one["bottom"]} & REVERED


def test_no_two_places_meet():
    for stands in (one for layouts in LAYOUTS.values() for one in layouts):
        assert not any(looking.meet(a.box, b.box) for a, b in combinations(stands, 2))
        assert all(looking.holds(Box(0, 0, 12, HEIGHT), one.box) for one in stands)


def test_every_theme_has_a_setting_with_enough_for_the_fullest_scene():
    themes = {theme for one in SETTINGS.values() for theme in one.themes.split()}
    assert themes == set(THEME.choices) - {ANY}
    for setting in SETTINGS.values():
        zones = [setting.zone_at(one.zone) for one in LAYOUTS[GRADES[-1]][0]]
        keys = [key for zone in set(zones) for key in setting.pictures(zone)]
        assert len({library.subject(key) for key in keys}) == len(keys)
        assert all(len(setting.pictures(zone)) >= zones.count(zone) for zone in zones)


@pytest.mark.parametrize("grade", GRADES)
def test_on_a_beach_only_what_swims_is_in_the_sea(grade):
    beach = SETTINGS["beach"]
    sand = beach.backdrop.lands[-1].top
    for stand in (one for layout in LAYOUTS[grade] for one in layout):
        if beach.zone_at(stand.zone) == "front":
            assert stand.box.y + stand.box.height > sand + 1


def test_either_scene_can_be_tapped_and_the_words_differ_only_where_the_pictures_do():
    puzzle = made(TITLE, GRADES[-1], 1)
    game = TITLE.play.start({}, content=as_content(as_row(puzzle, puzzle.right, puzzle.grade)))
    spots = {one.name: one for one in puzzle.scene(puzzle.givens, Held()).spots}
    for place, differs in zip(puzzle.places, puzzle.right, strict=True):
        twins = [spots[f"{scene}-{place.name}"] for scene in SCENES]
        assert [bool(game.prompt(1, (one.press,)).move) for one in twins] == [differs] * 2
        assert len({one.label.partition(".")[2] for one in twins}) == 1 + differs
