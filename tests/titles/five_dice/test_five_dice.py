from collections import Counter
from itertools import product

import pytest

from games.engines.protocol import Budget, Level
from games.rules import IllegalMove
from games.titles.five_dice import odds
from games.titles.five_dice.boxes import BOXES, PLACES
from games.titles.five_dice.engine import ENGINE
from tests.playing import after, start
from tests.titles.duels import at_level, share_won


def real_dice(moves, seats=1):
    return after(start("five-dice", seats=seats, own_dice=True), moves)


def test_each_pattern_pays_on_as_many_of_the_7776_rolls_as_counting_says():
    paid = Counter(
        box.key for dice in product(range(1, 7), repeat=5) for box in BOXES if box.score(dice)
    )
    patterns = {"HOUSE": 6 * 5 * 10, "FOUR": 6 * 5 * 5 + 6, "LOW": 120, "HIGH": 120, "FIVE": 6}
    numbers = dict.fromkeys(list(PLACES)[:6], 6**5 - 5**5)
    assert paid == {**patterns, **numbers, "CHOICE": 6**5}


@pytest.mark.parametrize(
    ("turn", "points"),
    [
        ("33356 THREES", 9),
        ("52525 HOUSE", 19),
        ("55555 HOUSE", 0),
        ("55555 FOUR", 20),
        ("53142 LOW", 30),
        ("53142 HIGH", 0),
        ("11111 FIVE", 50),
        ("11111 66665 CHOICE", 29),
    ],
)
def test_the_card_adds_up_real_dice(turn, points):
    assert real_dice(turn).view(None).totals == [points]


def test_kept_dice_stay_and_there_is_no_fourth_roll():
    game = after(start("five-dice"), "ROLL")
    first, second = game.view(1).dice[:2]
    game = after(game, f"KEEP-{first}{second} KEEP-{first}{second}")
    assert game.view(1).dice[:2] == (first, second)
    with pytest.raises(IllegalMove, match="no rolls left"):
        game.play("ROLL")


def test_nobody_keeps_dice_they_lack_types_the_screens_dice_or_fills_a_box_twice():
    rolled = after(start("five-dice"), "ROLL")
    absent = min(set(range(1, 7)) - set(rolled.view(1).dice))
    for game, move, why in (
        (rolled, f"KEEP-{absent}", "cannot keep"),
        (start("five-dice"), "66666", "cannot be typed"),
        (real_dice("11111 ONES 11111"), "ONES", "have filled"),
    ):
        with pytest.raises(IllegalMove, match=why):
            game.play(move)


def test_the_table_follows_from_its_own_lines_and_agrees_with_known_averages():
    table = odds.worth()
    for card in (*range(1, 4096, 273), 4095):
        assert table[card] == pytest.approx(odds.worth_of(card, table), abs=0.001)
    # One die, rolled up to three times, is a six 91 times in 216, and is worth 14/3 at best.
    assert table[1 << PLACES["SIXES"]] == pytest.approx(5 * 6 * 91 / 216, abs=0.001)
    assert table[1 << PLACES["CHOICE"]] == pytest.approx(5 * 14 / 3, abs=0.001)
    assert table[1 << PLACES["FIVE"]] == pytest.approx(50 * 2783176 / 6**10, abs=0.001)


def test_someone_alone_gets_a_hint_with_a_reason():
    hint = ENGINE.hint(real_dice("66666").view(1), 1, {1: "You"}, Budget(nodes=1))
    assert hint.words.startswith("Score 50 in Five alike. From there")


@pytest.mark.slow
@pytest.mark.parametrize("levels", [(Level.STEADY, Level.GENTLE), (Level.STRONGEST, Level.STEADY)])
def test_each_level_usually_beats_the_one_below(levels):
    players = (at_level(ENGINE, level, Budget(nodes=1)) for level in levels)
    assert share_won(*players, lambda chance: start("five-dice", seats=2, seed=chance.seed)) >= 0.7
