"""How a person solves Loop."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import product
from operator import itemgetter
from typing import NamedTuple

from games.engines.protocol import Grade
from games.puzzles.engine import (
    Check,
    Deduction,
    Found,
    Impossible,
    Logic,
    Masks,
    Read,
    Reason,
    value_of,
)
from games.rules.wording import counted
from games.titles.loop import reasons
from games.titles.loop.lattice import Lattice, lattice
from games.titles.loop.reasons import BLANK, EITHER, LINE, Party

NO_CLUE = 0b11111


class _Square(NamedTuple):
    name: str
    clue: int
    sides: tuple[int, ...]
    read_sides: Read


class _Corner(NamedTuple):
    """One square at a dot, or two that touch there."""

    dot: str
    squares: tuple[_Square, ...]
    sides: tuple[int, ...]
    """The squares' own, and then any others at the dot."""

    at_dot: tuple[int, ...]
    """Where in `sides` those at the dot are."""

    read_sides: Read

    names: Sequence[str]
    """Of all the board's sides."""


def _dot(masks: Masks, scope: tuple[str, tuple[int, ...], Read, bool]) -> Found | None:
    name, sides, read, drawing = scope
    held = read(masks)
    lines, unknown = held.count(LINE), held.count(EITHER)
    if lines > 2 or (lines == 1 and not unknown):
        raise Impossible
    if not unknown or drawing != (lines == 1) or (lines < 2 and unknown > 1):
        return None
    return Found(
        [(side, LINE if drawing else BLANK) for side in sides if masks[side] == EITHER],
        partial(_dot_reason, name, lines),
    )


def _dot_reason(name: str, lines: int) -> str:
    if lines == 2:
        return f"Two lines already meet at dot {name}, and the loop never branches."
    if lines == 1:
        return f"The line cannot stop at dot {name}, and it has only one way left to go on."
    return f"Only one way is left at dot {name}. A line along it would come to a dead end."


def _count(masks: Masks, square: _Square) -> Found | None:
    if masks[square.clue] == NO_CLUE:
        return None
    number, held = value_of(masks[square.clue]), square.read_sides(masks)
    lines, unknown = held.count(LINE), held.count(EITHER)
    if not lines <= number <= lines + unknown:
        raise Impossible
    if not unknown or lines < number < lines + unknown:
        return None

    def why() -> Reason:
        if not number:
            words = "A 0 has no line on any side."
        elif lines == number:
            words = (
                f"This {number} has its {counted(number, 'line')}, so its other sides stay empty."
            )
        else:
            words = (
                f"This {number} needs {counted(number, 'line')}, and has only "
                f"{counted(number, 'side')} not crossed off."
            )
        return Reason(words, where=f"the marked {number}", named=_marked(square))

    mask = BLANK if lines == number else LINE
    return Found([(side, mask) for side in square.sides if masks[side] == EITHER], why)


def _threes(
    masks: Masks, scope: tuple[_Square, _Square, list[tuple[int, int]], int, list[int], Lattice]
) -> Found | None:
    one, other, always, middle, far_clues, board = scope
    if masks[one.clue] != 1 << 3 or masks[other.clue] != 1 << 3:
        return None
    # The line between them is missing only if the whole loop runs round just these two.
    is_bigger = masks[middle] != LINE and any(1 < masks[clue] < NO_CLUE for clue in far_clues)
    keep = [
        (side, mask)
        for side, mask in (*always, *[(middle, LINE)] * is_bigger)
        if masks[side] != mask
    ]
    if not keep:
        return None
    return Found(
        keep,
        lambda: reasons.two_threes(board, middle, keep)._replace(named=_marked(one, other)),
        one.sides + other.sides,
    )


def _marked(*squares: _Square) -> list[str]:
    """The names of their clues."""
    return [f"S-{square.name}" for square in squares]


