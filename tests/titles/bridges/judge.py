from itertools import combinations

from tests.puzzles.sat import Model, cells_of, is_connected, name_of, scribbled


def answers(puzzle):
    rows, model = puzzle["rows"], Model()
    islands, spans = cells_of(rows, "12345678"), {}
    for a, b in combinations(islands, 2):
        water = {(y, x) for y in range(a[0], b[0] + 1) for x in range(a[1], b[1] + 1)} - {a, b}
        if (a[0] == b[0] or a[1] == b[1]) and water.isdisjoint(islands):
            spans[(a, b) if a[0] == b[0] else (b, a)] = water
    bridges = [(span, which) for span in spans for which in (1, 2)]
    model.clauses += [[-model.var(span, 2), model.var(span, 1)] for span in spans]
    model.apart(((a, 1), (b, 1)) for a, b in combinations(spans, 2) if spans[a] & spans[b])
    for y, x in islands:
        model.exactly(int(rows[y][x]), (model.var(*one) for one in bridges if (y, x) in one[0]))
    return [
        sorted("-".join(name_of(*end, len(rows)) for end in span) for span, _ in true)
        for true in model.answers(bridges, lambda true: is_connected(span for span, _ in true))
    ]


def spoilt(puzzle, rng):
    return {
        "rows": scribbled(puzzle["rows"], rng, {"1": "2", "2": "13", "3": "24", "4": "3"}, 0.15)
    }
