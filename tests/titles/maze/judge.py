from collections import defaultdict

from tests.puzzles.sat import cells_of, name_of


def answers(puzzle):
    """Walks every way that never crosses itself."""
    rows, doors = puzzle["rows"], defaultdict(list)
    cells = cells_of(rows, "0123")
    for y, x in cells:
        beyond = (y, x + 1), (y + 1, x)
        if puzzle["round"]:
            beyond = (y, (x + 1) % len(rows[y])), (y - 1, x * len(rows[y - 1]) // len(rows[y]))
        for bit, other in enumerate(beyond, 1):
            if int(rows[y][x]) & bit:
                doors[y, x].append(other)
                doors[other].append((y, x))
    start, goal = ((len(rows) - 1, 0), (0, 0)) if puzzle["round"] else (cells[0], cells[-1])
    ways = [[start]]
    for way in ways:
        ways += ([*way, cell] for cell in doors[way[-1]] if cell not in way)

    def named(y, x):
        return (f"R{y}-{x + 1}" if y else "MIDDLE") if puzzle["round"] else name_of(y, x, len(rows))

    return [[named(*cell) for cell in way] for way in ways if way[-1] == goal][:2]
