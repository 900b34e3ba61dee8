"""Rolls that no reload repeats and no record foretells."""

from dataclasses import dataclass

from games.rules.chance import Chance
from games.rules.options import Switch
from games.titles.title import switched_on

FACES = tuple("123456")

OWN_DICE = Switch("own_dice", "We have real dice")

WITH_REAL_DICE = switched_on(
    OWN_DICE, "You roll and say what came up. The screen is a score card that adds up."
)


@dataclass(frozen=True)
class Cup:
    """It belongs in a state, and never in a view."""

    chance: Chance
    shaken: int = 0

    def roll(self, dice: int = 1) -> tuple[tuple[int, ...], "Cup"]:
        faces = tuple(1 + self.chance.below(6, f"roll/{self.shaken}/{die}") for die in range(dice))
        return faces, Cup(self.chance, self.shaken + 1)
