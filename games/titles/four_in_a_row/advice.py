"""Hints and remarks, in a child's words."""

from collections.abc import Iterable, Sequence

from games.engines.protocol import Remark
from games.rules import Names
from games.rules.grid import Cell, column_name
from games.rules.wording import counted, listed
from games.titles.families.lines.lines import prospects
from games.titles.four_in_a_row.bitboard import cells_of, landings, read, square_of, threats
from games.titles.four_in_a_row.forks import fork_made
from games.titles.four_in_a_row.rules import LINE, Position
from games.titles.four_in_a_row.search import Finding
from games.titles.four_in_a_row.together import helpful_move


def urgent_hint(position: Position, names: Names) -> Remark | None:
    """A win to take or to block. It needs no search."""
    board, mine, taken = read(position)
    playable = landings(board, taken)
    if wins := cells_of(board, playable & threats(board, mine, taken)):
        return _remark(f"You can win now, in column {_columns(wins)}.", wins[:1])
    blocks = cells_of(board, playable & threats(board, mine ^ taken, taken))
    if not blocks:
        return None
    warning = f"{names[3 - position.mover]} can win in column {_columns(blocks)} next turn."
    advice = "Block it." if len(blocks) == 1 else "You can block only one, so pick one and hope."
    return _remark(f"{warning} {advice}", blocks[:1])


def searched_hint(position: Position, names: Names, finding: Finding) -> Remark:
    board, mine, taken = read(position)
    square, rival = finding.square, names[3 - position.mover]
    column = column_name(square.column)
    if finding.result == "win":
        if fork := fork_made(board, mine, taken, square_of(board, square)):
            return _remark(f"Play in column {column}. It makes {fork}.", (square,))
        promise = f"From there you can win in {finding.moves_to_win} moves, counting this one."
        return _remark(f"Play in column {column}. {promise}", (square,))

    traps = cells_of(board, (landings(board, taken) << 1) & threats(board, mine ^ taken, taken))
    if any(trap.column == square.column for trap in traps):
        return Remark(f"Wherever you play, {rival} can win on top of your mark.")
    words = f"Try column {column}: {_what_it_does(position, square, rival)}."
    if finding.result == "draw":
        words += " With careful play, it gets you at least a draw."
    elif finding.result == "loss":
        words += f" {rival} has a way to win, but may not find it."
    if traps:
        words += f" Keep out of column {_columns(traps)}: {rival} could win on top of your mark."
    return _remark(words, (square,))


def _what_it_does(position: Position, square: Cell, rival: str) -> str:
    ours, theirs = prospects(position.grid, position.marks, LINE, square, position.mover)
    if max(theirs, default=0) > max([1, *ours]):
        return f"it blocks a line where {rival} has {max(theirs)} marks"
    if any(ours):
        return f"it gives you {max(ours) + 1} marks in a line with room for four"
    if ours:
        return f"{square} is on {counted(len(ours), 'line')} where you could make four"
    return "it gives nothing away"


def together_hint(position: Position, names: Names) -> Remark:
    square, plan = helpful_move(position)
    column = column_name(square.column)
    if position.lines_through(square, position.mover):
        return _remark(f"You can finish the diagonal now, in column {column}.", (square,))
    if plan is None:
        return _remark(f"Try column {column}. A diagonal will be hard to fit in now.", (square,))
    owner = "your" if plan.owner == position.mover else f"{names[plan.owner]}’s"
    words = f"Try column {column}. Work towards {owner} diagonal on {listed(plan.line)}."
    return _remark(words, (square,))


def fork_remarks(views: Sequence[Position], names: Names) -> dict[int, Remark]:
    remarks = {}
    for number in range(1, len(views)):
        before, after = views[number - 1], views[number]
        if after.together or after.lines or after.last is None:
            continue
        board, mine, taken = read(before)
        if fork := fork_made(board, mine, taken, square_of(board, after.last)):
            words = f"{names[before.mover]} played {after.last} and made {fork}."
            remarks[number] = _remark(words, fork.squares)
    return remarks


def _columns(cells: Iterable[Cell]) -> str:
    return listed((column_name(cell.column) for cell in cells), "or")


def _remark(words: str, cells: Iterable[Cell]) -> Remark:
    return Remark(words, tuple(str(cell) for cell in cells))
