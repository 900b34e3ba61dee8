"""Starts with tiny regions and a few huge ones, which is easy, and evens them out for as long as
the deductions can still finish the puzzle."""

from games.engines.protocol import Grade
from games.puzzles.counting import EITHER
from games.puzzles.dice import Dice
from games.puzzles.engine import is_settled
from games.puzzles.squares import Squares, grid, pieces
from games.titles.star_battle.deductions import sky

Regions = dict[int, int]
"""The region of each square."""

_FEWEST_TRIALS, _MOST_TRIALS = 24, 70
_LONGEST_STRIDE = 4


def regions(size: int, count: int, grade: Grade, dice: Dice) -> Regions | None:
    squares, board = grid(size, size), sky(size, count)
    stars = _stars(squares, count, dice)
    seeds = _paired(squares, stars, dice) if count == 2 else {n: at for at, n in enumerate(stars)}
    if not seeds:
        return None

    def needed_by(owners: Regions) -> Grade | None:
        masks = [EITHER] * len(squares)
        needed, _ = board.logic(board.regions(_shapes(owners, size))).deduce(masks, grade)
        return needed if all(map(is_settled, masks)) else None

    owners, stride = _flooded(squares, seeds, dice), _LONGEST_STRIDE
    if not (needed := needed_by(owners)):
        return None
    for trials in range(_MOST_TRIALS):
        singles = sum(len(shape) == 1 for shape in _shapes(owners, size))
        if trials >= _FEWEST_TRIALS and needed is grade and singles <= (grade is Grade.EASY):
            return owners
        trial = dict(owners)
        for _ in range(stride):
            _hand_over(squares, trial, stars, dice)
        if harder := needed_by(trial):
            owners, needed, stride = trial, harder, min(_LONGEST_STRIDE, stride + 1)
        else:
            stride = max(1, stride - 1)
    return None


def _shapes(owners: Regions, size: int) -> list[list[int]]:
    shapes: list[list[int]] = [[] for _ in range(size)]
    for cell, region in owners.items():
        shapes[region].append(cell)
    return shapes


def _flooded(squares: Squares, seeds: Regions, dice: Dice) -> Regions:
    """Two regions take all that they can reach, and others take what is left."""
    owners, order = dict(seeds), dice.shuffled(range(squares.width))
    for takers in (order[:2], order):
        reached = [cell for cell, region in seeds.items() if region in takers]
        while reached:
            cell = reached.pop(dice.below(len(reached)))
            ahead = [other for other in squares.beside(cell) if other not in owners]
            owners.update(dict.fromkeys(ahead, owners[cell]))
            reached += ahead
    return owners


def _hand_over(squares: Squares, owners: Regions, stars: list[int], dice: Dice) -> None:
    """Moves a square to the region beside it, most often from a large one to a small one."""
    shapes = _shapes(owners, squares.width)
    borders = [
        (cell, owners[other])
        for cell in range(len(squares))
        if cell not in stars
        for other in squares.beside(cell)
        if owners[other] != owners[cell]
    ]
    borders.sort(key=lambda one: dice.share() * len(shapes[one[1]]) / len(shapes[owners[one[0]]]))
    for cell, region in borders:
        if not pieces((n for n in shapes[owners[cell]] if n != cell), squares.beside)[1:]:
            owners[cell] = region
            return


def _stars(squares: Squares, count: int, dice: Dice) -> list[int]:
    size = squares.width
    choices = (
        [(x,) for x in range(size)]
        if count == 1
        else [(x, other) for x in range(size) for other in range(x + 2, size)]
    )

    def below(rows: list[tuple[int, ...]], left: list[int]) -> list[tuple[int, ...]] | None:
        if len(rows) == size:
            return rows
        # Two columns side by side can take at most one star from each row between them.
        if any(left[x] + left[x + 1] > size - len(rows) for x in range(size - 1)):
            return None
        barred = {x + way for x in (rows[-1] if rows else ()) for way in (-1, 0, 1)}
        barred.update(x for x in range(size) if not left[x])
        for row in dice.shuffled(filter(barred.isdisjoint, choices)):
            if found := below([*rows, row], [n - (x in row) for x, n in enumerate(left)]):
                return found
        return None

    return [y * size + x for y, row in enumerate(below([], [count] * size) or ()) for x in row]


def _paired(squares: Squares, stars: list[int], dice: Dice) -> Regions | None:
    """Joins each star to the nearest that is still alone."""
    owners: Regions = {}
    for star in stars:
        if star in owners:
            continue
        ways, reached = [[star]], {star}
        for way in ways:
            if way[1:] and way[-1] in stars:
                break
            ahead = [n for n in squares.beside(way[-1]) if n not in reached and n not in owners]
            reached.update(ahead)
            ways += ([*way, cell] for cell in dice.shuffled(ahead))
        else:
            return None
        owners.update(dict.fromkeys(way, len(set(owners.values()))))
    return owners
