from itertools import combinations, groupby

from tests.puzzles.sat import Model, marked_rows


def ways(runs, length):
    for gaps in combinations(range(length - sum(runs) + 1), len(runs)):
        starts = (gap + sum(runs[:number]) for number, gap in enumerate(gaps))
        yield {
            at for start, run in zip(starts, runs, strict=True) for at in range(start, start + run)
        }


def answers(puzzle):
    model, width, height = Model(), len(puzzle["top"]), len(puzzle["left"])
    lines = [([(y, x) for x in range(width)], runs) for y, runs in enumerate(puzzle["left"])]
    lines += [([(y, x) for y in range(height)], runs) for x, runs in enumerate(puzzle["top"])]
    for number, (cells, runs) in enumerate(lines):
        if runs is None:
            continue
        options = {model.var("way", number, n): way for n, way in enumerate(ways(runs, len(cells)))}
        model.clauses.append(list(options))
        for option, way in options.items():
            for at, cell in enumerate(cells):
                model.clauses.append([-option, model.var(*cell) * (1 if at in way else -1)])
    cells = [(y, x) for y in range(height) for x in range(width)]
    return [marked_rows(true, width, height) for true in model.answers(cells)]


def spoilt(puzzle, rng):
    def runs(line):
        return [len(list(run)) for shaded, run in groupby(line) if shaded]

    rows = [[rng.random() < 0.45 for _ in puzzle["top"]] for _ in puzzle["left"]]
    top = list(map(runs, zip(*rows, strict=True)))
    return {"top": top[::-1] if rng.random() < 0.3 else top, "left": list(map(runs, rows))}