def _early(masks: Masks, board: Lattice) -> Found | None:
    # Each loose end has the dot at the far end of its line, and the sides between the two.
    loose: dict[int, tuple[int, tuple[int, ...]]] = {}
    for side, (one, other) in enumerate(board.ends):
        if masks[side] == LINE:
            start, before = loose.pop(one, (one, ()))
            end, after = loose.pop(other, (other, ()))
            if start == other:
                return _closed(masks[: len(board.ends)], len(before) + 1)
            line = (*before, side, *after)
            loose[start], loose[end] = (end, line), (start, line)
    gaps = [
        (min(line), gap, line)
        for start, (end, line) in loose.items()
        if (gap := board.between.get((start, end))) is not None and masks[gap] == EITHER
    ]
    if not gaps:
        return None
    _, gap, chain = min(gaps)
    if len(loose) == 2 and not _leaves_a_clue(masks, board, gap):
        return None
    left_out = "other lines" if len(loose) > 2 else "a number that is not yet right"
    return Found(
        [(gap, BLANK)],
        lambda: (
            f"Drawing {board.names[gap]} would close this line into a loop. There can be only one "
            f"loop, and that would leave out {left_out}."
        ),
        (*chain, gap),
    )


def _closed(held: Masks, length: int) -> Found | None:
    if held.count(LINE) > length:
        raise Impossible
    keep = [(side, BLANK) for side, mask in enumerate(held) if mask == EITHER]
    return Found(keep, lambda: "The loop is closed, so nothing else is drawn.") if keep else None


def _leaves_a_clue(masks: Masks, board: Lattice, gap: int) -> bool:
    return any(
        not masks[board.clue(square)] >> sum(masks[side] == LINE or side == gap for side in sides)
        & 1
        for square, sides in enumerate(board.round_square)
    )


@cache
def _possible(
    held: tuple[int, ...], clues: tuple[int, ...], at_dot: tuple[int, ...]
) -> tuple[int, ...]:
    """What each side can be, over all the ways that suit the clues and the dot."""
    possible = [0] * len(held)
    for way in product(*((0, 1) if mask == EITHER else (mask >> 1,) for mask in held)):
        suits = all(clue >> sum(way[4 * n : 4 * n + 4]) & 1 for n, clue in enumerate(clues))
        if suits and sum(way[n] for n in at_dot) in (0, 2):
            possible = [mask | 1 << drawn for mask, drawn in zip(possible, way, strict=True)]
    return tuple(possible)


def _corner(masks: Masks, corner: _Corner) -> Found | None:
    if masks[corner.squares[0].clue] == NO_CLUE or masks[corner.squares[-1].clue] == NO_CLUE:
        return None
    if EITHER not in (held := corner.read_sides(masks)):
        return None
    possible = _possible(held, tuple([masks[one.clue] for one in corner.squares]), corner.at_dot)
    if possible == held:
        return None
    keep = list(zip(corner.sides, possible, strict=True))
    return Found(keep, partial(_corner_reason, masks, corner, keep))


def _corner_reason(masks: Masks, corner: _Corner, keep: list[tuple[int, int]]) -> Reason:
    at_dot = [corner.sides[at] for at in corner.at_dot]
    numbers = [value_of(masks[square.clue]) for square in corner.squares]
    names = [f"the {numbers[0]}"]
    if numbers[1:]:
        names = [f"the upper {numbers[0]}", f"the lower {numbers[1]}"]
    parties = [
        Party(
            [side for side in square.sides if side in at_dot],
            [side for side in square.sides if side not in at_dot],
            number,
            name,
        )
        for square, number, name in zip(corner.squares, numbers, names, strict=True)
    ]
    if not parties[1:]:
        parties.append(Party(corner.sides[4:]))
    reason = reasons.at_a_dot(masks, corner.dot, parties, keep, corner.names)
    return reason._replace(named=_marked(*corner.squares))


def _inside(masks: Masks, board: Lattice) -> Found | None:
    """Each line parts the inside of the loop from the outside, and nothing else does."""
    squares = len(board.squares)
    around = [
        *board.round_square,
        tuple(s for s, hands in enumerate(board.beside) if squares in hands),
    ]
    hand: dict[int, bool] = {}
    for first in reversed(range(squares + 1)):
        if first in hand:
            continue
        hand[first] = False
        reached, joined = [first], {first}
        for square in reached:
            for side in around[square]:
                other = sum(board.beside[side]) - square
                if masks[side] != EITHER and other not in joined:
                    hand[other] = hand[square] != (masks[side] == LINE)
                    joined.add(other)
                    reached.append(other)
                elif masks[side] == EITHER and other in joined:
                    mask = LINE if hand[square] != hand[other] else BLANK
                    return Found([(side, mask)], partial(reasons.in_or_out, masks, board, side))
    return None


