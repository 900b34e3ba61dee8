from itertools import combinations

from tests.puzzles.sat import Model, cells_of, marked_rows, touching


def answers(puzzle):
    rows, model = puzzle["rows"], Model()
    trees, grass = cells_of(rows, "T"), cells_of(rows, ".")
    for tree in trees:
        model.exactly(1, (model.var(tree, cell) for cell in grass if touching(tree, cell)))
    for cell in grass:
        model.exactly(
            1, [-model.var(*cell), *(model.var(t, cell) for t in trees if touching(t, cell))]
        )
    model.apart(pair for pair in combinations(grass, 2) if touching(*pair, corners=True))
    for axis, side in enumerate(("left", "top")):
        for at, count in enumerate(puzzle[side]):
            model.exactly(count, (model.var(*cell) for cell in grass if cell[axis] == at))
    return [marked_rows(true, len(rows[0]), len(rows)) for true in model.answers(grass)]


def spoilt(puzzle, rng):
    top, at = list(puzzle["top"]), rng.randrange(len(puzzle["top"]) - 1)
    top[at : at + 2] = top[at + 1], top[at]
    return {**puzzle, "top": top}
