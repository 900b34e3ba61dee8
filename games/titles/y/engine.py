"""The computer's Y."""

from games.rules.chance import Chance
from games.titles.families.hexagons.engine import JoiningEngine
from games.titles.families.hexagons.rules import SWAP, Position
from games.titles.families.hexagons.triangle import Triangle
from games.titles.y.field import field_of
from games.titles.y.rules import RULES


def _under_the_swap_rule(position: Position, chance: Chance) -> str | None:
    """A rule of thumb: a first mark is strong unless it is on the rim."""
    triangle = Triangle(position.size)
    if position.swap_rule and not position.moves:
        rim = [cell for cell in triangle if triangle.sides(cell)]
        least = min(max(triangle.depths(cell)) for cell in rim)
        middles = [cell for cell in rim if max(triangle.depths(cell)) == least]
        return str(chance.pick(middles, "middle of a side"))
    if position.may_swap and position.last and not triangle.sides(position.last):
        return SWAP
    return None


ENGINE = JoiningEngine(RULES, field_of, _under_the_swap_rule)
