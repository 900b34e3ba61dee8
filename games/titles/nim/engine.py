"""The Nim computer player. Bouton's theory values every position, so it never searches."""

from collections import Counter
from functools import reduce
from operator import xor

from games.engines.protocol import Analysis, Budget, Engine, Level, Remark
from games.rules import Names, Seat
from games.rules.chance import Chance
from games.rules.wording import counted, listed
from games.titles.nim.rules import RULES, Position, Take

_STEADY_SEES = 5
"""With this many marks left, or fewer, the steady level makes no mistakes."""

_GENTLE_SLIPS_IN_TEN = 9
_GENTLE_CONSIDERS = 3
"""Moves. Given the choice of all, it would empty the board in a turn or two."""

_BUNDLES = (8, 4, 2, 1)


def is_lost(rows: tuple[int, ...], last_loses: bool) -> bool:
    """Whether the player to move loses. The two endings differ only once every row is single."""
    balance = reduce(xor, rows)
    return balance == (1 if last_loses and max(rows) <= 1 else 0)


def winning_moves(position: Position) -> list[Take]:
    moves = RULES.legal_moves(position)
    return [move for move in moves if is_lost(move.leaves(position.left), position.last_loses)]


class NimEngine(Engine[Position]):
    def choose(
        self, view: Position, seat: Seat, level: Level, chance: Chance, budget: Budget
    ) -> str:
        this_turn = chance.branch(len(view.takes))
        moves, winning = RULES.legal_moves(view), winning_moves(view)
        if level is Level.STRONGEST:
            moves = winning or [_stalling(view)]
        elif level is Level.STEADY and sum(view.left) <= _STEADY_SEES:
            moves = winning or moves
        elif level is Level.GENTLE and this_turn.below(10, "slip") < _GENTLE_SLIPS_IN_TEN:
            moves = [move for move in moves if move not in winning] or moves
            moves = [_kindest(view, this_turn.shuffled(moves, "order")[:_GENTLE_CONSIDERS])]
        return str(this_turn.pick(moves, "move"))

    def analyse(self, view: Position, seat: Seat, budget: Budget) -> Analysis:
        if winning := winning_moves(view):
            return Analysis(str(winning[0]), "win")
        return Analysis(str(_stalling(view)), "loss")

    def hint(self, view: Position, seat: Seat, names: Names, budget: Budget) -> Remark:
        other = names[3 - seat]
        if winning := winning_moves(view):
            # A move that leaves matching rows is the easiest to follow up.
            move = max(winning, key=lambda move: _in_pairs(move.leaves(view.left)))
            why = _why_it_wins(view.after(move), other)
            words = f"{names[seat]} can win! Cross out {move.spoken}. {why}"
        else:
            move = _stalling(view)
            words = f"{other} can win from here, but only by making no mistake. Try {move.spoken}."
            if max(view.left) == 1:
                words = f"Only single marks are left, and the count is on {other}’s side this time."
                words += f" Try {move.spoken}."
        return Remark(words, RULES.places(view, move))


def _kindest(position: Position, moves: list[Take]) -> Take:
    """The move after which most replies win: a mistake is no gift unless a child can use it."""

    def share_that_win(move: Take) -> float:
        after = position.after(move)
        replies = sum(after.left)
        return len(winning_moves(after)) / replies if replies else float(after.last_loses)

    return max(moves, key=share_that_win)


def _stalling(position: Position) -> Take:
    """One mark from the longest row, which leaves the most room for a mistake."""
    return Take(position.left.index(max(position.left)) + 1, 1)


def _in_pairs(rows: tuple[int, ...]) -> bool:
    return all(number % 2 == 0 for marks, number in Counter(rows).items() if marks)


def _why_it_wins(after: Position, other: str) -> str:
    total = sum(after.left)
    if total == 0:
        return "That takes the last mark."
    if total == 1:
        return f"Then {other} has to take the last mark."
    if max(after.left) == 1:
        last = other if after.last_loses else "you"
        return f"That leaves {counted(total, 'single mark')}, so the last one goes to {last}."

    if _in_pairs(after.left):
        why = f"Then every row has a twin. Whatever {other} does to a row, do the same to its twin."
    else:
        sizes = listed(size for size in _BUNDLES if size <= max(after.left))
        why = f"In bundles of {sizes}, biggest first, every bundle that is left has a twin."
    if after.last_loses:
        why += " At the very end, leave an odd number of single marks instead."
    return why


ENGINE = NimEngine()
