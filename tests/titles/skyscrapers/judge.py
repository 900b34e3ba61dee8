from itertools import permutations

from tests.puzzles.sat import Model, digit_rows


def answers(puzzle):
    size, model = len(puzzle["rows"]), Model()
    names = model.latin(puzzle["rows"])
    for at in range(size):
        down, across = [(y, at) for y in range(size)], [(at, x) for x in range(size)]
        lines = {"top": down, "bottom": down[::-1], "left": across, "right": across[::-1]}
        for side, cells in lines.items():
            if clue := puzzle[side][at]:
                orders = permutations(range(1, size + 1))
                model.one_of(
                    cells,
                    (
                        o
                        for o in orders
                        if sum(h == max(o[: n + 1]) for n, h in enumerate(o)) == clue
                    ),
                )
    return [digit_rows(true, size) for true in model.answers(names)]


def spoilt(puzzle, rng):
    def changed(clue):
        return rng.choice([0, 0, 0, 0, 2]) if rng.random() < 0.3 else clue

    return {key: one if key == "rows" else list(map(changed, one)) for key, one in puzzle.items()}
