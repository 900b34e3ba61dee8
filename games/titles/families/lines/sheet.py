"""Sheets for a game of free placing: the boards, the rules, and a fresh example or puzzle."""

from dataclasses import dataclass, replace

from games.drawing.picture import Scene
from games.rules import Options, Referee, Setup
from games.rules.wording import listed
from games.titles.blocks import (
    Boards,
    Dealt,
    Figure,
    Order,
    Sheet,
    SheetKind,
    Text,
    boards_and_aside,
)
from games.titles.families.lines.diagram import blank, diagram
from games.titles.families.lines.drawing import LETTERS
from games.titles.families.lines.examples import before_the_win, find_a_win
from games.titles.families.lines.lines import LENGTHS
from games.titles.families.lines.rules import InARow, Position

_FIGURE_MM = 34
_MOST_LONG_CAPTIONS = 6


@dataclass(frozen=True)
class Sheets:
    rules: InARow
    boards_a_page: tuple[int, ...]

    example_board: Options
    """The example has a board of its own, so that it stays readable beside a big one."""

    example_marks: range

    def kinds(self) -> tuple[SheetKind, ...]:
        play = SheetKind(
            "play",
            "Playing sheet",
            {1: Dealt(self._deal, self._with_example)},
            self.boards_a_page,
            fresh=True,
        )
        puzzle = replace(
            play,
            key="puzzle",
            label="Playing sheet with a puzzle",
            makers={1: Dealt(self._deal, self._with_puzzle)},
            has_key=True,
        )
        return play, puzzle

    @property
    def _start(self) -> Referee:
        return Referee.start(self.rules, Setup(options=self.example_board))

    def _deal(self, order: Order) -> list[str]:
        return find_a_win(
            self._start,
            order.chance,
            lambda position: position.winning_squares(position.mover),
            lambda position, _: len(position.marks) in self.example_marks,
        )

    def _with_example(self, moves: list[str], order: Order) -> Sheet:
        before, square = before_the_win(self._start, moves)
        won: Position = before.play(str(square)).state
        words = f"{LETTERS[before.state.mover]} wins with {LENGTHS[len(won.lines[0])]} in a row."
        return self._sheet(order, "An example", won, words)

    def _with_puzzle(self, moves: list[str], order: Order) -> Sheet:
        before, square = before_the_win(self._start, moves)
        position: Position = before.state
        mover, line = LETTERS[position.mover], position.lines_through(square, position.mover)[0]
        sheet = self._sheet(order, "A puzzle", position, f"Where can {mover} win?")
        return replace(sheet, answers=(f"{mover} plays {square}, making {listed(line)}.",))

    def _sheet(self, order: Order, heading: str, position: Position, words: str) -> Sheet:
        # Coordinates at 16 pt would make the example as big as a playing board.
        picture = diagram(position, Scene(coordinates=not order.large, mark_last=False), LETTERS)
        aside = (Figure(picture, _FIGURE_MM / picture.width), Text(words, small=True))
        board = blank(self.rules, order.options)
        sheet = boards_and_aside(order, board, heading, aside)
        if order.boards <= _MOST_LONG_CAPTIONS or order.large:
            return sheet
        boards = Boards((board,) * order.boards, ("Winner: __________",) * order.boards)
        return replace(sheet, blocks=(boards, *sheet.blocks[1:]))
