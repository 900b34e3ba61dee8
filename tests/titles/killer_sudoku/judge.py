from itertools import combinations

from tests.puzzles.sat import Model, cell_named, digit_rows


def answers(puzzle):
    rows, model = [row.replace("0", ".") for row in puzzle["rows"]], Model()
    size = len(rows)
    high = size // 3
    boxes = [
        [(top + y, left + x) for y in range(high) for x in range(3)]
        for top in range(0, size, high)
        for left in range(0, size, 3)
    ]
    names = model.latin(rows, boxes)
    for number, cage in enumerate(puzzle["cages"]):
        cells = [cell_named(name, size) for name in cage["cells"]]
        add_up(model, number, cells, cage["total"], range(1, size + 1))
    return [digit_rows(true, size) for true in model.answers(names)]


def add_up(model, number, cells, total, digits):
    """One set of digits is chosen. Each of those is in one square, and no other digit is in any."""
    sets = [one for one in combinations(digits, len(cells)) if sum(one) == total]
    model.clauses.append([model.var("set", number, one) for one in sets])
    for digit in digits:
        homes = [model.var(*cell, digit) for cell in cells]
        having = [model.var("set", number, one) for one in sets if digit in one]
        model.clauses += [[-a, -b] for a, b in combinations(homes, 2)]
        model.clauses += [[-home, *having] for home in homes]
        model.clauses += [[-chosen, *homes] for chosen in having]


def spoilt(puzzle, rng):
    """With cages taken away or changed, so that it may have no answer, or several."""
    kept = (cage for cage in puzzle["cages"] if rng.random() < 0.75)
    return {
        **puzzle,
        "cages": [{**one, "total": one["total"] + (rng.random() < 0.04)} for one in kept],
    }
