"""The computer's Five in a row."""

from games.engines.hints import advice
from games.engines.protocol import Analysis, Budget, Engine, Level, Remark
from games.engines.tree_search import Meter
from games.rules import Names, Seat
from games.rules.chance import Chance
from games.titles.families.lines.hints import explain
from games.titles.families.lines.rules import Position
from games.titles.five_in_a_row.rules import RULES
from games.titles.five_in_a_row.search import Search
from games.titles.five_in_a_row.tally import Tally

_OPENING_MARKS = 3
_OPENING_CHOICES = 5
_GENTLE_CHOICES = 14
_STEADY_CHOICES = 3


class FiveInARowEngine(Engine[Position]):
    def choose(
        self, view: Position, seat: Seat, level: Level, chance: Chance, budget: Budget
    ) -> str:
        meter, tally = Meter.of(budget), Tally(view)
        if wins := tally.wins(seat):
            square = wins[0]
        elif level is Level.GENTLE:
            square = _careless(tally, seat, chance)
        elif len(view.marks) < _OPENING_MARKS:
            # Several squares are as good as each other, and a rematch should not be a repeat.
            square = chance.pick(_from_the_middle(view, tally, seat)[:_OPENING_CHOICES], "opening")
        elif level is Level.STEADY:
            square = _at_a_glance(tally, seat, chance)
        else:
            square, _ = Search(tally, meter).best(seat, tally.ranked(seat))
        return str(tally.cells[square])

    def analyse(self, view: Position, seat: Seat, budget: Budget) -> Analysis:
        meter, tally = Meter.of(budget), Tally(view)
        square, result = Search(tally, meter).best(seat, _from_the_middle(view, tally, seat))
        return Analysis(str(tally.cells[square]), result)

    def hint(self, view: Position, seat: Seat, names: Names, budget: Budget) -> Remark:
        return advice(RULES, view, seat, names, self.analyse(view, seat, budget), explain)


def _from_the_middle(position: Position, tally: Tally, seat: Seat) -> list[int]:
    """The empty squares by promise, or on an empty board by how central they are."""
    if position.marks:
        return tally.ranked(seat)
    grid = position.grid

    def distance(square: int) -> int:
        column, row = tally.cells[square]
        return abs(2 * column + 1 - grid.columns) + abs(2 * row + 1 - grid.rows)

    return sorted(tally.ranked(seat), key=distance)


def _careless(tally: Tally, seat: Seat, chance: Chance) -> int:
    """It potters among its own marks, and notices a line of four only half the time."""
    threats = tally.wins(3 - seat)
    if threats and chance.below(2, "notice"):
        return threats[0]
    return chance.pick(tally.ranked(seat, defence=0)[:_GENTLE_CHOICES], "move")


def _at_a_glance(tally: Tally, seat: Seat, chance: Chance) -> int:
    """It answers threats that are on the board, but never looks ahead, so a fork beats it."""
    if threats := tally.wins(3 - seat):
        return threats[0]
    urgent = tally.threes[1] or tally.threes[2]
    return chance.pick(tally.ranked(seat)[: 1 if urgent else _STEADY_CHOICES], "move")


ENGINE = FiveInARowEngine()
