"""The computer's Hex."""

from games.rules.chance import Chance
from games.rules.grid import Cell
from games.titles.families.hexagons.engine import JoiningEngine
from games.titles.families.hexagons.rules import SWAP, Position
from games.titles.hex.field import field_of
from games.titles.hex.rules import RULES


def _under_the_swap_rule(position: Position, chance: Chance) -> str | None:
    """A rule of thumb: a first mark is strong unless it is on the rim, away from a blunt corner."""
    far = position.size - 1
    if position.swap_rule and not position.moves:
        return str(Cell(chance.pick((0, far), "side"), 1 + chance.below(far - 1, "row")))
    if position.may_swap and (first := position.last):
        inside = 0 < first.column < far and 0 < first.row < far
        return SWAP if inside or first.column == first.row else None
    return None


ENGINE = JoiningEngine(RULES, field_of, _under_the_swap_rule)
