from itertools import product
from math import prod

from tests.puzzles.sat import Model, cell_named, digit_rows

SIGNS = {"+": sum, "*": prod, "-": lambda d: abs(d[0] - d[1]), "/": lambda d: max(d) / min(d)}


def answers(puzzle):
    size, model = len(puzzle["rows"]), Model()
    names = model.latin(puzzle["rows"])
    for cage in puzzle["cages"]:
        ways = product(range(1, size + 1), repeat=len(cage["cells"]))
        cells = [cell_named(name, size) for name in cage["cells"]]
        model.one_of(cells, (way for way in ways if SIGNS[cage["sign"]](way) == cage["total"]))
    return [digit_rows(true, size) for true in model.answers(names)]


def spoilt(puzzle, rng):
    kept = (cage for cage in puzzle["cages"] if rng.random() < 0.7)
    return {
        **puzzle,
        "cages": [{**one, "total": one["total"] + (rng.random() < 0.1)} for one in kept],
    }
