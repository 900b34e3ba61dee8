"""A Hex board as a flat list, for the computer. A ring of owned cells stands for the edges."""

from functools import cache

from games.rules import Seat
from games.rules.grid import Grid
from games.titles.families.hexagons.field import FAR, Board, Field
from games.titles.hex.rules import GOALS, STEPS, progress

_NOBODYS = 3


class HexField(Field):
    def marks_needed(self, board: Board, seat: Seat) -> dict[int, int]:
        first, second = self.from_edges(board, seat)
        return {
            place: first.get(place, FAR) + second.get(place, FAR) - 1 for place in self.free(board)
        }

    def winner(self, board: Board) -> Seat:
        bottom, top = self.edges[1]
        reached = [place for place in bottom if board[place] == 1]
        seen = set(reached)
        for place in reached:
            for other in self.around[place]:
                if board[other] == 1 and other not in seen:
                    seen.add(other)
                    reached.append(other)
        return 2 if seen.isdisjoint(top) else 1


@cache
def field_of(size: int) -> Field:
    width = size + 2
    places = {cell: (cell.row + 1) * width + cell.column + 1 for cell in Grid(size, size)}
    steps = [up * width + across for across, up in STEPS]
    end_row = [_NOBODYS, *[1] * size, _NOBODYS]
    empty = end_row + [2, *[0] * size, 2] * size + end_row
    rings = {place: [place + step for step in steps] for place in places.values()}
    around = {place: [one for one in ring if not empty[one]] for place, ring in rings.items()}
    bridges = {
        place: [(ring[side - 2], ring[side], ring[side - 1]) for side in range(6)]
        for place, ring in rings.items()
    }
    edges = {
        seat: [
            [place for cell, place in places.items() if progress(cell, seat) == end]
            for end in (0, size - 1)
        ]
        for seat in (1, 2)
    }
    ways = {seat: f"from {goal}" for seat, goal in GOALS.items()}
    return HexField(places, around, bridges, edges, empty, ways)
