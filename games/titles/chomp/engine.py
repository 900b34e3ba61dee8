"""The Chomp computer player. The largest bar has 5,005 shapes, so it works them all out."""

from functools import cache

from games.engines.protocol import Analysis, Budget, Engine, Level, Remark
from games.rules import Names, Seat
from games.rules.chance import Chance
from games.rules.grid import Cell
from games.titles.chomp.rules import POISON, Position, Rows, bitten, harmless

_STEADY_SHARE = 2 / 3
"""Once no more than this much of the bar is left, the steady level makes no mistakes."""

_GENTLE_SLIPS_IN_TEN = 7
_GENTLE_CONSIDERS = 2
"""Bites, of which it takes the smaller, so that a game is not over in a turn or two."""


@cache
def winning_bites(rows: Rows) -> tuple[Cell, ...]:
    return tuple(cell for cell in harmless(rows) if not winning_bites(bitten(rows, cell)))


def _stalling(rows: Rows) -> Cell:
    """The bite that leaves the most ways to go wrong."""

    def mistakes(cell: Cell) -> int:
        after = bitten(rows, cell)
        return sum(after) - len(winning_bites(after))

    return max(harmless(rows), key=mistakes, default=POISON)


class ChompEngine(Engine[Position]):
    def choose(
        self, view: Position, seat: Seat, level: Level, chance: Chance, budget: Budget
    ) -> str:
        bar = view.board
        this_turn = chance.branch(len(bar.bites))
        sees_all = sum(bar.rows) <= _STEADY_SHARE * len(bar.grid)
        if level is Level.STRONGEST or (level is Level.STEADY and sees_all):
            return str(this_turn.pick(winning_bites(bar.rows) or (_stalling(bar.rows),), "bite"))
        bites = this_turn.shuffled(harmless(bar.rows), "bites") or [POISON]
        if level is Level.STEADY:
            # A bite beside the poison leaves one line, which the other player eats whole.
            return str(min(bites, key=POISON.neighbours().__contains__))
        if this_turn.below(10, "slip") < _GENTLE_SLIPS_IN_TEN:
            bites = [cell for cell in bites if cell not in winning_bites(bar.rows)] or bites
        return str(min(bites[:_GENTLE_CONSIDERS], key=lambda cell: len(bar.bite(cell))))

    def analyse(self, view: Position, seat: Seat, budget: Budget) -> Analysis:
        if winning := winning_bites(view.board.rows):
            return Analysis(str(winning[0]), "win")
        return Analysis(str(_stalling(view.board.rows)), "loss")

    def hint(self, view: Position, seat: Seat, names: Names, budget: Budget) -> Remark:
        rows, other = view.board.rows, names[3 - seat]
        best = self.analyse(view, seat, budget)
        if best.result == "win":
            why = _why_it_wins(bitten(rows, Cell.named(best.move)), other)
            words = f"Bite at {best.move}, and you can force a win. {why}"
        elif sum(rows) == 1:
            words = "Only the poisoned square, A1, is left, so there is no way out this time."
        else:
            words = f"{other} can win from here, but only by making no mistake. Try {best.move}."
        return Remark(words, (best.move,))


def _why_it_wins(after: Rows, other: str) -> str:
    """Each of these shapes is lost for the mover only when it is as the sentence says."""
    width, height = after[0], sum(length > 0 for length in after)
    if sum(after) == 1:
        return f"That leaves {other} only the poisoned square."
    if sum(after) == width + height - 1:
        return f"That leaves two equal arms. Whatever {other} does to one, do to the other."
    if height == 2:
        return "That leaves two rows, with the bottom one a square longer. Keep it that way."
    if width == 2:
        return "That leaves two columns, with the left one a square taller. Keep it that way."
    return f"The computer tried every bite that {other} could take next, and each has an answer."


ENGINE = ChompEngine()
