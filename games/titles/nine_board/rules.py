"""Nine-board: win small boards, and line three of them up. A move picks the next player's board.

The nine boards, and the nine squares of each, are numbered 0 to 8 from the bottom left, row by row.
A set of them is a mask of nine bits, which lets the computer imagine several times as many games.
"""

from dataclasses import dataclass, replace

from games.rules import Draft, IllegalMove, Names, OpenRules, Outcome, Prompt, Seat, Setup
from games.rules.grid import Cell, Grid
from games.rules.options import Number
from games.rules.wording import listed
from games.titles.families.lines.notation import read_square, split_squares

GRID = Grid(9, 9)
PLACES = (
    *("bottom left", "bottom middle", "bottom right"),
    *("middle left", "centre", "middle right"),
    *("top left", "top middle", "top right"),
)

_ALL = 0b111_111_111
_LINES = (0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124)
"""In octal each digit is a row."""

_MEMBERS = [tuple(place for place in range(9) if mask >> place & 1) for mask in range(_ALL + 1)]
_HAS_LINE = [any(mask & line == line for line in _LINES) for mask in range(_ALL + 1)]
_COMPLETING = [
    sum(1 << place for place in range(9) if _HAS_LINE[mask | 1 << place])
    for mask in range(_ALL + 1)
]


def board_of(cell: Cell) -> int:
    return cell.row // 3 * 3 + cell.column // 3


def square_of(cell: Cell) -> int:
    return cell.row % 3 * 3 + cell.column % 3


