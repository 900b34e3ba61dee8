"""What one player, or a spectator, knows of a fleet search."""

from collections.abc import Mapping
from dataclasses import dataclass

from games.rules import Seat
from games.rules.chance import Chance
from games.rules.grid import Cell
from games.titles.grid_fleet_search.fleets import Fleet, Ship, Waters


@dataclass(frozen=True)
class Shot:
    seat: Seat
    cell: Cell
    hit: bool
    sank: Ship = ()

    @property
    def word(self) -> str:
        return "sunk" if self.sank else "hit" if self.hit else "miss"


@dataclass(frozen=True)
class SeaView:
    waters: Waters
    viewer: Seat | None
    placed: tuple[Seat, ...]
    fleets: Mapping[Seat, Fleet]
    """The viewer's own, and both once the game is over."""

    shots: tuple[Shot, ...]
    over: bool

    suggestions: Chance | None
    """Draws fleets for this viewer to look at before choosing one."""

    def shots_by(self, seat: Seat) -> dict[Cell, Shot]:
        return {shot.cell: shot for shot in self.shots if shot.seat == seat}

    def sunk_by(self, seat: Seat) -> list[Ship]:
        return [shot.sank for shot in self.shots if shot.seat == seat and shot.sank]
