"""Which games suit a group, and how the time and the sheets are shared out."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from games.catalogue.models import Game
from games.sheets.batch import MOST_COPIES

MOST_PEOPLE = 90
MOST_GAMES = 8
MOST_ROUNDS = 10
EXPLAINING_MINUTES = 3

_MINUTES_A_GAME = 20
"""About how long a group likes to stay with one game."""

_GROWN_UP = 13


@dataclass(frozen=True)
class Group:
    people: int
    age: int
    minutes: int
    large: int = 0
    """How many of them need large print."""


@dataclass(frozen=True)
class Slot:
    """One game's place in a pack. Stored as JSON, so a new field needs a default."""

    name: str
    materials: str
    ties: str
    game_minutes: int
    in_pairs: bool
    players_a_sheet: int
    games_a_sheet: int
    in_teams: bool
    """Whether those who share a sheet are one side, who need a rival however few they are."""

    rounds: int = 1

    @property
    def minutes(self) -> int:
        return EXPLAINING_MINUTES + self.rounds * self.game_minutes

    def sheets(self, people: int) -> int:
        if not self.in_pairs:
            return max(2 if self.in_teams else 1, math.ceil(people / self.players_a_sheet))
        a_table = math.ceil(2 / self.players_a_sheet)
        return people // 2 * a_table * math.ceil(self.rounds / self.games_a_sheet)

    def spares(self, people: int) -> int:
        return max(1, math.ceil(self.sheets(people) / 10))

    def copies(self, people: int) -> int:
        return self.sheets(people) + self.spares(people)

    def large_copies(self, group: Group) -> int:
        """Large print has one game to a sheet."""
        return min(MOST_COPIES, group.large * self.rounds)


def can_be_played(game: Game, group: Group) -> bool:
    return game.has_room_for(group.people) and (group.people > 1 or not game.in_pairs)


def reservations(ticked: Iterable[Game], group: Group) -> list[str]:
    """What does not suit the group, among games that someone chose."""
    return [
        f"{game} is meant for ages {game.age} and up."
        if can_be_played(game, group)
        else f"{game} is for {game.players}, so it is left out."
        for game in ticked
        if game.age > group.age or not can_be_played(game, group)
    ]


def fitting(games: Iterable[Game], group: Group) -> list[Game]:
    """The best first."""

    def unsuitability(game: Game) -> tuple[bool, bool]:
        # Guests came for each other's company, where a class works best in pairs.
        party = 2 < group.people <= 12 and group.age >= _GROWN_UP
        together = not game.in_pairs and game.most_players > 1
        return party and not together, group.age >= _GROWN_UP and game.age < 6

    fit = (
        game
        for game in games
        if can_be_played(game, group) and game.age <= group.age and game.minutes <= group.minutes
    )
    return sorted(fit, key=unsuitability)


def suggested(games: Sequence[Game], group: Group) -> list[Game]:
    """As many as the time holds, in different styles where there is a choice."""
    wanted = min(MOST_GAMES, math.ceil(group.minutes / _MINUTES_A_GAME))
    chosen: list[Game] = []
    for any_style in (False, True):
        for game in games:
            is_new = game not in chosen and (
                any_style or all(o.style != game.style for o in chosen)
            )
            needed = sum(one.minutes + EXPLAINING_MINUTES for one in (*chosen, game))
            if is_new and len(chosen) < wanted and needed <= group.minutes:
                chosen.append(game)
    return [game for game in games if game in chosen] or list(games[:1])


def slots(games: Sequence[Game], group: Group) -> list[Slot]:
    """Time that is over goes to more rounds of the games in pairs."""
    planned = [_slot(game) for game in games]
    while True:
        spare = group.minutes - sum(slot.minutes for slot in planned)
        longer = [
            (slot.rounds, index, more)
            for index, slot in enumerate(planned)
            if slot.in_pairs and slot.game_minutes <= spare
            if (more := replace(slot, rounds=slot.rounds + 1)).copies(group.people) <= MOST_COPIES
        ]
        if not longer or sum(slot.rounds for slot in planned if slot.in_pairs) >= MOST_ROUNDS:
            return planned
        _, index, more = min(longer, key=lambda one: one[:2])
        planned[index] = more


def _slot(game: Game) -> Slot:
    boards = game.title.sheets[0].boards_a_page
    return Slot(
        game.name,
        game.materials,
        game.ties or "Share the win.",
        game.minutes,
        game.in_pairs,
        game.players_a_sheet,
        # A sheet with no choice of how many boards needs them all for one game.
        games_a_sheet=boards[0] if len(boards) > 1 else 1,
        in_teams=game.in_teams,
    )
