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
