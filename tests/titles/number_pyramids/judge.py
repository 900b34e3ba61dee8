from fractions import Fraction
from itertools import chain, pairwise, product
from math import comb


def answers(puzzle):
    """By algebra, if the given bricks fix the bottom row. Otherwise, by trying every bottom row."""
    rows, highest = puzzle["rows"], puzzle["highest"]
    fixed = by_elimination(rows)
    found = []
    for bottom in [fixed] if fixed else product(range(1, highest + 1), repeat=len(rows)):
        built = [bottom]
        while built[0][1:]:
            built.insert(0, [a + b for a, b in pairwise(built[0])])
        pairs = zip(chain(*built), chain(*rows), strict=True)
        if all(
            1 <= mine <= highest and not mine % 1 and given in (None, mine) for mine, given in pairs
        ):
            found.append([" ".join(map(str, row)) for row in built])
    return found[:2]


def by_elimination(rows):
    size = len(rows)
    sums = [
        [*(Fraction(comb(size - 1 - y, n - x) if n >= x else 0) for n in range(size)), brick]
        for y, row in enumerate(rows)
        for x, brick in enumerate(row)
        if brick
    ]
    for n in range(size):
        sums[n:] = sorted(sums[n:], key=lambda one: not one[n])
        if n == len(sums) or not sums[n][n]:
            return None
        pivot = [term / sums[n][n] for term in sums[n]]
        sums = [[a - one[n] * b for a, b in zip(one, pivot, strict=True)] for one in sums]
        sums[n] = pivot
    return [one[-1] for one in sums[:size]]


def spoilt(puzzle, rng):
    def changed(brick):
        return rng.choice([None, 2, 5]) if rng.random() < 0.25 else brick

    return {**puzzle, "rows": [list(map(changed, row)) for row in puzzle["rows"]]}
