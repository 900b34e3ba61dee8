"""The islands, and the spans between them on which bridges could be built."""

from collections.abc import Callable, Mapping
from itertools import pairwise

from games.puzzles.squares import Squares, pieces


class Sea:
    def __init__(self, squares: Squares, islands: Mapping[int, int]) -> None:
        """`islands` has the number on each square that is one."""
        self.squares, self.islands = squares, islands

        self.ends: list[tuple[int, int]] = []
        """Of each span, the left or lower one first."""

        self.spans: dict[int, list[int]] = {island: [] for island in islands}
        over: dict[int, list[int]] = {}
        upwards = (column.cells[::-1] for column in squares.columns)
        for line in (*(row.cells for row in squares.rows), *upwards):
            for one, other in pairwise(at for at, cell in enumerate(line) if cell in islands):
                for cell in line[one + 1 : other]:
                    over.setdefault(cell, []).append(len(self.ends))
                for at in (one, other):
                    self.spans[line[at]].append(len(self.ends))
                self.ends.append((line[one], line[other]))
        self.crossings = [(spans[0], spans[1]) for spans in over.values() if spans[1:]]
        self.names = ["-".join(squares.names[end] for end in pair) for pair in self.ends]

    def called(self, island: int) -> str:
        return f"the {self.islands[island]} at {self.squares.names[island]}"

    def across(self, span: int, island: int) -> int:
        return sum(self.ends[span]) - island

    def groups(self, is_built: Callable[[int], object]) -> list[list[int]]:
        """The islands that are joined to each other."""
        return pieces(
            self.islands,
            lambda island: [self.across(n, island) for n in self.spans[island] if is_built(n)],
        )
