"""What makes a sheet fresh: a drawn opening, and drawn blocked squares."""

from collections.abc import Callable, Hashable, Sequence
from itertools import count

from games.drawing.picture import Picture, Scene
from games.rules import Options, Referee, Setup
from games.rules.chance import Chance
from games.rules.grid import Cell, write_cells
from games.titles.blocks import Block, Order, Text
from games.titles.families.pieces.diagram import diagram
from games.titles.families.pieces.kit import Piece
from games.titles.families.pieces.rules import PieceRules, read_board
from games.titles.title import Variation

_OPENING_MOVES = 4
_NAMES = {1: "first player", 2: "second player"}


def draw_opening(
    rules: PieceRules,
    options: Options,
    chance: Chance,
    kind_of: Callable[[Piece], Hashable] = tuple,
) -> list[str]:
    """Four legal moves, each of another kind while the board allows it."""
    for attempt in count():
        referee = Referee.start(rules, Setup(options=options))
        used = set()
        while referee.to_act and len(referee.steps) < _OPENING_MOVES:
            legal = rules.legal_moves(referee.state)
            draws = (chance.pick(legal, f"{attempt}/{len(referee.steps)}/{n}") for n in range(20))
            piece = next((piece for piece in draws if kind_of(piece) not in used), legal[0])
            used.add(kind_of(piece))
            referee = referee.play(rules.format(piece))
        if len(referee.steps) == _OPENING_MOVES:
            return [step.text for step in referee.steps]
    raise AssertionError("unreachable")


def opening_picture(rules: PieceRules, moves: Sequence[str], order: Order) -> Picture:
    example = Referee.start(rules, Setup(options=order.options)).play_all(moves)
    # Coordinates at 16 pt would make the example as big as the playing board.
    return diagram(example.state, Scene(numbered=True, coordinates=not order.large), _NAMES)


def opening_moves(opening: Sequence[str], order: Order) -> tuple[Block, ...]:
    """The moves in writing, wherever the picture has coordinates to find them by."""
    if order.large:
        return ()
    moves = [f"{n}. {move}" for n, move in enumerate(opening, 1)]
    return (Text(f"{moves[0]} · {moves[1]}\n{moves[2]} · {moves[3]}", small=True),)


def block_some(options: Options, chance: Chance) -> Options:
    """Block about one square in twenty, unless the board has blocked squares of its own."""
    grid, blocked = read_board(options)
    if blocked:
        return options
    last = Cell(grid.columns - 1, grid.rows - 1)
    chosen: list[Cell] = []
    for cell in chance.shuffled(grid, "squares"):
        # A blocked square whose half-turn image is free is what breaks the mirror strategy.
        image = Cell(last.column - cell.column, last.row - cell.row)
        if image != cell and image not in chosen and not set(cell.neighbours()) & set(chosen):
            chosen.append(cell)
        if len(chosen) == max(2, len(grid) // 20):
            break
    return {**options, "blocked": write_cells(sorted(chosen))}


BLOCKED = Variation(
    "blocked",
    "Block a few squares",
    "A different board each time, where copying the other player no longer works.",
    block_some,
)
