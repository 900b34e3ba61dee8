"""An independent judge. It reads a puzzle's JSON, shares no code with ours, and asks a SAT solver.

tests/titles/FOLDER/judge.py has `answers(puzzle)`, which gives up to two written solutions.
"""

from itertools import combinations

from pysat.card import CardEnc
from pysat.formula import IDPool
from pysat.solvers import Solver


class Model:
    def __init__(self):
        self.pool, self.clauses = IDPool(), []

    def var(self, *name):
        return self.pool.id(name)

    def exactly(self, count, literals):
        literals = list(literals)
        if not 0 <= count <= len(literals):
            self.clauses.append([])
        elif count == 1:
            self.clauses += [literals, *([-a, -b] for a, b in combinations(literals, 2))]
        elif literals:
            self.clauses += CardEnc.equals(literals, count, vpool=self.pool).clauses

    def one_of(self, cells, ways):
        """The cells hold the digits of one of these ways."""
        picks = [(self.var("way", len(self.clauses), way), way) for way in ways]
        self.clauses.append([pick for pick, _ in picks])
        for pick, way in picks:
            self.clauses += [[-pick, self.var(*at, d)] for at, d in zip(cells, way, strict=True)]

    def apart(self, pairs):
        self.clauses += [[-self.var(*a), -self.var(*b)] for a, b in pairs]

    def latin(self, rows, groups=()):
        """Of `var(y, x, digit)`: each digit once in a row, column and group, with the givens."""
        size = range(len(rows))
        lines = [[(y, x) for x in size] for y in size] + [[(y, x) for y in size] for x in size]
        for y in size:
            for x in size:
                self.exactly(1, (self.var(y, x, digit + 1) for digit in size))
                if rows[y][x] != ".":
                    self.clauses.append([self.var(y, x, int(rows[y][x]))])
        for cells in (*lines, *groups):
            for digit in size:
                self.exactly(1, (self.var(*cell, digit + 1) for cell in cells))
        return [(y, x, digit + 1) for y in size for x in size for digit in size]

    def answers(self, names, accept=lambda true: True):
        """Up to two different sets of these names that are true, and that `accept` allows."""
        ids, found = {self.var(*name): name for name in names}, []
        if [] in self.clauses:
            return []
        with Solver(name="glucose4", bootstrap_with=self.clauses) as solver:
            while len(found) < 2 and solver.solve():
                held = {literal for literal in solver.get_model() if literal in ids}
                solver.add_clause([-one if one in held else one for one in ids])
                if accept(true := {ids[one] for one in held}):
                    found.append(true)
        return found


def digit_rows(true, size):
    digits = {(y, x): digit for y, x, digit in true}
    return ["".join(str(digits[y, x]) for x in range(size)) for y in range(size)]


def marked_rows(true, width, height):
    return ["".join(".*"[(y, x) in true] for x in range(width)) for y in range(height)]


def name_of(y, x, height):
    return f"{chr(ord('A') + x)}{height - y}"


def cell_named(name, height):
    return height - int(name[1:]), ord(name[0]) - ord("A")


def is_connected(links):
    """Whether these pairs form one piece."""
    links = list(links)
    reached = set(links[0]) if links else set()
    while grown := [link for link in links if len(reached & set(link)) == 1]:
        reached.update(*grown)
    return bool(links) and all(reached >= set(link) for link in links)


def cells_of(rows, chars=None):
    found = ((y, x) for y, row in enumerate(rows) for x in range(len(row)))
    return [(y, x) for y, x in found if chars is None or rows[y][x] in chars]


def touching(a, b, corners=False):
    far = abs(a[0] - b[0]), abs(a[1] - b[1])
    return max(far) == 1 and (corners or sum(far) == 1)


def scribbled(rows, rng, changes, share):
    """`changes` has what each character may become."""

    def changed(char):
        return rng.choice(changes[char]) if char in changes and rng.random() < share else char

    return ["".join(map(changed, row)) for row in rows]
