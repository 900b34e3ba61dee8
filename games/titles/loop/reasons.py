"""Why Loop's harder steps follow. Only dots have labels, so a square is called by its number."""

from collections.abc import Sequence
from typing import NamedTuple

from games.puzzles.engine import Masks, Reason, Trace
from games.puzzles.ways import Keep
from games.rules.wording import counted, listed, sentence
from games.titles.loop.lattice import Lattice

BLANK, LINE, EITHER = 1, 2, 3

_AMOUNTS = {
    (0,): "neither side",
    (1,): "exactly one side",
    (2,): "both sides",
    (0, 1): "at most one side",
    (1, 2): "at least one side",
    (0, 2): "both sides or none",
    (0, 1, 2): "any of its sides",
}
_ARRIVING: dict[tuple[int, ...], str] = {
    (0,): "No line can come",
    (1,): "Exactly one line comes",
    (2,): "Two lines come",
}


class Party(NamedTuple):
    """The sides at a dot are in two parties: a square's, and another square's or the rest."""

    near: Sequence[int]
    far: Sequence[int] = ()

    number: int | None = None
    name: str = ""

    def counts(self, masks: Masks) -> tuple[int, ...]:
        """How many lines it can have at the dot, for all that it knows of the other party."""
        far = _counts(masks, self.far)
        near = _counts(masks, self.near)
        return tuple(one for one in near if self.number is None or self.number - one in far)


def _counts(masks: Masks, sides: Sequence[int]) -> range:
    held = [masks[side] for side in sides]
    return range(held.count(LINE), len(held) - held.count(BLANK) + 1)


def at_a_dot(
    masks: Masks, dot: str, parties: Sequence[Party], found: Keep, names: Sequence[str]
) -> Reason:
    """What one party must have at the dot, and what that leaves for the other."""
    news = [(side, mask) for side, mask in found if masks[side] & ~mask]
    target, source = sorted(parties, key=lambda one: news[0][0] not in (*one.near, *one.far))
    has = source.counts(masks)
    allowed = tuple(one for one in range(3) if any(one + other in (0, 2) for other in has))
    if source.number is None:
        premise = f"{_ARRIVING.get(has, 'A line comes')} to dot {dot} from outside this square."
    else:
        premise = sentence(f"{source.name} must have {_AMOUNTS[has]} at dot {dot}")
    near = [one for one in news if one[0] in target.near]
    keep = near or [one for one in news if one[0] in target.far]
    mask = keep[0][1]
    keep = [one for one in keep if one[1] == mask]
    sides = listed(names[side] for side, _ in keep)
    action = f"draw {sides}" if mask == LINE else f"cross off {sides}"
    if target.number is None:
        drawn = listed(names[side] for side in target.near if masks[side] == LINE)
        return Reason(f"{premise} {_beyond_the_square(has, drawn, mask)}, so {action}.", keep)
    rule = f"A dot has two lines or none, so {target.name} has {_AMOUNTS[allowed]} there."
    if near:
        because = _at_the_dot(masks, target, allowed, mask)
    else:
        because = "It needs more, so" if mask == LINE else "That completes it, so"
    return Reason(f"{premise} {rule} {because} {action}.", keep)


def _beyond_the_square(has: tuple[int, ...], drawn: str, mask: int) -> str:
    """Why a side at the dot is settled, when it is not one of the square's own."""
    if mask == LINE and drawn:
        return f"With just {drawn} as well, the dot would have a dead end or a branch"
    if mask == LINE:
        return "That line cannot stop at the dot, and has only one way on"
    if drawn:
        return f"With {drawn}, that makes two lines at the dot. The loop never branches"
    if has == (2,):
        return "That makes two lines at the dot. The loop never branches"
    return "One more line there would make a dead end or a branch"


def _at_the_dot(masks: Masks, square: Party, allowed: tuple[int, ...], mask: int) -> str:
    held = [masks[side] for side in square.near]
    if LINE in held:
        return "It has one already, so"
    if BLANK in held:
        return "One is crossed off, so"
    if allowed != (0, 2):
        return "So"
    return "Without them it falls short, so" if mask == LINE else "Two is too many, so"


def two_threes(board: Lattice, middle: int, keep: Keep) -> Reason:
    dots = board.ends[middle]
    if far := [(side, mask) for side, mask in keep if mask == LINE and side != middle]:
        one, other = (board.dots.names[dot] for dot in dots)
        words = (
            f"Without {board.names[far[0][0]]}, its 3 would need its other three sides. Those "
            f"would fill dot {one} and dot {other}, leaving the other 3 only two sides."
        )
        if far[1:]:
            words = f"{words} The same goes for {board.names[far[1][0]]}."
        return Reason(words, far, look=[side for side, _ in far])
    if away := [(side, mask) for side, mask in keep if mask == BLANK]:
        side = away[0][0]
        in_order = sorted(dots, key=lambda dot: dot not in board.ends[side])
        one, other = (board.dots.names[dot] for dot in in_order)
        return Reason(
            f"Each 3 needs a side at dot {one}. With {board.names[side]} drawn, they could have "
            f"only {board.names[middle]} there. Each would then need all its other sides, making "
            f"three lines at dot {other}. So cross off {board.names[side]}.",
            away[:1],
        )
    return Reason(
        f"Without {board.names[middle]}, each of these 3s would need all of its other sides. That "
        "would close a small loop, and leave the other numbers out."
    )


def in_or_out(masks: Masks, board: Lattice, side: int) -> Reason:
    walk, name, outside = _walk(masks, board, side), board.names[side], len(board.squares)
    crossed = [masks[one] == LINE for one in walk]
    lines = sum(crossed)
    edges = [at for at, one in enumerate(walk, 1) if outside in board.beside[one]]
    rule = "Each line crossed swaps outside and inside."
    ending = (
        "The loop must part them: draw it." if lines % 2 else "No line parts them: cross it off."
    )
    if outside in board.beside[side]:
        ending = "So draw that side." if lines % 2 else "So cross that side off."
        words = (
            f"Walk in from outside, across the lit sides, to the square beside {name}. {rule} You "
            f"cross {_arriving(lines)}. {ending}"
        )
    elif edges:
        one, other = board.ends[side]
        first, second = ("Above", "Below") if other - one == 1 else ("Left of", "Right of")
        before = sum(crossed[: edges[0]])
        words = (
            f"Walk in from outside, across the lit sides. {rule} {first} {name}: "
            f"{_arriving(before)}. {second} it: {_arriving(lines - before)}. {ending}"
        )
    else:
        hands = "one is inside and one outside" if lines % 2 else "both are inside, or both outside"
        words = (
            f"Walk across the lit sides, between the squares beside {name}. {rule} You cross "
            f"{counted(lines, 'line')}, so {hands}. {ending}"
        )
    return Reason(words, look=walk, traces=[Trace(one, one) for one in walk])


def _arriving(lines: int) -> str:
    return f"{counted(lines, 'line')}, ending {'inside' if lines % 2 else 'outside'}"


def _walk(masks: Masks, board: Lattice, side: int) -> list[int]:
    """The fewest sides to cross, all of them known, from one hand of this side to the other."""
    start, goal = board.beside[side]
    known = [one for one in range(len(board.ends)) if masks[one] != EITHER]
    walks: dict[int, list[int]] = {start: []}
    reached = [start]
    for square in reached:
        for crossed in (one for one in known if square in board.beside[one]):
            if (other := sum(board.beside[crossed]) - square) not in walks:
                walks[other] = [*walks[square], crossed]
                reached.append(other)
    return walks[goal]
