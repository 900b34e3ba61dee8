"""Puzzles on the usual board: one first move wins in so many moves, and no other wins at all.

Printed codes depend on which position each seed gives, so that must never change. The puzzles
therefore have small searches of their own, bounded by depth or by nodes and never by the clock,
that no tuning of the engine can affect.
"""

from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import count
from typing import NamedTuple

from games.engines.protocol import Grade, Problem
from games.rules import Referee, Setup
from games.rules.chance import Chance
from games.rules.grid import Cell, column_name
from games.rules.wording import listed
from games.titles.four_in_a_row import bitboard
from games.titles.four_in_a_row.bitboard import each, landings, safe_moves
from games.titles.four_in_a_row.forks import fork_made
from games.titles.four_in_a_row.refutation import BOARD, GRID, none_wins, threats_of
from games.titles.four_in_a_row.rules import RULES

_OPTIONS = {"columns": GRID.columns, "rows": GRID.rows}
_LETTERS = "XO"

_MOVES_TO_WIN = {Grade.EASY: (1,), Grade.MEDIUM: (2,), Grade.HARD: (3, 4)}

_OPENING_MARKS = 15
_GAMES_AN_OPENING = 4
"""Most games hold no puzzle, and playing each from an empty board would take half of the time."""

_FEWEST_MARKS = range(18, 23)
_MOST_MARKS = 30
_FEWEST_OPEN_COLUMNS = 5
_FEWEST_DECOYS = 2
"""Wrong moves that do not lose at once, so that the answer is never just a forced block."""

_LONGEST_QUIET_WIN = 3
"""A longer win starts with a threat, because looking for any other kind takes too long."""

_PROOF_NODES = 500
"""Trying another position is cheaper than finishing a long proof."""

_COLUMN_APPEAL = (1, 2, 4, 6, 4, 2, 1)
_THREAT_APPEAL = 3


@dataclass(frozen=True)
class _Game:
    played: tuple[int, ...] = ()
    mine: int = 0
    taken: int = 0

    @property
    def theirs(self) -> int:
        return self.mine ^ self.taken

    def after(self, move: int) -> "_Game":
        return _Game((*self.played, move), self.theirs, self.taken | move)

    def wins(self) -> int:
        return landings(BOARD, self.taken) & threats_of(self.mine, self.taken)

    def blocks(self) -> int:
        return landings(BOARD, self.taken) & threats_of(self.theirs, self.taken)

    def safe(self) -> list[int]:
        return each(safe_moves(BOARD, self.taken, threats_of(self.theirs, self.taken)))


class _Found(NamedTuple):
    game: _Game
    solution: int
    moves: int


def make(grade: Grade, chance: Chance) -> Problem:
    game, solution, moves = _find(grade, chance)
    return Problem(
        options=RULES.settle(_OPTIONS),
        position=" ".join(_columns(game)),
        task=_task(game, moves),
        solution=column_name(_cell(solution).column),
        explanation=_explanation(game, solution, moves),
    )


def _find(grade: Grade, chance: Chance) -> _Found:
    for attempt in count():
        if opening := _opening(chance.branch(attempt)):
            for sequel in range(_GAMES_AN_OPENING):
                if found := _find_in_a_game(opening, grade, chance.branch(attempt).branch(sequel)):
                    return found
    raise AssertionError("unreachable")


def _opening(chance: Chance) -> _Game | None:
    game = _Game()
    while len(game.played) < _OPENING_MARKS:
        move = _careful_move(game, game.safe(), chance)
        if move is None:
            return None
        game = game.after(move)
    return game


def _find_in_a_game(game: _Game, grade: Grade, chance: Chance) -> _Found | None:
    """Play on plausibly until one more move, a slip, would leave a puzzle."""
    fewest = chance.pick(_FEWEST_MARKS, "fewest")
    while len(game.played) < _MOST_MARKS:
        playable = landings(BOARD, game.taken)
        if playable.bit_count() < _FEWEST_OPEN_COLUMNS:
            return None
        safe = game.safe()
        if len(game.played) + 1 >= fewest:
            # A win in one arises only when somebody is careless.
            careless = [move for move in each(playable) if move not in safe]
            slips = careless if grade == Grade.EASY else safe
            for slip in chance.shuffled(slips, f"slips/{len(game.played)}"):
                if found := _puzzle_in(game.after(slip), grade):
                    return found
        move = _careful_move(game, safe, chance)
        if move is None:
            return None
        game = game.after(move)
    return None


def _careful_move(game: _Game, safe: list[int], chance: Chance) -> int | None:
    """One that allows no win in two, so that the game lasts until proofs are short."""
    tickets = [move for move in safe for _ in range(_appeal(game, move))]
    while tickets:
        move = chance.pick(tickets, f"{len(game.played)}/{len(tickets)}")
        if not _can_win(game.theirs, game.taken | move, 2):
            return move
        tickets = [ticket for ticket in tickets if ticket != move]
    return None


def _appeal(game: _Game, move: int) -> int:
    """People like the middle, and they like making three."""
    return _COLUMN_APPEAL[_cell(move).column] * (_THREAT_APPEAL if _new_threats(game, move) else 1)


