from itertools import combinations

from tests.puzzles.sat import Model, cell_named, digit_rows


def answers(puzzle):
    size, model = len(puzzle["rows"]), Model()
    names = model.latin(puzzle["rows"])
    for big, small in puzzle["greater"]:
        model.one_of(
            [cell_named(small, size), cell_named(big, size)], combinations(range(1, size + 1), 2)
        )
    return [digit_rows(true, size) for true in model.answers(names)]


def spoilt(puzzle, rng):
    kept = (pair for pair in puzzle["greater"] if rng.random() < 0.8)
    return {**puzzle, "greater": [pair[::-1] if rng.random() < 0.1 else pair for pair in kept]}
