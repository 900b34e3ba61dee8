"""The Nim sheet: the rows, the rules, and a fresh example of two turns."""

from games.drawing.picture import Scene
from games.rules import Options
from games.rules.chance import Chance
from games.titles.blocks import Order
from games.titles.examples import Example, example_sheet
from games.titles.nim.diagram import blank, diagram
from games.titles.nim.rules import Position, Take

_NAMES = {1: "first player", 2: "second player"}
_SPARE_LENGTHS = 3


def fresh_rows(options: Options, chance: Chance) -> Options:
    """As many rows as the board has, and no two alike, since twins give the copying trick away."""
    rows = Position.opening(options).rows
    longest = max(*rows, len(rows) + _SPARE_LENGTHS)
    drawn = chance.shuffled(range(1, longest + 1), "lengths")[: len(rows)]
    return {**options, "rows": "-".join(map(str, drawn))}


def _two_turns(order: Order) -> tuple[list[int], list[Take]]:
    rows = order.chance.shuffled(range(3, 7), "example rows")[:3]
    return rows, [
        Take(row, 1 + order.chance.below(rows[row - 1], f"example marks/{row}"))
        for row in order.chance.shuffled((1, 2, 3), "example turns")[:2]
    ]


def _show(dealt: tuple[list[int], list[Take]], order: Order) -> Example:
    rows, (first, second) = dealt
    start = Position.opening({**order.options, "rows": "-".join(map(str, rows))})
    scene = Scene(coordinates=not order.large, mark_last=False)
    # Large print has no room for row numbers, so it leaves out the words that use them.
    words = "" if order.large else f"First {first.spoken}, and then {second.spoken}."
    return Example(diagram(start.after(first).after(second), scene, _NAMES), 7, words, "Two turns")


SHEETS = (example_sheet(blank, _two_turns, _show),)
