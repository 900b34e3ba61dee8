"""How a room stands: where each device should be, and what each person is doing."""

import contextlib
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from typing import Any

from django.http import Http404
from django.urls import reverse
from django.utils import timezone
from django.utils.safestring import SafeString

from games.catalogue.templatetags.pictures import picture
from games.drawing.picture import Scene
from games.play.state import store
from games.play.state.match_state import MatchState
from games.rooms import claims, running, scoring, seating
from games.rooms.models import Activity, Bout, Member, Room
from games.rooms.roster import Roster
from games.rooms.scoring import PLAYED, WON

STUCK_AFTER = timedelta(seconds=75)
_MANY_HINTS = 4


@dataclass
class Shown:
    """A bout, as a page shows it."""

    bout: Bout
    roster: Roster

    @cached_property
    def state(self) -> MatchState | None:
        """None on paper, or if the match has been deleted since the bout was read."""
        with contextlib.suppress(Http404):
            return store.load(self.bout.match_id) if self.bout.match_id else None
        return None

    @property
    def names(self) -> list[str]:
        return [self.roster.name_of(side, self.bout.activity.in_teams) for side in self.bout.sides]

    @property
    def who(self) -> str:
        is_odd = self.bout.activity.is_in_pairs and not self.bout.sides[1:]
        return " and ".join(
            [*self.names, *["the computer"] * (is_odd and bool(self.bout.match_id))]
        )

    @property
    def where(self) -> str:
        if self.bout.points is not None:
            return ""
        if self.bout.tablet:
            return f"on {self.roster.tablet(self.bout.tablet)}"
        is_alone = self.bout.activity.format == Activity.Format.ALONE
        if is_alone and self.borrowed:
            return f"on {self.roster.tablet(self.borrowed[0])}"
        has_no_device = is_alone and not self.roster.visitors(self.bout.members)
        return "on paper" if has_no_device or not self.bout.match_id else ""

    @cached_property
    def borrowed(self) -> dict[int, str]:
        return seating.borrowed(self.bout, self.roster)

    def is_played_on(self, visitor: str) -> bool:
        if self.bout.tablet or not self.bout.match_id:
            return bool(visitor) and self.bout.tablet == visitor
        is_a_players = set(self.bout.members).intersection(self.roster.users.get(visitor, ()))
        return bool(is_a_players) or visitor in self.borrowed.values()

    @property
    def borrowing(self) -> list[str]:
        """A sentence for each side that plays on a neighbour's device."""
        lent = self.borrowed if self.bout.points is None else {}
        return [
            f"{self.names[place]} plays on {self.roster.tablet(visitor)}."
            for place, visitor in lent.items()
        ]

    @property
    def claims(self) -> list[dict[str, Any]]:
        """In a game of cards, each that has been shouted for or checked, the latest first."""
        if not (self.state and (handout := self.state.match.play.handout)):
            return []
        return [
            {
                **one._asdict(),
                "who": self.roster.name_of([one.member]) if one.member else "",
                "check": handout.check(one.code),
            }
            for one in claims.of(self.bout, self.state)
            # What a card lacked is out of date at the next call.
            if one.verdict.rank or one.calls >= handout.calls(self.state.referee.view(None))
        ]

    @property
    def sides(self) -> list[tuple[str, int]]:
        """Each one's name and points, once it is over."""
        return list(zip(self.names, self.bout.points or (), strict=False))

    @property
    def result(self) -> str:
        points, is_in_pairs = self.bout.points, self.bout.activity.is_in_pairs
        if points is None:
            return ""
        if is_in_pairs and points[1:]:
            return f"{self.names[points.index(WON)]} won" if WON in points else "A draw"
        if self.bout.activity.format == Activity.Format.ALONE:
            if self.bout.place is None:
                return "Had a go" if points == [PLAYED] else "Did not play"
            is_first = self.bout.activity.is_a_race and points == [WON]
            return "Finished first" if is_first else "Finished"
        return "A rest this round" if is_in_pairs and not self.bout.match_id else "Done"

    @property
    def board(self) -> SafeString | str:
        """As a spectator sees it, so with no secret."""
        if (state := self.state) is None:
            return ""
        scene = Scene(coordinates=False)
        drawn = state.match.play.show(state.referee.view(None), scene, state.names).picture
        return picture(drawn, state.looks) if drawn else ""

    def status_of(self, member: int) -> str:
        state = self.state
        if self.bout.points is not None:
            return "done"
        if state is None or state.match.play.handout:
            return "playing"
        seat = (
            next(at for at, side in enumerate(self.bout.sides, 1) if member in side)
            + state.match.hosted
        )
        if seat not in state.to_act:
            is_together = self.bout.activity.format == Activity.Format.TOGETHER
            return "done" if is_together and state.players_to_act else "playing"
        is_idle = not state.match.paused and state.match.updated < timezone.now() - STUCK_AFTER
        hints = sum("HINT" in row.text for row in state.rows[-2 * _MANY_HINTS :])
        return (
            "stuck" if is_idle or (len(state.players) == 1 and hints > _MANY_HINTS) else "playing"
        )


