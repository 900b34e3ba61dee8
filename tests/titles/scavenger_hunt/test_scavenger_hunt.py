import pytest

from games.pictures import library
from games.rules import IllegalMove
from games.rules.chance import Chance
from games.rules.protocol import Printed
from games.titles.scavenger_hunt.things import PLACE, deal, drawings, offered
from games.titles.scavenger_hunt.title import SCAVENGER_HUNT
from tests.playing import after, start


def test_a_hard_thing_is_worth_two_and_a_tick_can_be_taken_off():
    game = after(start("scavenger-hunt", seats=2), "1: 1 2: 16 1: 2 1: NOT-2 1: DONE 2: DONE")
    assert (game.outcome.scores, game.outcome.winners) == ((1, 2), (2,))


def test_a_double_tap_leaves_the_tick_on():
    game = after(start("scavenger-hunt"), "1: 3")
    with pytest.raises(IllegalMove, match="already ticked"):
        game.play("3", 1)
    assert game.prompt(1, ("not-3",)).confirm


def test_finding_everything_ends_it():
    moves = " ".join(f"2: {number}" for number in range(1, 10))
    assert after(start("scavenger-hunt", seats=3, short=True), moves).outcome.winners == (2,)


@pytest.mark.parametrize("place", PLACE.choices)
def test_each_place_deals_sixteen_different_pictured_things(place):
    lists = {deal({"place": place}, Chance(str(seed)), 1) for seed in range(20)}
    assert len(lists) == 20
    assert all(len({drawings()[item.name] for item in items}) == 16 for items in lists)


@pytest.mark.parametrize("place", PLACE.choices)
def test_every_thing_in_a_place_has_a_picture_and_a_name_of_its_own(place):
    things = [*offered(place, "easy", 1, 2), *offered(place, "hard", 2, 2)]
    assert len({library.subject(one.picture) for one in things}) == len(things)
    assert len({one.name for one in things}) == len(things)
    assert len(deal({"place": place}, Chance(""), 2)) == 16


@pytest.mark.parametrize("version", [1, 2])
def test_a_hunt_that_is_started_from_a_sheet_has_that_sheets_list(version):
    game = SCAVENGER_HUNT.play.start({}, edition=2, printed=Printed("34567", version))
    assert game.view(None).items == deal({}, Chance("34567"), version)
