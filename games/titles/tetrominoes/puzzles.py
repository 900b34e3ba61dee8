"""Puzzles with exactly one winning move, found near the ends of random games.

Printed codes depend on these staying the same. So a position is taken or passed over for facts
about the position alone, never for how a search happened to go.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from games.engines.placement import Layout, OutOfBudget, Solver
from games.engines.protocol import Grade, Problem
from games.rules.chance import Chance
from games.rules.grid import Grid, write_cells
from games.titles.families.pieces.endings import Ending, explain, simple_ending
from games.titles.families.pieces.kit import Piece
from games.titles.tetrominoes.shapes import KIT

_MOST_GAMES = 20_000
_MOST_NODES = 20_000
"""For one position. The limits on legal moves keep every search far below it."""


@dataclass(frozen=True)
class _Recipe:
    grid: Grid
    legal_moves: range

    pieces_to_come: int
    """How long the other player can hold out after the winning move."""

    task: str


_RECIPES = {
    Grade.EASY: _Recipe(
        Grid(6, 6), range(5, 16), 0, "Find the one piece that leaves no room for another."
    ),
    Grade.MEDIUM: _Recipe(
        Grid(6, 6), range(12, 36), 2, "Find the one piece that lets you win on your next turn."
    ),
    Grade.HARD: _Recipe(
        Grid(7, 7), range(24, 61), 4, "Find the one piece that lets you win within two more turns."
    ),
}


def make(grade: Grade, chance: Chance) -> Problem:
    recipe = _RECIPES[grade]
    for game in range(_MOST_GAMES):
        for played, fits in _random_game(recipe.grid, chance.branch(f"{grade}/{game}")):
            if len(fits) in recipe.legal_moves and (found := _solve(recipe, fits)):
                piece, ending = found
                return Problem(
                    options={"columns": recipe.grid.columns, "rows": recipe.grid.rows},
                    position=" ".join(map(write_cells, played)),
                    task=recipe.task,
                    solution=write_cells(piece),
                    explanation=f"{write_cells(piece)} {explain(KIT, ending)}",
                )
    raise AssertionError("About one game in fifty holds a puzzle, even of the rarest grade.")


def _random_game(
    grid: Grid, chance: Chance
) -> Iterator[tuple[tuple[Piece, ...], list[tuple[Piece, int]]]]:
    """Each position of a game: the pieces played, and those that fit with their masks."""
    played: tuple[Piece, ...] = ()
    fits = list(KIT.placements(grid).items())
    while fits:
        yield played, fits
        piece, taken = chance.pick(fits, len(played))
        played += (piece,)
        fits = [fit for fit in fits if not fit[1] & taken]


def _solve(recipe: _Recipe, fits: list[tuple[Piece, int]]) -> tuple[Piece, Ending] | None:
    """The only winning move, if its ending is of this grade and can be explained in a key."""
    layout = Layout.of([mask for _, mask in fits])
    move = _only_winning_move(layout)
    if move is None:
        return None
    ending = simple_ending(KIT, layout, layout.leaves[move])
    if ending is None or ending.most_pieces != recipe.pieces_to_come:
        return None
    return fits[move][0], ending


def _only_winning_move(layout: Layout) -> int | None:
    solver = Solver(layout, _MOST_NODES)
    with suppress(OutOfBudget):
        winning = (move for move, left in enumerate(layout.leaves) if solver.is_lost(left))
        first, second = next(winning, None), next(winning, None)
        if second is None:
            return first
    return None
