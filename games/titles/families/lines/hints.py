"""Why a square is worth having, in a game of lines."""

from games.engines.protocol import Analysis, Remark
from games.rules import Names, Seat
from games.rules.grid import Cell
from games.rules.wording import counted, listed
from games.titles.families.lines.lines import LENGTHS, prospects
from games.titles.families.lines.rules import Position


def explain(position: Position, seat: Seat, names: Names, best: Analysis) -> Remark:
    square, other, line = Cell.named(best.move), names[3 - seat], LENGTHS[position.length]
    after = Position(position.grid, position.length, {**position.marks, square: seat})
    threats, wins = position.winning_squares(3 - seat), after.winning_squares(seat)
    ours, theirs = prospects(position.grid, position.marks, position.length, square, seat)
    if threats[1:]:
        words = f"{other} can win at {listed(threats, 'or')}. You can block only one."
        square = threats[0]
    elif wins[1:]:
        words = (
            f"{square} makes two ways to win, at {listed(wins[:2])}, and only one can be blocked."
        )
    elif max(theirs, default=0) >= max(2, position.length - 2, max(ours, default=0) + 1):
        words = f"{square} blocks a line where {other} has {max(theirs)} marks already."
    elif wins:
        words = f"{square} leaves you one short of {line}, so {other} must block at {wins[0]}."
    elif any(ours):
        words = f"{square} gives you {max(ours) + 1} marks in a line with room for {line}."
    elif any(theirs):
        words = f"{square} spoils {counted(sum(map(bool, theirs)), 'line')} that {other} has begun."
    elif ours:
        words = f"{square} is on {counted(len(ours), 'line')} where you could still make {line}."
    else:
        words = f"No line through {square} can be made now, so it only fills a square."
    return Remark(words, (str(square),))
