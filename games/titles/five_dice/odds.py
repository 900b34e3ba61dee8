"""The play that gives the highest average score in Five dice.

A card is a number with a bit set for each empty box. Line n of worth.txt, from 0, is the average
still to come from card n with that play. `worth_of` works out one line from those above it.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement
from pathlib import Path

from games.titles.five_dice.boxes import BOXES, Dice
from games.titles.five_dice.throws import DICE, ROLLS

_FACES = range(1, 7)
_HANDS = [hand for n in range(DICE + 1) for hand in combinations_with_replacement(_FACES, n)]
_MORE = {
    hand: [tuple(sorted((*hand, face))) for face in _FACES] for hand in _HANDS if len(hand) < DICE
}
_FEWER = {hand: {hand[:at] + hand[at + 1 :] for at in range(len(hand))} for hand in _HANDS}
_SCORES = {hand: [box.score(hand) for box in BOXES] for hand in _HANDS if len(hand) == DICE}

TABLE = Path(__file__).with_name("worth.txt")


@cache
def worth() -> list[float]:
    return [float(line) for line in TABLE.read_text(encoding="utf-8").split()]


def best_box(card: int, dice: Dice, later: Sequence[float]) -> tuple[float, int]:
    """What the game is then worth, with the box's place. The dice are in order."""
    return max(
        (points + later[card ^ 1 << place], place)
        for place, points in enumerate(_SCORES[dice])
        if card >> place & 1
    )


def keeps(card: int, rolls: int, later: Sequence[float]) -> dict[Dice, float]:
    """What the game is worth after keeping each set of dice, with this many rolls to come."""
    best = {dice: best_box(card, dice, later)[0] for dice in _SCORES}
    kept: dict[Dice, float] = {}
    for _ in range(rolls):
        kept = {}
        for hand in reversed(_HANDS):
            kept[hand] = sum(kept[one] for one in _MORE[hand]) / 6 if hand in _MORE else best[hand]
        for hand in _HANDS:
            best[hand] = max([kept[hand], *(best[one] for one in _FEWER[hand])])
    return kept


def worth_of(card: int, later: Sequence[float]) -> float:
    return keeps(card, ROLLS, later)[()] if card else 0
