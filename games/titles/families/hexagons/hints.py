"""Why a cell is worth having."""

from games.engines.protocol import Analysis, Remark
from games.rules import Names, Seat
from games.rules.grid import Cell
from games.rules.wording import counted, listed
from games.titles.families.hexagons.field import Field
from games.titles.families.hexagons.rules import SWAP, Position


def explain(field: Field, position: Position, seat: Seat, names: Names, best: Analysis) -> Remark:
    other = names[3 - seat]
    if best.move == SWAP:
        return Remark(f"Swap: {other}’s first mark is a strong one, and swapping makes it yours.")
    if position.swap_rule and not position.moves:
        return Remark(f"{best.move} is modest, so {other} gains little by swapping.", (best.move,))
    board, place = field.board(position), field.places[Cell.named(best.move)]
    cells = {at: str(cell) for cell, at in field.places.items()}
    ours, theirs = (field.marks_needed(board, one) for one in (seat, 3 - seat))
    threats = [cells[at] for at in field.wins(board, 3 - seat)]
    after = board.copy()
    after[place] = seat
    wins = [cells[at] for at in field.wins(after, seat)]
    is_on_ours, is_on_theirs = (way[place] == min(way.values()) for way in (ours, theirs))
    bridges = [[board[at] for at in bridge] for bridge in field.bridges[place]]
    if threats[1:]:
        why = f"blocks one way, but {other} can win at {listed(threats, 'or')}"
    elif wins[1:]:
        why = f"makes two ways to win, at {listed(wins[:2])}, and only one can be blocked"
    elif [seat, seat, 3 - seat] in bridges:
        why = f"keeps your chain joined where {other} has tried to cut it"
    elif is_on_ours:
        left = counted(ours[place] - 1, "cell")
        why = f"is on your shortest way {field.ways[seat]}, leaving {left} to go"
        why += f", and blocks {other}’s" if is_on_theirs else ""
    elif is_on_theirs:
        why = f"blocks {other}’s shortest way {field.ways[3 - seat]}"
    else:
        why = f"gives you another way {field.ways[seat]}, in case {other} blocks your shortest"
    return Remark(f"{best.move} {why}.", (best.move,))
