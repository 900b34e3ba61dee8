"""All that anyone can see in Five dice."""

from collections import Counter
from dataclasses import dataclass, replace

from games.rules import Seat
from games.titles.five_dice.boxes import Dice

ROLL, KEEP, SKIP = "ROLL", "KEEP-", "SKIP"
AGAIN = "X"
DICE, ROLLS = 5, 3

Card = tuple[int | None, ...]


@dataclass(frozen=True)
class Throws:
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

    def showing(self, faces: Dice) -> Dice:
        """Which dice have these faces. Of any that are alike, those kept before come first."""
        wanted, found = Counter(faces), []
        for at in sorted(range(len(self.dice)), key=lambda at: at not in self.kept):
            if wanted[self.dice[at]]:
                wanted[self.dice[at]] -= 1
                found.append(at)
        return tuple(sorted(found))

    def holding(self, held: Dice) -> str:
        """The move that keeps these very dice, counted from 0, and not their twins."""
        faces = tuple(self.dice[at] for at in held)
        if self.showing(faces) == held:
            return keeping(faces)
        return KEEP + "".join(str(self.dice[at]) if at in held else AGAIN for at in range(DICE))

    def scored(self, place: int, points: int) -> "Throws":
        cards = list(self.cards)
        cards[self.mover - 1] = (*self.card[:place], points, *self.card[place + 1 :])
        return Throws(self.own_dice, tuple(cards), self.mover % len(cards) + 1, filled=place)

    def rolled(self, fresh: Dice, kept: Dice) -> "Throws":
        dice = tuple(self.dice[at] if at in kept else fresh[at] for at in range(DICE))
        return replace(self, dice=dice, rolls=self.rolls + 1, kept=kept)


def keeping(faces: Dice) -> str:
    """The move that rolls all the others."""
    return KEEP + "".join(map(str, sorted(faces))) if faces else ROLL