def _new_threats(game: _Game, move: int) -> int:
    before = threats_of(game.mine, game.taken)
    return threats_of(game.mine | move, game.taken | move) & ~before


def _puzzle_in(game: _Game, grade: Grade) -> _Found | None:
    if landings(BOARD, game.taken).bit_count() < _FEWEST_OPEN_COLUMNS:
        return None
    safe = game.safe()
    if grade != Grade.EASY and len(safe) <= _FEWEST_DECOYS:
        return None
    if grade == Grade.HARD and _can_win(game.mine, game.taken, 2):
        return None
    # The shortest length comes first, so a task never asks for more moves than are needed.
    for moves in _MOVES_TO_WIN[grade]:
        if winners := _first_moves(game, moves):
            solution = winners[0]
            # Any move that is not safe lets the rival finish a line, which is proof enough.
            decoys = [move for move in safe if move != solution]
            if len(winners) == 1 and none_wins(game.mine, game.taken, decoys, _PROOF_NODES):
                return _Found(game, solution, moves)
            return None
    return None


def _first_moves(game: _Game, moves: int) -> list[int]:
    """Those that win within this many moves, and are of a kind that makes a good puzzle."""
    if moves == 1:
        wins = game.wins()
        # Three in a column are too easy to see.
        upright = game.mine << 1 & game.mine << 2 & game.mine << 3
        return [] if wins & upright else each(wins)
    candidates = game.safe()
    if moves > _LONGEST_QUIET_WIN:
        candidates = [move for move in candidates if game.after(move).blocks()]
    return [move for move in candidates if _forces_a_win(game.mine, game.taken, move, moves)]


def _winning_moves(game: _Game, moves: int) -> list[int]:
    return [move for move in game.safe() if _forces_a_win(game.mine, game.taken, move, moves)]


@lru_cache(maxsize=4096)
def _can_win(mine: int, taken: int, moves: int) -> bool:
    """Whether the mover, who has no line to finish now, can force one within this many moves."""
    if moves < 2:
        return False
    safe = safe_moves(BOARD, taken, threats_of(mine ^ taken, taken))
    return any(_forces_a_win(mine, taken, move, moves) for move in each(safe))


def _forces_a_win(mine: int, taken: int, move: int, moves: int) -> bool:
    mine, taken = mine | move, taken | move
    replies = safe_moves(BOARD, taken, threats_of(mine, taken))
    if not replies:
        return taken != BOARD.squares
    return moves > 2 and all(_can_win(mine, taken | reply, moves - 1) for reply in each(replies))


def _task(game: _Game, moves: int) -> str:
    mover, rival = _players(game)
    if moves == 1:
        return f"{mover} to move. Find the column that wins at once. No other column forces a win."
    return (
        f"{mover} to move and win in {moves} moves, whatever {rival} does. "
        "Only one first move forces a win."
    )


def _explanation(game: _Game, move: int, moves: int) -> str:
    mover, rival = _players(game)
    opening = f"{mover} plays {_cell(move)}"
    if moves == 1:
        position = Referee.start(RULES, Setup(options=_OPTIONS)).play_all(_columns(game)).state
        winning_line = position.lines_through(_cell(move), position.mover)[0]
        return f"{opening}, making {listed(winning_line)}."
    if moves == 2:
        return f"{opening}, {_trap(game, move)}. {rival} cannot stop the win."

    opening += _purpose(game, move)
    steps = []
    for left in range(moves - 1, 1, -1):
        game = game.after(move)
        reply = _stubbornest_reply(game, left)
        game = game.after(reply)
        move = _winning_moves(game, left)[0]
        steps.append(f"{rival} answers {_cell(reply)}, {mover} plays {_cell(move)}")
    return f"{opening}. If {'; if then '.join(steps)}, {_trap(game, move)}."


def _purpose(game: _Game, move: int) -> str:
    if threat := game.after(move).blocks():
        return f", threatening {_cell(threat)}"
    if later := _new_threats(game, move):
        return f", so that {listed(map(_cell, each(later)), 'or')} would make four"
    return ", which threatens nothing yet"


def _stubbornest_reply(game: _Game, moves: int) -> int:
    """One that makes the winner use all the moves that are left, nearest the last mark."""
    replies = [
        reply for reply in game.safe() if not _can_win(game.theirs, game.taken | reply, moves - 1)
    ]
    last = _cell(game.played[-1])
    return min(replies, key=lambda reply: abs(_cell(reply).column - last.column))


def _trap(game: _Game, move: int) -> str:
    """Why the rival has no answer to this move."""
    _, rival = _players(game)
    fork = fork_made(BOARD, game.mine, game.taken, move)
    if fork and game.after(move).blocks():
        return f"making {fork}"
    return f"leaving {rival} only squares that lie under a winning one"


def _players(game: _Game) -> tuple[str, str]:
    turn = len(game.played) % 2
    return _LETTERS[turn], _LETTERS[1 - turn]


def _columns(game: _Game) -> list[str]:
    return [column_name(_cell(move).column) for move in game.played]


@cache
def _cell(square: int) -> Cell:
    return bitboard.cell_of(BOARD, square)
