from itertools import combinations

from tests.puzzles.sat import Model, cells_of, marked_rows, touching


def answers(puzzle):
    rows, model = puzzle["rows"], Model()
    cells = cells_of(rows)
    lines = [
        [one for one in cells if one[axis] == at] for axis in (0, 1) for at in range(len(rows))
    ]
    for group in (*lines, *(cells_of(rows, letter) for letter in sorted(set("".join(rows))))):
        model.exactly(puzzle["stars"], (model.var(*cell) for cell in group))
    model.apart(pair for pair in combinations(cells, 2) if touching(*pair, corners=True))
    return [marked_rows(true, len(rows), len(rows)) for true in model.answers(cells)]


def spoilt(puzzle, rng):
    rows = [list(row) for row in puzzle["rows"]]
    for y, x in rng.sample(cells_of(rows), 8):
        if len(cells_of(rows, rows[y][x])) > 1:
            rows[y][x] = rows[y][x - 1]
    return {**puzzle, "rows": list(map("".join, rows))}
