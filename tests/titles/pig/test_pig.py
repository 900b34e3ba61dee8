from collections import Counter

import pytest

from games.engines.protocol import Budget, Level
from games.rules import IllegalMove
from games.rules.chance import Chance
from games.titles.families.dice.cup import Cup
from games.titles.pig.engine import ENGINE, chances
from tests.playing import after, start
from tests.titles.duels import at_level, share_won


def real_die(moves, **options):
    return after(start("pig", own_dice=True, **options), moves)


def test_a_one_loses_the_turns_points_and_never_the_banks():
    game = real_die("6 5 BANK 4 1 6 6 1")
    assert (game.view(None).banked, game.to_act) == ((11, 0), (2,))


def test_reaching_the_target_wins_with_no_need_to_bank():
    assert real_die("6 6 6 2", target=20).outcome.winners == (1,)


@pytest.mark.parametrize(("move", "why"), [("BANK", "nothing to bank"), ("6", "screen rolls")])
def test_nobody_banks_nothing_or_chooses_the_screens_roll(move, why):
    with pytest.raises(IllegalMove, match=why):
        start("pig").play(move)


def test_the_cup_is_fair():
    cup, faces = Cup(Chance("fair")), Counter()
    for _ in range(1200):
        rolled, cup = cup.roll(5)
        faces.update(rolled)
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in faces.values())


def test_the_starter_wins_as_often_as_is_known_with_best_play():
    assert chances(100)[0][0] == pytest.approx(0.5306, abs=0.0002)


def test_steady_usually_beats_gentle():
    players = (at_level(ENGINE, level, Budget(nodes=1)) for level in (Level.STEADY, Level.GENTLE))
    assert share_won(*players, lambda chance: start("pig", seed=chance.seed, target=100)) >= 0.7
