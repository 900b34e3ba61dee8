from tests.puzzles.sat import Model, digit_rows


def answers(puzzle):
    rows, model = puzzle["rows"], Model()
    size = len(rows)
    wide, high = {4: (2, 2), 6: (3, 2), 9: (3, 3)}[size]
    boxes = [
        [(top + y, left + x) for y in range(high) for x in range(wide)]
        for top in range(0, size, high)
        for left in range(0, size, wide)
    ]
    return [digit_rows(true, size) for true in model.answers(model.latin(rows, boxes))]


def spoilt(puzzle, rng):
    """With a few clues taken away or changed, so that it may have no answer, or several."""
    cells = list("".join(puzzle["rows"]))
    size = len(puzzle["rows"])
    for at in rng.sample(range(len(cells)), size):
        cells[at] = "." if rng.random() < 0.95 else str(rng.randint(1, size))
    return {"rows": ["".join(cells[at : at + size]) for at in range(0, len(cells), size)]}
