"""Making a sudoku.

A hard one turns up once in eight tries, and a medium 6 × 6 once in a hundred and more. So that
nobody waits for that, those start from stock.txt, which holds ones that `from_scratch` made. Some
of their clues are changed, and their rows, columns and digits are shuffled. Printed codes depend on
that file.
"""

from functools import cache
from itertools import combinations
from pathlib import Path

from games.engines.protocol import Grade
from games.puzzles.dice import Dice
from games.puzzles.engine import Masks, between, is_settled, value_of
from games.puzzles.making import filled, lacking_each, thinned
from games.puzzles.squares import pieces
from games.titles.sudoku.board import BOXES, Board, board_of

_FEWEST_EASY_GIVENS = {4: 6, 6: 16, 9: 36}
_TRIES = {(9, Grade.MEDIUM): 2}
_CHANGES = 4


def puzzle(size: int, grade: Grade, dice: Dice) -> list[str]:
    tries = (
        from_scratch(size, grade, dice)
        for _ in range(_TRIES.get((size, grade), grade is Grade.EASY))
    )
    masks = next(filter(None, tries), None) or _from_stock(size, grade, dice)
    squares = board_of(size).squares
    return squares.written(value_of(mask) if is_settled(mask) else "." for mask in masks)


def from_scratch(size: int, grade: Grade, dice: Dice) -> Masks | None:
    board, cells = board_of(size), size * size
    logic = board.logic
    empty = [between(1, size)] * cells
    answer = filled(logic, empty, cells, dice)
    masks = list(answer)
    # Clues go in pairs, so that an easy grid looks the same upside down.
    pairs = dice.shuffled((cell, cells - 1 - cell) for cell in range((cells + 1) // 2))
    if grade is Grade.EASY:
        thinned(logic, masks, pairs, empty, grade, fewest=_FEWEST_EASY_GIVENS[size] // 2)
        return masks
    staying = thinned(logic, masks, pairs, empty, Grade.EASY)
    vital = _vital(board, masks, answer)
    singles = [(cell,) for pair in staying for cell in dict.fromkeys(pair) if cell not in vital]
    easily = lacking_each(logic, masks, singles, empty, Grade.EASY, singles)
    for (cell,), known in zip(singles, easily, strict=True):
        needed, _ = logic.deduce(trial := list(known), grade, until=[cell])
        if is_settled(trial[cell]):
            masks[cell] = empty[cell]
            if needed is grade:
                return masks
    return None


def _vital(board: Board, masks: Masks, answer: Masks) -> set[int]:
    """Clues not worth trying to do without: two digits could then swap, for a second answer."""
    homes: dict[int, set[int]] = {}
    for cell, digit in enumerate(answer):
        homes.setdefault(digit, set()).add(cell)
    vital = set()
    for one, other in combinations(homes.values(), 2):
        both = one | other
        linked = {cell: board.sees[cell] & both for cell in both}
        for swapping in pieces(linked, linked.__getitem__):
            if len(clues := [cell for cell in swapping if is_settled(masks[cell])]) == 1:
                vital.add(clues[0])
    return vital


@cache
def _stock(size: int, grade: Grade) -> list[str]:
    lines = map(str.split, Path(__file__).with_name("stock.txt").read_text("ascii").splitlines())
    return [clues for named, clues in lines if named == grade and len(clues) == size * size]


def _from_stock(size: int, grade: Grade, dice: Dice) -> Masks:
    logic, (wide, high) = board_of(size).logic, BOXES[size]
    clues, digits = dice.pick(_stock(size, grade)), dice.shuffled(range(1, size + 1))

    def in_bands(each: int) -> list[int]:
        bands = dice.shuffled(range(size // each))
        return [band * each + line for band in bands for line in dice.shuffled(range(each))]

    rows, columns = in_bands(high), in_bands(wide)
    empty = [between(1, size)] * len(clues)
    shuffled = (clues[row * size + column] for row in rows for column in columns)
    masks = [empty[0] if clue == "." else 1 << digits[int(clue) - 1] for clue in shuffled]
    logic.deduce(answer := list(masks), grade)
    for cell in dice.shuffled(range(len(masks)))[:_CHANGES]:
        changed = list(masks)
        changed[cell] = empty[cell] if is_settled(masks[cell]) else answer[cell]
        trial = list(changed)
        if logic.deduce(trial, grade)[0] is grade and trial == answer:
            masks = changed
    return masks
