"""Why Loop's harder steps follow. Only dots have labels, so a square is called by its number."""

from collections.abc import Sequence
from typing import NamedTuple

from games.puzzles.engine import Masks, Reason, Trace
from games.puzzles.ways import Keep
from games.rules.wording import counted
from games.titles.loop.lattice import Lattice

BLANK, LINE, EITHER = 1, 2, 3

_AMOUNTS = {
    (0,): "neither side",
    (1,): "exactly one side",
    (2,): "both sides",
    (0, 1): "at most one side",
    (1, 2): "at least one side",
    (0, 2): "both sides or neither",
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


def at_a_dot(masks: Masks, dot: str, parties: Sequence[Party], found: Keep) -> Reason:
    """What one party must have at the dot, and what that leaves for the other."""
    news = [(side, mask) for side, mask in found if masks[side] & ~mask]
    target, source = sorted(parties, key=lambda one: news[0][0] not in (*one.near, *one.far))
    has = source.counts(masks)
    allowed = tuple(one for one in range(3) if any(one + other in (0, 2) for other in has))
    if source.number is None:
        arriving = _ARRIVING.get(has, "A line comes")
        premise = f"{arriving} to dot {dot} from outside this square."
    else:
        premise = f"To total {source.number}, {source.name} needs {_AMOUNTS[has]} at dot {dot}."
    rule = "A dot has two lines or none"
    near = [one for one in news if one[0] in target.near]
    if target.number is None:
        amount = _AMOUNTS[allowed].replace("side", "way")
        return Reason(f"{premise} {rule}, so the loop uses {amount} out from there.", near)
    words = f"{premise} {rule}, so {target.name} has {_AMOUNTS[allowed]} there."
    if near:
        choice = _both_or_neither(masks, target, near[0][1]) if allowed == (0, 2) else ""
        return Reason(f"{words} {choice}".strip(), near)
    rest = sorted(target.number - one for one in target.counts(masks) if one in allowed)
    far = [one for one in news if one[0] in target.far]
    return Reason(f"{words} Its other sides must give {rest[0]}.", far)


def _both_or_neither(masks: Masks, square: Party, mask: int) -> str:
    if any(masks[side] == mask for side in square.near):
        return "It has one already." if mask == LINE else "One is crossed off."
    return "Neither would be too few." if mask == LINE else "Both would be too many."


def two_threes(board: Lattice, middle: int, keep: Keep) -> Reason:
    if far := [(side, mask) for side, mask in keep if mask == LINE and side != middle]:
        return Reason(
            "Suppose that one of these 3s lacks its far side. Its other three would fill both of "
            "the dots that they share, leaving its neighbour two sides at most.",
            far,
        )
    if away := [(side, mask) for side, mask in keep if mask == BLANK]:
        return Reason(
            f"A line on {board.names[away[0][0]]} would leave room for just one more at the dot "
            "that these 3s share. Then one 3 would lack two sides, or they would make a branch at "
            "their other shared dot.",
            away[:1],
        )
    return Reason(
        "With no line between these 3s, each would need all of its other sides. That would close "
        "a small loop, and leave the other numbers out."
    )


def in_or_out(masks: Masks, board: Lattice, side: int) -> Reason:
    walk = _walk(masks, board, side)
    lines = sum(masks[one] == LINE for one in walk)
    if len(board.squares) in board.beside[side]:
        way = f"from the square beside {board.names[side]} to the outside"
        ending = "that square is inside" if lines % 2 else "that square is outside too"
    else:
        way = f"between the two squares beside {board.names[side]}"
        ending = "only one is inside" if lines % 2 else "both are in, or both out"
    is_round = sum(len(board.squares) in board.beside[one] for one in walk) > 1
    route = "across the lit sides and round outside" if is_round else "across the lit sides"
    return Reason(
        f"Crossing a line takes you into or out of the loop. Walk {way}, {route}. "
        f"You cross {counted(lines, 'line')}, so {ending}.",
        look=walk,
        traces=[Trace(one, one) for one in walk],
    )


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
