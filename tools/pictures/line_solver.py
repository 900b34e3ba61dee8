"""Solves a nonogram as a person does, one row or column at a time."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

Clue = tuple[int, ...]


def unsettled(rows: Sequence[str]) -> list[tuple[int, int]]:
    """The row and column of each square that the picture's own clues leave open."""
    size = len(rows)
    lines = [[(row, column) for column in range(size)] for row in range(size)]
    lines += [[(row, column) for row in range(size)] for column in range(size)]
    clues = [_clue([rows[row][column] for row, column in line]) for line in lines]
    known = {square: "?" for line in lines for square in line}
    before = None
    while before != known:
        before = dict(known)
        for line, clue in zip(lines, clues, strict=True):
            settled = _settled(clue, "".join(known[square] for square in line))
            assert settled is not None
            known.update(zip(line, settled, strict=True))
    return [square for square, mark in known.items() if mark == "?"]


def _clue(marks: list[str]) -> Clue:
    return tuple(len(list(run)) for mark, run in groupby(marks) if mark == "#")


@lru_cache(maxsize=200_000)
def _settled(clue: Clue, line: str) -> str | None:
    """What every way of fitting the clue agrees on, or None if there is no way."""
    if not clue:
        return None if "#" in line else "." * len(line)
    if len(line) < sum(clue) + len(clue) - 1:
        return None
    ways = []
    if line[0] != "#" and (rest := _settled(clue, line[1:])) is not None:
        ways.append("." + rest)
    run = clue[0]
    fits = "." not in line[:run] and line[run : run + 1] != "#"
    if fits and (rest := _settled(clue[1:], line[run + 1 :])) is not None:
        ways.append(("#" * run + "." + rest)[: len(line)])
    if len(ways) < 2:
        return ways[0] if ways else None
    return "".join(one if one == other else "?" for one, other in zip(*ways, strict=True))
