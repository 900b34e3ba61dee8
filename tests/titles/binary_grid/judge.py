from tests.puzzles.sat import Model, cells_of, marked_rows, scribbled


def answers(puzzle):
    rows, model = puzzle["rows"], Model()
    across = [[model.var(y, x) for x in range(len(rows[0]))] for y in range(len(rows))]
    for line in (*across, *zip(*across, strict=True)):
        model.exactly(len(line) // 2, line)
        for three in zip(line, line[1:], line[2:], strict=False):
            model.clauses += [list(three), [-one for one in three]]
    model.clauses += [
        [across[y][x] * (1 if rows[y][x] == "1" else -1)] for y, x in cells_of(rows, "01")
    ]
    return [
        [
            row.replace(".", "0").replace("*", "1")
            for row in marked_rows(true, len(rows[0]), len(rows))
        ]
        for true in model.answers(cells_of(rows))
    ]


def spoilt(puzzle, rng):
    return {"rows": scribbled(puzzle["rows"], rng, {"0": "...1", "1": "...0"}, 0.15)}
