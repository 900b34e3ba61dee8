import re

import pytest

from games.drawing.picture import Scene
from games.rules import BadNotation, IllegalMove
from games.rules.chance import Chance
from games.titles.blocks import Order
from games.titles.families.objects.things import THINGS
from games.titles.memory_tray.objects import objects_of, thing_for
from games.titles.memory_tray.recall import objects_in
from games.titles.memory_tray.title import MEMORY_TRAY

PLAY = MEMORY_TRAY.play
NAMES = {1: "Host", 2: "Blue", 3: "Red"}


def showing(seed="seed", **options):
    return PLAY.start(options, 3, seed).play("next")


@pytest.mark.parametrize("edition", [1, 2])
def test_every_name_finds_its_own_object(edition):
    for thing in objects_of(edition).values():
        for name in (thing.name, *thing.also):
            assert objects_in(name.upper(), edition) == [thing.name], name


@pytest.mark.parametrize("edition", [1, pytest.param(2, marks=pytest.mark.slow)])
def test_any_two_names_without_a_comma_are_two_objects(edition):
    names = [thing.name for thing in objects_of(edition).values()]
    for first in names:
        for second in set(names) - {first}:
            assert objects_in(f"{first} {second}", edition) == [first, second]


def test_the_librarys_objects_are_marked_by_any_of_their_names():
    game = PLAY.start({}, 2, "seed", edition=2).play("next")
    things = list(map(thing_for, game.view(None).exhibit))
    assert all(thing.picture for thing in things)
    others = ", ".join((thing.name, *thing.also)[-1] for thing in things)
    game = game.play("next").play(f"say {others}", 2).play_all(["reveal", "next"])
    assert game.view(None).totals == {2: 12}
    whole, game = game.view(None).exhibit, game.play("next")
    (missing,) = set(whole) - set(game.view(None).card.items)
    assert game.play(thing_for(missing).name, 2).play("reveal").view(None).totals == {2: 13}


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("an Apple, the KEYS and a mug", ["apple", "key", "cup"]),
        ("icecream snow man t shirt", ["ice cream", "snowman", "T-shirt"]),
        ("umbrela sissors helicoptor", ["umbrella", "scissors", "helicopter"]),
        ("sok kat bel", ["sock", "cat", "bell"]),
        ("cat cat kitten", ["cat"]),
        ("zebra mouse cap !!!", []),
    ],
)
def test_answers_are_read_leniently(typed, found):
    assert objects_in(typed, 1) == found


def test_no_object_comes_up_twice_in_the_longest_match():
    game = PLAY.start({"objects": 20, "rounds": 5}, 2, "seed")
    assert len({name for one in game.state.questions for name in one.exhibit}) == 100


def test_each_recalled_object_scores_once_and_wrong_ones_cost_nothing():
    game = showing()
    one, two, *_ = tray = game.view(None).exhibit
    absent = next(thing.name for thing in THINGS if thing.name not in tray)
    game = game.play("next").play(f"say {one}, {absent}, {two}, {one}", 2)
    game = game.play(f"say {' '.join(tray)}", 3).play("reveal")
    assert game.view(None).totals == {2: 2, 3: 12}
    assert game.to_act == (1,)


def test_listing_everything_is_refused():
    everything = ", ".join(thing.name for thing in THINGS[:17])
    with pytest.raises(IllegalMove, match="Keep the 16"):
        showing().play("next").play(everything, 2)


def test_a_covered_tray_leaves_no_trace():
    def seen(seed, viewer):
        game = showing(seed).play("next")
        shown = PLAY.show(game.view(viewer), Scene(), NAMES)
        return game.view(viewer), game.log(viewer, NAMES), game.record(viewer), shown

    assert showing("one").view(None) != showing("two").view(None)
    for viewer in (None, 1, 2, 3):
        assert seen("one", viewer) == seen("two", viewer)


def test_stepping_back_through_the_moves_does_not_uncover_the_tray(db, client):
    match = client.post("/games/memory-tray/play/", {"mode": "hotseat"}).url
    assert "A tray of 12" in client.post(match, {"move": "next", "seat": 1}, follow=True).text
    assert "A tray of" not in client.post(match, {"move": "next", "seat": 1}, follow=True).text
    earlier = client.get(f"{match}moves/1/")
    assert earlier.status_code == 200
    assert "A tray of" not in earlier.text


def test_the_second_tray_loses_one_object_which_is_secret_until_the_reveal():
    game = showing().play_all(["next", "reveal", "next"])
    whole = game.view(None).exhibit
    game = game.play("next")
    left = game.view(None).card.items
    (missing,) = set(whole) - set(left)
    assert repr(missing) not in repr(game.view(1))
    with pytest.raises(IllegalMove, match="just that one"):
        game.play(f"{missing}, {left[0]}", 2)
    game = game.play(missing, 2).play(left[0], 3).play("reveal")
    assert game.view(None).marks == {2: 1, 3: 0}


def test_the_clock_runs_for_looking_and_recalling_unless_there_is_no_timer():
    def clocks(game):
        return [game.rules.clock(one.view(None)) for one in (game, game.play("next"))]

    assert clocks(showing()) == [45, 120]
    assert clocks(showing(**MEMORY_TRAY.varied({}, ("untimed",), Chance("")))) == [0, 0]


def test_the_host_enters_the_points_of_a_child_who_answered_aloud():
    game = PLAY.start({"rounds": 1}, 2, "seed").play_all(["next", "next", "reveal"])
    assert "Count up the points" in game.log(None, NAMES)[-1]
    box, _total = game.prompt(1).entries
    with pytest.raises(BadNotation, match="whole number"):
        game.play(f"{box.prefix} lots")
    assert game.play(f"{box.prefix} 7").play("next").outcome.scores == (0, 7)


def test_a_players_sheet_shows_nothing_from_the_hosts_trays():
    def pictured(blocks):
        descriptions = re.findall(r"A tray of \d+ objects: (.*?)\.", repr(blocks))
        return [set(re.split(", | and ", one)) for one in descriptions]

    sheet = MEMORY_TRAY.sheets[0].makers[1](Order(MEMORY_TRAY.settle({}), Chance("33333")))
    (warm_up,), (first, second, left) = pictured(sheet.blocks), pictured(sheet.script)
    (missing,) = second - left
    assert len(warm_up | first | second) == 5 + 12 + 12
    assert all(name in sheet.answers[0].text for name in first)
    assert sheet.answers[1].text.startswith(f"Round 2: {missing}")
