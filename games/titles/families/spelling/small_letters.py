"""The choice of small letters in place of capitals, for those who are learning to read."""

from games.rules.options import Switch
from games.titles.title import switched_on

SMALL = Switch("small", "Small letters")

SMALL_LETTERS = switched_on(SMALL, "In place of capitals, for those who are learning to read.")
