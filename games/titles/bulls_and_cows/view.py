"""What one player, or a spectator, knows of the codes."""

from collections.abc import Mapping
from dataclasses import dataclass

from games.rules import Seat
from games.titles.bulls_and_cows.codes import Clue


@dataclass(frozen=True)
class CodeView:
    seats: int
    most_guesses: int
    ready: tuple[Seat, ...]
    """Those who have set a code. A lone player has none to set."""

    sought: Mapping[Seat, str]
    """Codes, by who is trying to find them: the one that the viewer set, and all at the end."""

    clues: tuple[Clue, ...]
    """In the order of play, which goes round the seats."""

    def clues_of(self, seat: Seat) -> tuple[Clue, ...]:
        return self.clues[seat - 1 :: self.seats]

    def must_set(self, seat: Seat) -> bool:
        return self.seats == 2 and seat not in self.ready
