"""All that anyone can see in Five dice."""

from dataclasses import dataclass, replace

from games.rules import Seat
from games.titles.five_dice.boxes import Dice

ROLL, KEEP, SKIP = "ROLL", "KEEP-", "SKIP"
DICE, ROLLS = 5, 3

Card = tuple[int | None, ...]


@dataclass(frozen=True)
class Table:
    own_dice: bool
    cards: tuple[Card, ...]
    mover: Seat = 1
    dice: Dice = ()

    rolls: int = 0
    """Made by the screen in this turn. With none, any dice are real ones."""

    kept: Dice = ()
    """Which dice, from 0, stayed put in the last roll."""

    filled: int = 0
    """The box that was filled last."""

    @property
    def card(self) -> Card:
        return self.cards[self.mover - 1]

    @property
    def totals(self) -> list[int]:
        return [sum(filter(None, card)) for card in self.cards]

    @property
    def is_over(self) -> bool:
        return None not in self.card

    @property
    def rolls_left(self) -> int:
        return 0 if self.dice and not self.rolls else ROLLS - self.rolls

    def scored(self, place: int, points: int) -> "Table":
        cards = list(self.cards)
        cards[self.mover - 1] = (*self.card[:place], points, *self.card[place + 1 :])
        return Table(self.own_dice, tuple(cards), self.mover % len(cards) + 1, filled=place)

    def rolled(self, fresh: Dice, kept: Dice) -> "Table":
        dice = tuple(self.dice[at] if at in kept else fresh[at] for at in range(DICE))
        return replace(self, dice=dice, rolls=self.rolls + 1, kept=kept)


def keeping(faces: Dice) -> str:
    """The move that rolls all the others."""
    return KEEP + "".join(map(str, sorted(faces))) if faces else ROLL