def cell_at(board: int, square: int) -> Cell:
    return Cell(board % 3 * 3 + square % 3, board // 3 * 3 + square // 3)


_CELLS = [[cell_at(board, square) for square in range(9)] for board in range(9)]


@dataclass(frozen=True, slots=True)
class Position:
    moves: tuple[Cell, ...] = ()
    mover: Seat = 1

    squares: tuple[int, int] = (0, 0)
    """Each seat's marks: nine bits for each board."""

    won: tuple[int, int] = (0, 0)
    closed: int = 0
    """The boards that are won or full."""

    playable: tuple[int, ...] = _MEMBERS[_ALL]
    """The boards where the next mark may go. None once the game is over."""

    @property
    def marks(self) -> dict[Cell, Seat]:
        return {cell: 1 + number % 2 for number, cell in enumerate(self.moves)}

    @property
    def lines(self) -> list[tuple[int, ...]]:
        """The winner's lines of boards."""
        return [_MEMBERS[line] for won in self.won for line in _LINES if won & line == line]

    def winner_of(self, board: int) -> Seat | None:
        return next((seat for seat in (1, 2) if self.won[seat - 1] >> board & 1), None)

    def is_closed(self, board: int) -> bool:
        return bool(self.closed >> board & 1)

    def free(self, board: int) -> int:
        return ~(self.squares[0] | self.squares[1]) >> 9 * board & _ALL

    def taking(self, board: int, seat: Seat) -> int:
        """The squares that would win this board for the seat."""
        return _COMPLETING[self.squares[seat - 1] >> 9 * board & _ALL] & self.free(board)


def where_next(position: Position) -> str:
    """Ends a sentence such as "Play in ..."."""
    if len(position.playable) > 1:
        return "any open board"
    board = position.playable[0]
    return f"the {PLACES[board]} board, {_span(board)}"


def _span(board: int) -> str:
    return f"{cell_at(board, 0)} to {cell_at(board, 8)}"


class NineBoard(OpenRules[Position, Cell]):
    # There is only one size, but a board is known by its size in addresses and commands.
    options = (Number("columns", "Columns", 9, 9, 9), Number("rows", "Rows", 9, 9, 9))
    example = "E5"
    ask = "Choose a square."

    def start(self, setup: Setup) -> Position:
        return Position()

    def to_act(self, state: Position) -> tuple[Seat, ...]:
        return (state.mover,) if state.playable else ()

    def parse(self, text: str) -> Cell:
        return read_square(text, self.example)

    def format(self, move: Cell) -> str:
        return str(move)

    def split(self, text: str) -> list[str]:
        return split_squares(text)

    def legal_moves(self, state: Position) -> list[Cell]:
        return _cells({board: state.free(board) for board in state.playable})

    def plausible_moves(self, state: Position) -> list[Cell]:
        """Win the game. Or else take a board, and give away neither a board nor a free choice."""
        mover = state.mover
        taking = {board: state.taking(board, mover) for board in state.playable}
        deciding = _COMPLETING[state.won[mover - 1]]
        for board, squares in taking.items():
            if squares and deciding >> board & 1:
                return _cells({board: squares})
        safe = 0
        for board in _MEMBERS[_ALL & ~state.closed]:
            if not state.taking(board, 3 - mover):
                safe |= 1 << board
        return (
            _cells(taking, safe)
            or _cells(taking)
            or _cells({board: state.free(board) for board in state.playable}, safe)
            or self.legal_moves(state)
        )

    def needs_confirming(self, state: Position) -> bool:
        return True

    def prompt(self, view: Position, seat: Seat, draft: Draft) -> Prompt:
        prompt = super().prompt(view, seat, draft)
        if not prompt.move:
            if len(view.playable) != 1:
                return prompt
            return replace(prompt, ask=f"Choose from {_span(view.playable[0])}.")
        after = self.apply(view, seat, self.parse(prompt.move))
        if not after.playable:
            return replace(prompt, ask=f"{prompt.move} ends the game.")
        sent = "any open" if len(after.playable) > 1 else f"the {PLACES[after.playable[0]]}"
        return replace(prompt, ask=f"{prompt.move} sends them to {sent} board.")

    def apply(self, state: Position, seat: Seat, move: Cell) -> Position:
        GRID.require(move)
        board, square = board_of(move), square_of(move)
        free = state.free(board)
        if board not in state.playable or not free >> square & 1:
            raise IllegalMove(f"{_objection(state, move)} Play in {where_next(state)}.")
        squares = _adding(state.squares, seat, 1 << 9 * board + square)
        won, closed = state.won, state.closed
        if _HAS_LINE[squares[seat - 1] >> 9 * board & _ALL]:
            won, closed = _adding(won, seat, 1 << board), closed | 1 << board
        elif free == 1 << square:
            closed |= 1 << board
        if _HAS_LINE[won[seat - 1]]:
            playable: tuple[int, ...] = ()
        else:
            playable = _MEMBERS[_ALL & ~closed] if closed >> square & 1 else (square,)
        return Position((*state.moves, move), 3 - seat, squares, won, closed, playable)

    def outcome(self, state: Position) -> Outcome | None:
        if state.playable:
            return None
        if not state.lines:
            return Outcome((1, 1), "Every board is won or full, and nobody has three in a row.")
        boards = listed(PLACES[board] for board in state.lines[0])
        return Outcome.won_by(3 - state.mover, f"Three boards in a row: {boards}.")

    def narrate(self, view: Position, mover: Seat, names: Names) -> str:
        last = view.moves[-1]
        board, words = board_of(last), f"{names[mover]} played {last}"
        if view.winner_of(board):
            words += f" and won the {PLACES[board]} board"
        elif view.is_closed(board):
            words += f", and the {PLACES[board]} board is drawn"
        if not view.playable:
            return f"{words}."
        sent = "any open" if len(view.playable) > 1 else PLACES[view.playable[0]]
        return f"{words}. Next: {sent} board."


def _cells(squares: dict[int, int], only: int = _ALL) -> list[Cell]:
    return [
        _CELLS[board][square] for board, mask in squares.items() for square in _MEMBERS[mask & only]
    ]


def _adding(masks: tuple[int, int], seat: Seat, bit: int) -> tuple[int, int]:
    return (masks[0] | bit, masks[1]) if seat == 1 else (masks[0], masks[1] | bit)


def _objection(position: Position, move: Cell) -> str:
    board = board_of(move)
    if move in position.moves:
        return f"{move} is taken."
    if position.is_closed(board):
        return f"{move} is in the {PLACES[board]} board, which is already won."
    last = position.moves[-1]
    return f"{move} is in the wrong board, since {last} is a {PLACES[square_of(last)]} square."


RULES = NineBoard()
