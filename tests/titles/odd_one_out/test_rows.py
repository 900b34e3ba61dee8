import pytest

from games.pictures import library
from games.puzzles.engine import GRADES
from games.titles.families.looking.choosing import PARTS
from games.titles.families.looking.figures import square_at
from games.titles.families.looking.poses import LACKING, Pose
from games.titles.odd_one_out import kinds
from games.titles.odd_one_out.title import ODD_ONE_OUT
from tests import looking
from tests.looking import made


def alone(labels):
    """The place of the one that is unlike three which agree."""
    return [at for at, one in enumerate(labels) if len(set(labels[:at] + labels[at + 1 :])) == 1]


def check(puzzle):
    arts = looking.pictures_in(puzzle.paper().shapes)
    for at, (row, right) in enumerate(zip(puzzle.data["rows"], puzzle.right, strict=True)):
        if len(set(row["pictures"])) == 4:
            # By the library's own kinds, which the game's table does not supply.
            subjects = list(map(library.subject, row["pictures"]))
            by_kind = [one.kind for one in subjects]
            labels = by_kind if len(set(by_kind)) > 1 else [one.sort for one in subjects]
            assert alone(labels) == [right - 1], row
            continue
        four = arts[4 * at : 4 * at + 4]
        inks = [looking.ink_of([one], square_at(one.box.centre, 2.6)) for one in four]
        usual = inks[right % 4]
        unlike = [looking.amount(looking.unshared(one, usual)) for one in inks]
        assert unlike.pop(right - 1) > 0.4, row
        assert unlike == [0, 0, 0]
    assert set(puzzle.right) == {1, 2, 3, 4}


@pytest.mark.parametrize("grade", GRADES)
def test_just_one_differs_in_its_ink_or_in_its_kind(grade):
    check(made(ODD_ONE_OUT, grade, 0))


@pytest.mark.slow
def test_that_holds_on_every_theme():
    for puzzle in looking.on_every_theme(ODD_ONE_OUT):
        check(puzzle)


@pytest.mark.slow
def test_every_part_that_can_be_lost_is_missed_in_black_and_white():
    box = square_at((1, 1), 2)
    for key in PARTS:
        inks = (looking.ink_of([Pose(key, ways).art(box)], box) for ways in ((), (LACKING,)))
        assert looking.amount(looking.unshared(*inks)) > 0.4, key


@pytest.mark.parametrize(
    ("keys", "is_fair"),
    [
        ("cow pig horse dolphin", True),
        ("strawberry cherries banana fire-engine", False),
        ("ant spider butterfly hammer", False),
        ("fish shark crab cow", False),
        ("bird blackbird owl hammer", False),
    ],
)
def test_a_row_is_refused_if_colour_wings_or_legs_pick_out_another(keys, is_fair):
    *three, odd = (kinds.members()[key] for key in keys.split())
    assert kinds.is_fair(three, odd) == is_fair


def test_a_rocket_is_never_sorted_with_aircraft():
    assert "rocket" not in kinds.members()


def test_no_fish_is_upside_down_since_it_would_only_seem_to_have_turned_round():
    for seed in range(10):
        last = made(ODD_ONE_OUT, GRADES[0], seed, theme="the-seaside").data["rows"][-1]
        (key,) = (one.split()[0] for one in last["pictures"] if "upside-down" in one)
        assert library.subject(key).sort != "sea"
