import pytest

from games.engines.protocol import Budget, Level
from games.rules import BadOptions, Refusal
from games.rules.chance import Chance
from games.titles.grid_fleet_search.engine import ENGINE
from games.titles.registry import TITLES
from tests.playing import start

PLAY = TITLES["grid-fleet-search"].play
FIRST, SECOND = "A1-A3+C1-D1+F5-F6", "B5-D5+B2-B3+E1-E2"


def hidden():
    return start("grid-fleet-search", "6x6").play(SECOND, 2).play(FIRST, 1)


def test_shots_are_miss_hit_and_sunk_and_the_turn_always_passes():
    game = hidden().play_all(["A4", "B1", "B2", "C3", "B3"])
    assert game.log(None, {1: "One", 2: "Two"})[2::2] == [
        "One called A4: miss.",
        "One called B2: hit.",
        "One called B3: sunk, a ship of 2 squares.",
    ]
    with pytest.raises(Refusal, match="called C3 already"):
        game.play("C3")


def test_sinking_the_whole_fleet_wins_and_shows_both():
    game = hidden().play_all(
        ["B2", "A4", "B3", "A5", "E1", "A6", "E2", "B4", "B5", "B5", "C5", "B6", "D5"]
    )
    assert game.outcome.ranks == (1, 2)
    assert [turn.seat for turn in game.record(None)[:2]] == [2, 1]


@pytest.mark.parametrize(
    ("fleet", "reason"),
    [
        ("A1-A3+A2-B2+F5-F6", "would cross"),
        ("A1-A3+C1-D1", "Still to place: 2"),
        ("A1-A4+C1-D1+F5-F6", "no ship of 4"),
        ("A1-C3+C1-D1+F5-F6", "straight line"),
        ("A1-A3+C1-D1+F6-F7", "off the board"),
        ("C4", "Hide your fleet first"),
    ],
)
def test_a_bad_fleet_is_explained(fleet, reason):
    with pytest.raises(Refusal, match=reason):
        start("grid-fleet-search", "6x6").play(fleet)


def test_ships_that_must_stay_apart_may_not_touch_at_a_corner():
    game = PLAY.start({"columns": 6, "rows": 6, "ships": "3, 2, 2", "apart": True})
    with pytest.raises(Refusal, match="would touch"):
        game.play("A1-A3+B4-C4+F5-F6")
    assert game.play("AUTO").to_act == (2,)


def test_too_many_ships_are_refused():
    with pytest.raises(BadOptions, match="too many ships"):
        PLAY.start({"columns": 6, "rows": 6})


def test_a_fleet_is_placed_by_tapping_each_end_and_a_ship_is_lifted_by_a_tap():
    game = start("grid-fleet-search", "6x6")
    taps = ("A3", "A1", "C1", "D1", "F5", "F6")
    assert game.prompt(1, taps).move == FIRST
    assert game.prompt(1, (*taps, "A2")).picked == ("C1", "D1", "F5", "F6")


@pytest.mark.parametrize(
    ("better", "worse"), [(Level.STEADY, Level.GENTLE), (Level.STRONGEST, Level.STEADY)]
)
@pytest.mark.slow
def test_each_level_beats_the_one_below(better, worse):
    wins = 0
    for number in range(40):
        game, seat = start("grid-fleet-search", seed=str(number)), number % 2 + 1
        while game.to_act:
            mover = game.to_act[0]
            level, chance = (
                better if mover == seat else worse,
                Chance(f"{number}/{len(game.steps)}"),
            )
            game = game.play(ENGINE.choose(game.view(mover), mover, level, chance, Budget()), mover)
        wins += game.outcome.winners == (seat,)
    assert wins >= 28
