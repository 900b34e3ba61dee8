from itertools import permutations

from tests.puzzles.sat import Model, cell_named, cells_of

DIGITS = range(1, 10)


def answers(puzzle):
    rows, model = puzzle["rows"], Model()
    white = cells_of(rows, ".")
    for cell in white:
        model.exactly(1, (model.var(*cell, digit) for digit in DIGITS))
    for run in puzzle["runs"]:
        cells = [cell_named(name, len(rows)) for name in run["cells"]]
        model.one_of(
            cells, (way for way in permutations(DIGITS, len(cells)) if sum(way) == run["total"])
        )
    found = model.answers([(*cell, digit) for cell in white for digit in DIGITS])
    return [
        ["".join(held.get((y, x), "#") for x in range(len(row))) for y, row in enumerate(rows)]
        for held in ({(y, x): str(digit) for y, x, digit in true} for true in found)
    ]


def spoilt(puzzle, rng):
    """A square's two totals change together, as if it had held another digit."""
    name, more = rng.choice(rng.choice(puzzle["runs"])["cells"]), rng.choice([-2, -1, 1, 2])
    runs = [
        {**run, "total": run["total"] + more * (name in run["cells"])} for run in puzzle["runs"]
    ]
    return {**puzzle, "runs": runs}