DEAD_END = Deduction("dead-end", "A dead end", Grade.EASY, _dot, silent=True)
COUNT = Deduction("count", "Count the sides", Grade.EASY, _count)
CARRY_ON = Deduction("carry-on", "A line carries on", Grade.EASY, _dot)
THREES = Deduction("threes", "Two 3s", Grade.EASY, _threes)
EARLY = Deduction("too-soon", "Not too soon", Grade.EASY, _early)
CORNER = Deduction("corner", "A corner", Grade.MEDIUM, _corner)
DIAGONAL = Deduction("diagonal", "Corner to corner", Grade.HARD, _corner)
INSIDE = Deduction("inside", "Inside and outside", Grade.HARD, _inside)

DEDUCTIONS = (DEAD_END, COUNT, CARRY_ON, THREES, EARLY, CORNER, DIAGONAL, INSIDE)


@cache
def logic(width: int, height: int) -> Logic:
    board = lattice(width, height)
    return Logic(len(board.ends) + len(board.squares), DEDUCTIONS, _checks(board))


def _checks(board: Lattice) -> Iterator[Check]:
    squares = [
        _Square(name, board.clue(n), sides, itemgetter(*sides))
        for n, (name, sides) in enumerate(zip(board.squares.names, board.round_square, strict=True))
    ]
    for name, sides in zip(board.dots.names, board.at_dot, strict=True):
        for deduction in (DEAD_END, CARRY_ON):
            scope = (name, sides, itemgetter(*sides), deduction is CARRY_ON)
            yield Check(deduction, scope, sides, f"dot {name}")
    for number, square in enumerate(squares):
        yield Check(COUNT, square, (*square.sides, square.clue), "the marked number")
        for dot in board.corners(number):
            yield _at_a_corner(CORNER, board, dot, [square])
        for way, corner in (((1, 1), 3), ((-1, 1), 2)):
            if (other := board.squares.shifted(number, *way)) is not None:
                yield _at_a_corner(
                    DIAGONAL, board, board.corners(number)[corner], [square, squares[other]]
                )
    for middle, hands in enumerate(board.beside):
        if len(squares) not in hands:
            yield _side_by_side(board, middle, squares)
    yield Check(EARLY, board, range(len(board.ends) + len(squares)), "the lit line")
    yield Check(INSIDE, board, range(len(board.ends)), "the lit sides")


def _at_a_corner(
    deduction: Deduction, board: Lattice, dot: int, squares: Sequence[_Square]
) -> Check:
    sides = tuple(
        dict.fromkeys([*(side for one in squares for side in one.sides), *board.at_dot[dot]])
    )
    name = board.dots.names[dot]
    at_dot = tuple(map(sides.index, board.at_dot[dot]))
    corner = _Corner(name, tuple(squares), sides, at_dot, itemgetter(*sides), board.names)
    watched = (*sides, *(one.clue for one in squares))
    return Check(deduction, corner, watched, f"dot {name}")


def _side_by_side(board: Lattice, middle: int, squares: Sequence[_Square]) -> Check:
    hands = board.beside[middle]
    one, other = (squares[square] for square in hands)
    touching = {side for dot in board.ends[middle] for side in board.at_dot[dot]}
    own = {*one.sides, *other.sides}
    always = [(side, LINE) for side in sorted(own - touching)]
    always += [(side, BLANK) for side in sorted(touching - own)]
    near = {square for side in own for square in board.beside[side]}
    far_clues = [square.clue for number, square in enumerate(squares) if number not in near]
    scope, watched = (
        (one, other, always, middle, far_clues, board),
        (one.clue, other.clue, *far_clues),
    )
    return Check(THREES, scope, watched, "the marked 3s")
