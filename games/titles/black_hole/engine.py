"""The computer's Black hole: the usual search, with reasons for its hints."""

from games.engines.protocol import Analysis, Remark
from games.engines.tree_search import TreeSearch
from games.rules import Names, Seat
from games.rules.grid import Cell
from games.rules.wording import listed
from games.titles.black_hole.rules import AROUND, RULES, Position


def explain(position: Position, seat: Seat, names: Names, best: Analysis) -> Remark | None:
    board, cell, other = position.board, Cell.named(best.move), names[3 - seat]
    exposed = [str(one) for one in AROUND[cell] if one in board.empty]
    ours, theirs = (sum(board.beside(cell, one)) for one in (seat, 3 - seat))
    if ours > theirs:
        words = f"Fill {cell}: a hole there would swallow {ours} of yours to {other}’s {theirs}."
    elif not exposed:
        words = f"No empty circle touches {cell}, so your {board.number} can never be swallowed."
    elif len(exposed) <= 2:
        holes = listed(exposed, "or")
        words = f"In {cell}, your {board.number} is swallowed only if {holes} is the hole."
    else:
        return None
    return Remark(words, (best.move,))


ENGINE = TreeSearch(RULES, explain)
