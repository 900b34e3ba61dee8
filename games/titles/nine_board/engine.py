"""The computer's Nine-board, and the reasons in its hints."""

from games.engines.protocol import Analysis, Remark
from games.engines.tree_search import TreeSearch
from games.rules import Names, Seat
from games.titles.nine_board.rules import PLACES, RULES, Position, board_of, square_of


def _explain(position: Position, seat: Seat, names: Names, best: Analysis) -> Remark:
    cell, other = RULES.parse(best.move), names[3 - seat]
    if best.result is None and cell not in (plausible := RULES.plausible_moves(position)):
        cell = plausible[0]
    board, after = board_of(cell), RULES.apply(position, seat, cell)
    here, does = f"the {PLACES[board]} board", ""
    if after.winner_of(board) == seat:
        does = f"wins {here}, and "
    elif position.taking(board, 3 - seat) >> square_of(cell) & 1:
        does = f"blocks {other}’s line in {here}, and "
    elif not after.is_closed(board) and after.taking(board, seat) & ~position.taking(board, seat):
        does = f"makes two in a line in {here}, and "

    if not after.playable:
        sends = "ends the game"
    elif len(after.playable) > 1:
        sends = f"lets {other} choose any open board"
    elif after.taking(after.playable[0], 3 - seat):
        sends = (
            f"lets {other} take the {PLACES[after.playable[0]]} board, as other moves look worse"
        )
    else:
        sends = f"sends {other} to the {PLACES[after.playable[0]]} board, which they cannot win yet"
    return Remark(f"{cell} {does}{sends}.", (str(cell),))


ENGINE = TreeSearch(RULES, _explain)