class Overview:
    def __init__(self, room: Room) -> None:
        self.room, self.roster, self.activity = room, Roster(room), room.current()

    @cached_property
    def bouts(self) -> list[Shown]:
        """This round's. Where there are no rounds, each person's latest."""
        if self.activity is None:
            return []
        bouts = list(self.activity.bouts.filter(round=self.activity.round))
        latest = set({member: bout.pk for bout in bouts for member in bout.members}.values())
        return [Shown(bout, self.roster) for bout in bouts if bout.pk in latest]

    @property
    def is_on(self) -> bool:
        return any(one.bout.points is None for one in self.bouts)

    @cached_property
    def standings(self) -> list[scoring.Standing]:
        return scoring.standings(self.room, list(self.roster.members.values()))

    @property
    def has_another_round(self) -> bool:
        return bool(self.activity and running.has_another_round(self.activity, self.roster))

    @property
    def stamp(self) -> str:
        """A form made for another round does nothing."""
        return f"{self.activity.number}-{self.activity.round}" if self.activity else "0"

    @property
    def heading(self) -> str:
        if (activity := self.activity) is None:
            return ""
        if not activity.is_in_pairs or activity.format == Activity.Format.FREE:
            return activity.title
        of = (
            f" of {activity.rounds}"
            if activity.rounds and activity.format != Activity.Format.KNOCKOUT
            else ""
        )
        return f"{activity.game.name}, round {activity.round}{of}"

    def bout_of(self, member: int) -> Shown | None:
        return next((one for one in reversed(self.bouts) if member in one.bout.members), None)

    def status_of(self, member: Member) -> str:
        shown = self.bout_of(member.pk)
        if not member.present:
            return "left"
        is_on_a_tablet = shown and shown.bout.tablet and shown.bout.points is None
        if self.roster.is_away(member.pk) and not is_on_a_tablet:
            return "away"
        return shown.status_of(member.pk) if shown else "waiting"

    def games_on(self, visitor: str) -> list[Shown]:
        """This round's that are played on that device, the unfinished first."""
        ours = (one for one in self.bouts if one.is_played_on(visitor))
        return sorted(
            ours, key=lambda one: (one.bout.points is not None, -one.bout.pk * self._is_free)
        )

    @property
    def _is_free(self) -> bool:
        return bool(self.activity and self.activity.format == Activity.Format.FREE)

    def address_for(self, visitor: str) -> tuple[str, list[str]]:
        """Where that device should be, and where else it may stay."""
        home = self.room.get_absolute_url()
        play = self.activity.game.title.play if self.activity else None
        if self.room.is_over or self.room.closed or (play and play.handout):
            return home, []
        games = [one.bout for one in self.games_on(visitor)]
        unfinished = [
            reverse("match", args=[bout.match_id]) for bout in games if bout.points is None
        ]
        # A game that ended by itself stays up, for its players to look at.
        ended = [
            reverse("match", args=[bout.match_id]) for bout in games if bout.scored_at is not None
        ]
        return (unfinished[0], unfinished[1:]) if unfinished else (home, ended)
