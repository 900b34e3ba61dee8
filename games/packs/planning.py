"""Which games suit a group, and how the time and the sheets are shared out."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from games.catalogue.models import Game
from games.packs.rota import rota
from games.sheets.codes import MOST_COPIES

MOST_PEOPLE = 90
MOST_GAMES = 8
MOST_ROUNDS = 10
EXPLAINING_MINUTES = 3

_MINUTES_A_GAME = 20
"""About how long a group likes to stay with one game."""

_GROWN_UP, _ADULT = 13, 18
_A_PARTY = 12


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

    is_extra: bool = False
    """Puzzles for early finishers, which have no time of their own."""

    catch_up: int = 0
    """How many tables play it once more, for those who were referees. See `timetable`."""
    cut_into: int = 0
    """If each player gets a piece of a sheet: how many a sheet has. A large one has one."""
    alike: bool = False
    """Whether everyone has the same sheet in each round."""
    games_a_large_sheet: int = 1
    chosen: Mapping[str, str] = field(default_factory=dict)
    """The board, list, grade and rounds that were asked for, to offer again."""

    @property
    def minutes(self) -> int:
        return 0 if self.is_extra else EXPLAINING_MINUTES + self.rounds * self.game_minutes

    def groups(self, people: int) -> int:
        """Tables, teams, or people who work alone."""
        if self.in_pairs:
            return people // 2
        people = math.ceil(people / 2) if self.is_extra else people
        return max(2 if self.in_teams else 1, math.ceil(people / self.players_a_sheet))

    def sheets(self, group: Group, large: bool) -> int:
        """Enough of each kind of print, however those who need it large are paired or grouped."""
        if self.cut_into:
            ordinary = math.ceil((group.people - group.large) / self.cut_into)
            return self.rounds * (group.large if large else ordinary)
        groups, share = self.groups(group.people), 2 if self.in_pairs else self.players_a_sheet
        if group.large == group.people:
            with_it, last = (groups, self.catch_up) if large else (0, 0)
        elif large:
            with_it, last = min(groups, group.large), min(self.catch_up, group.large)
        else:
            # Whoever is referee may be one of them.
            playing = max(0, group.large - self.in_pairs * (group.people % 2))
            sure = 0 if self.is_extra else math.ceil(playing / share)
            with_it, last = max(1 - self.in_pairs, groups - sure), self.catch_up
        if not self.in_pairs:
            return with_it * self.rounds
        a_sheet = self.games_a_large_sheet if large else self.games_a_sheet
        a_table = math.ceil(self.rounds / a_sheet)
        return math.ceil(2 / self.players_a_sheet) * (with_it * a_table + last)

    def spares(self, group: Group, large: bool) -> int:
        """Of the kind that most people have."""
        has_them = large == (2 * group.large > group.people) and not self.is_extra
        sets = self.rounds if self.alike else 1
        return sets * max(1, math.ceil(self.sheets(group, large) / sets / 10)) if has_them else 0

    def copies(self, group: Group, large: bool = False) -> int:
        return self.sheets(group, large) + self.spares(group, large)


def timetable(planned: Sequence[Slot], people: int) -> list[Slot]:
    """With the catch-up, if there is one, given to the shortest game for pairs."""
    in_pairs = [slot for slot in planned if slot.in_pairs]
    if not in_pairs or people < 2:
        return list(planned)
    tables = len(rota(people, sum(slot.rounds for slot in in_pairs)).catch_up)
    shortest = min(in_pairs, key=lambda slot: slot.game_minutes)
    return [replace(slot, catch_up=tables) if slot is shortest else slot for slot in planned]


def minutes_of(planned: Sequence[Slot], people: int) -> int:
    timed = timetable(planned, people)
    return sum(slot.minutes + slot.game_minutes * bool(slot.catch_up) for slot in timed)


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

    def unsuitability(game: Game) -> tuple[bool, bool, int]:
        # Guests came for each other's company, where a class works best in pairs.
        is_a_class = group.age < _GROWN_UP or (group.age < _ADULT and group.people > _A_PARTY)
        together = not game.in_pairs and game.most_players > 1
        known = Game.Known.TO_ALL if game.featured else game.known
        return not game.suits(group.age), group.people > 2 and not (is_a_class or together), -known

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
    suited = [game for game in games if game.suits(group.age)] or games
    for any_style in (False, True):
        for game in suited:
            is_new = game not in chosen and (
                any_style or all(o.style != game.style for o in chosen)
            )
            if is_new and len(chosen) < wanted:
                needed = minutes_of([_slot(one) for one in (*chosen, game)], group.people)
                chosen += [game] * (needed <= group.minutes)
    return [game for game in games if game in chosen] or list(games[:1])


def slots(
    games: Sequence[Game], group: Group, rounds: Mapping[str, int] | None = None
) -> list[Slot]:
    """Time that is over goes to more rounds of any games in pairs whose `rounds` are not given."""
    given = [(rounds or {}).get(game.key) for game in games]
    planned = [
        replace(_slot(game), rounds=one or 1) for game, one in zip(games, given, strict=True)
    ]
    while sum(slot.rounds for slot in planned if slot.in_pairs) < MOST_ROUNDS:
        longer = [
            (slot.rounds, index, tried)
            for index, slot in enumerate(planned)
            if slot.in_pairs and not given[index]
            if (more := replace(slot, rounds=slot.rounds + 1)).copies(group) <= MOST_COPIES
            if minutes_of(tried := [*planned[:index], more, *planned[index + 1 :]], group.people)
            <= group.minutes
        ]
        if not longer:
            break
        planned = min(longer, key=lambda one: one[:2])[2]
    return planned


def extra_slot(game: Game) -> Slot:
    return replace(_slot(game), is_extra=True)


def _slot(game: Game) -> Slot:
    kind = game.title.group_sheet
    boards = kind.boards_a_page
    return Slot(
        game.name,
        game.materials,
        game.ties or "Share the win.",
        game.minutes,
        game.in_pairs,
        game.players_a_sheet,
        # A sheet with no choice of how many boards needs them all for one game.
        games_a_sheet=boards[0] if len(boards) > 1 else 1,
        games_a_large_sheet=min(boards) if len(boards) > 1 else 1,
        in_teams=game.in_teams,
        cut_into=boards[0] if kind.a_board_each else 0,
        alike=kind.same_for_a_group,
    )
