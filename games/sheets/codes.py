"""Sheet codes. They are printed and kept, so nothing here may ever change.

A code is a recipe's key, a seed and a check character. The seed of an answer key's code is the
whole batch's seed and its number of sheets. Each sheet's own seed is a hash of that, so a player's
code cannot lead to the key.
"""

import re
import secrets
from dataclasses import dataclass

from games.rules.chance import Chance
from games.rules.code_letters import (
    ALPHABET,
    number_of,
    passes_check,
    spell,
    strangers_in,
    with_check,
)
from games.rules.notation import tidy

MOST_COPIES = 100
"""In a batch, and so on one answer key."""

SHORT_KEY, LONG_KEY = 4, 7
SHEET_SEED, BATCH_SEED = 5, 7
_COUNT = 2
_KEY_LENGTHS = {
    key + seed + 1: key
    for key in (SHORT_KEY, LONG_KEY)
    for seed in (SHEET_SEED, BATCH_SEED + _COUNT)
}


class BadCode(ValueError):
    pass


@dataclass(frozen=True)
class Code:
    recipe: str
    seed: str

    answers_to: int = 0
    """For an answer key, how many sheets it covers."""

    def __str__(self) -> str:
        count = spell(self.answers_to, _COUNT) if self.answers_to else ""
        return with_check(self.recipe + self.seed + count)

    @classmethod
    def read(cls, typed: str) -> "Code":
        text = squeeze(typed)
        if shown := strangers_in(text):
            raise BadCode(f"A code never has {shown} in it. It uses only {' '.join(ALPHABET)}.")
        if len(text) not in _KEY_LENGTHS:
            usual = SHORT_KEY + SHEET_SEED + 1
            raise BadCode(f"Most codes have {usual} characters, and this one has {len(text)}.")
        if not passes_check(text):
            raise BadCode("One character is wrong, or two have changed places.")
        length = _KEY_LENGTHS[len(text)]
        recipe, seed = text[:length], text[length:-1]
        if len(seed) == SHEET_SEED:
            return cls(recipe, seed)
        if not (count := number_of(seed[BATCH_SEED:])):
            raise BadCode("No sheet has this code.")
        return cls(recipe, seed[:BATCH_SEED], count)


def squeeze(typed: str) -> str:
    """A code as it is printed, from however it was typed."""
    return re.sub(r"^SHEET|[-_.:,#\s]", "", tidy(typed[:200]))


def drawn(chance: Chance, label: object, length: int) -> str:
    return spell(chance.below(len(ALPHABET) ** length, label), length)


def fresh_seed() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(BATCH_SEED))
