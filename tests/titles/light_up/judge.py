from itertools import combinations

from tests.puzzles.sat import Model, cells_of, marked_rows, scribbled, touching


def answers(puzzle):
    rows, model = puzzle["rows"], Model()
    white = cells_of(rows, ".")

    def sees(a, b):
        (top, left), (bottom, right) = sorted((a, b))
        between = (rows[y][x] for y in range(top, bottom + 1) for x in range(left, right + 1))
        return (top == bottom or left == right) and set(between) == {"."}

    model.apart(pair for pair in combinations(white, 2) if sees(*pair))
    model.clauses += [[model.var(*other) for other in white if sees(cell, other)] for cell in white]
    for y, x in cells_of(rows, "01234"):
        model.exactly(int(rows[y][x]), (model.var(*one) for one in white if touching(one, (y, x))))
    return [marked_rows(true, len(rows[0]), len(rows)) for true in model.answers(white)]


def spoilt(puzzle, rng):
    return {"rows": scribbled(puzzle["rows"], rng, dict.fromkeys("01234", "###1"), 0.15)}
