"""The Four in a row sheet: two boards, a score box, the rules, and a fresh example or puzzle."""

from games.drawing.picture import Scene
from games.rules import Referee, Setup
from games.rules.grid import Cell, column_name
from games.rules.wording import listed
from games.titles.blocks import (
    Beside,
    Block,
    Boards,
    Dealt,
    Figure,
    Heading,
    Order,
    Sheet,
    SheetKind,
    Stack,
    Table,
    Text,
    how_to_play,
)
from games.titles.families.lines.examples import before_the_win, find_a_win
from games.titles.four_in_a_row.diagram import LETTERS, blank, diagram
from games.titles.four_in_a_row.rules import RULES, Position

_FEWEST_MARKS = 9
"""With fewer, examples look alike and the answer is plain at a glance."""


def _start(order: Order) -> Referee:
    return Referee.start(RULES, Setup(options=order.options))


def _deal(order: Order) -> list[str]:
    return find_a_win(_start(order), order.chance, _winning_squares, _is_worth_finding)


def _is_worth_finding(position: Position, square: Cell) -> bool:
    lines = position.lines_through(square, position.mover)
    # Random play mostly ends with an upright line, which is the dullest to find.
    upright = any(line[0].column == line[1].column for line in lines)
    return len(position.marks) >= _FEWEST_MARKS and not upright


def _winning_squares(position: Position) -> list[Cell]:
    landings = (position.landing(column) for column in range(position.grid.columns))
    return [cell for cell in landings if cell and position.lines_through(cell, position.mover)]


def _with_example(moves: list[str], order: Order) -> Sheet:
    before, square = before_the_win(_start(order), moves)
    won: Position = before.play(str(square)).state
    mover = LETTERS[before.state.mover]
    words = f"{mover} chose column {column_name(square.column)}. The mark fell to {square} and won."
    return Sheet(_blocks(order, "An example", won, words))


def _with_puzzle(moves: list[str], order: Order) -> Sheet:
    before, square = before_the_win(_start(order), moves)
    mover = LETTERS[before.state.mover]
    line = before.state.lines_through(square, before.state.mover)[0]
    return Sheet(
        _blocks(order, "A puzzle", before.state, f"{mover} to move. Find the winning square."),
        answers=(f"{mover} plays {square}, making {listed(line)}.",),
    )


def _blocks(order: Order, heading: str, position: Position, words: str) -> tuple[Block, ...]:
    # Coordinates at 16 pt would make the example as big as the playing board.
    scene = Scene(coordinates=not order.large, mark_last=False)
    figure = Figure(diagram(position, scene, LETTERS), min(6, 42 / position.grid.columns))
    boards = Boards((blank(order.options),) * order.boards, _captions(order))
    if order.large:
        words = "Four in a line wins." if position.lines else words
        aside = Stack((Heading(heading), figure, Text(words)), framed=True)
        return (boards, Beside((Stack(how_to_play(order)), aside)))
    games = [*(f"Game {number}" for number in range(1, order.boards + 1)), "Total"]
    scores = Table(("Score", *LETTERS.values()), tuple((game, "", "") for game in games), row_mm=8)
    points = Text("A win scores 1, and a draw ½.", small=True)
    aside = Stack((Heading(heading), figure, Text(words, small=True)), framed=True)
    return (boards, Beside((Stack((*how_to_play(order), scores, points)), aside)))


def _captions(order: Order) -> tuple[str, ...]:
    if order.boards == 1:
        return ("Who starts? ____________________",)
    return tuple(
        f"Game {number}. Who starts? ____________________" for number in range(1, order.boards + 1)
    )


SHEETS = (
    SheetKind(
        "play",
        "Playing sheet",
        {1: Dealt(_deal, _with_example)},
        boards_a_page=(2, 1, 4),
        fresh=True,
    ),
    SheetKind(
        "puzzle",
        "Playing sheet with a puzzle",
        {1: Dealt(_deal, _with_puzzle)},
        boards_a_page=(2, 1, 4),
        fresh=True,
        has_key=True,
    ),
)
