"""Where a monster's parts meet, and what it is called."""

from games.rules.chance import Chance
from games.titles.families.parlour.strokes import DOWN, Drawing, stroke

NECK, WAIST = (100, 140), (80, 160)
JOINS = ((), NECK, WAIST, ())
"""How far across the marks are, on each edge from the top of the head to the floor."""

_MARK = 18

_SORTS = ("Lesser", "Greater", "Spotted", "Hairy", "Giggling", "Bashful", "Royal", "Midnight")
_STARTS = ("Snor", "Grum", "Wob", "Flib", "Zog", "Blun", "Squig", "Mun")
_ENDS = ("glewump", "bleflop", "dersnoot", "osaurus", "aroo", "kin")


def marks(part: int) -> Drawing:
    above = (stroke((x, 0), (x, _MARK)) for x in JOINS[part])
    below = (stroke((x, DOWN - 1 - _MARK), (x, DOWN - 1)) for x in JOINS[part + 1])
    return (*above, *below)


def name(chance: Chance, paper: int) -> str:
    """No two in a game are alike, since a vote goes by them."""
    names = chance.shuffled((start + end for start in _STARTS for end in _ENDS), "names")
    return f"The {chance.pick(_SORTS, paper)} {names[paper]}"
