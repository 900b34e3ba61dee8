"""The choice of small letters in place of capitals, for those who are learning to read."""

from games.rules.options import Switch
from games.titles.title import Variation

SMALL = Switch("small", "Small letters")

SMALL_LETTERS = Variation(
    SMALL.key,
    SMALL.label,
    "In place of capitals, for those who are learning to read.",
    lambda options, chance: {**options, SMALL.key: True},
)
