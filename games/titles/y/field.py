"""A Y board as a flat list, for the computer."""

from functools import cache

from games.rules import Seat
from games.rules.grid import Cell
from games.titles.families.hexagons.field import FAR, Board, Field
from games.titles.families.hexagons.triangle import SIDES, Triangle, ring


class YField(Field):
    def marks_needed(self, board: Board, seat: Seat) -> dict[int, int]:
        """Exact for the places on a shortest chain. For the others it may be too many."""
        sides = self.from_edges(board, seat)
        needed = dict.fromkeys(self.free(board), FAR)
        # Two arms meet at a fork, and the third runs from there, through the place, to its side.
        for arm, third in enumerate(sides):
            one, other = sides[arm - 1], sides[arm - 2]
            forks = {at: one[at] + other[at] - 2 * (not board[at]) for at in one if at in other}
            joined = self.distances(board, seat, forks)
            for place, marks in needed.items():
                needed[place] = min(marks, joined.get(place, FAR) + third.get(place, FAR) - 1)
        return needed

    def winner(self, board: Board) -> Seat:
        bottom, left, right = self.edges[1]
        seen: set[int] = set()
        for start in bottom:
            if board[start] != 1 or start in seen:
                continue
            seen.add(start)
            group = [start]
            for place in group:
                for other in self.around[place]:
                    if board[other] == 1 and other not in seen:
                        seen.add(other)
                        group.append(other)
            if any(at in left for at in group) and any(at in right for at in group):
                return 1
        return 2


@cache
def field_of(size: int) -> Field:
    triangle = Triangle(size)
    places = {cell: place for place, cell in enumerate(triangle, 1)}
    around = {places[cell]: [places[one] for one in triangle.touching(cell)] for cell in triangle}
    bridges = {place: _bridges(cell, places) for cell, place in places.items()}
    sides = [[places[cell] for cell in triangle if side in triangle.sides(cell)] for side in SIDES]
    ways = dict.fromkeys((1, 2), "to all three sides")
    return YField(places, around, bridges, {1: sides, 2: sides}, [0] * (len(places) + 1), ways)


def _bridges(cell: Cell, places: dict[Cell, int]) -> list[tuple[int, int, int]]:
    """A side belongs to both players, so a bridge to it has only one end to hold."""
    cells, bridges = ring(cell), []
    for turn in range(6):
        ends = [places[end] for end in (cells[turn - 2], cells[turn]) if end in places]
        if ends and cells[turn - 1] in places:
            bridges.append((ends[0], ends[-1], places[cells[turn - 1]]))
    return bridges
