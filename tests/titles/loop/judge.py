from itertools import combinations

from tests.puzzles.sat import Model, is_connected, name_of


def answers(puzzle):
    rows, model = puzzle["rows"], Model()
    height, width = len(rows), len(rows[0])
    dots = [(y, x) for y in range(height + 1) for x in range(width + 1)]
    sides = [((y, x), (y, x + 1)) for y, x in dots if x < width]
    sides += [((y, x), (y - 1, x)) for y, x in dots if y]
    for dot in dots:
        here = [model.var(*side) for side in sides if dot in side]
        model.clauses += [[-a, -b, -c] for a, b, c in combinations(here, 3)]
        model.clauses += [[-a, *(b for b in here if b != a)] for a in here]
    for y, x in dots:
        if y < height and x < width and rows[y][x] != ".":
            corners = {(y, x), (y, x + 1), (y + 1, x), (y + 1, x + 1)}
            model.exactly(
                int(rows[y][x]), (model.var(*one) for one in sides if corners >= set(one))
            )
    return [
        sorted("-".join(name_of(*dot, height + 1) for dot in side) for side in true)
        for true in model.answers(sides, is_connected)
    ]


def spoilt(puzzle, rng):
    def changed(clue):
        return rng.choice("....0123") if rng.random() < 0.1 else clue

    return {"rows": ["".join(map(changed, row)) for row in puzzle["rows"]]}
