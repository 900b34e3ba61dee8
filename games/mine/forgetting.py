"""Taking a visitor out of one match, or out of everything."""

import contextlib
from datetime import timedelta
from functools import partial

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.catalogue import sources
from games.friends.models import Proposal
from games.material.models import Keeper, VisitorList
from games.mine import copies
from games.mine.copies import Copies
from games.play.models import Device, Match, Player, UnsentAnswer
from games.play.state import actions, store
from games.play.state.actions import Action
from games.play.state.match_state import Kind, MatchState
from games.play.state.viewer import Viewer
from games.rooms import changing, membership
from games.rooms.models import Bout, Leader, Member, Room
from games.rules import Refusal
from games.rules.naming import unused
from games.sheets.models import StoredRecipe
from games.visitors.models import Visitor
from games.web.tokens import token

_STILL_PLAYING = timedelta(hours=3)


def goes_whole(match: Match, visitor: str) -> bool:
    """A match that others play in stays for them, unless this visitor leads it or it holds words
    that they may have typed. No guest can end a party that is going on."""
    if match.is_set_work:
        return False
    if Proposal.objects.unanswered().filter(match=match).exists():
        # Otherwise starting and deleting games would fill a friend's list without limit.
        return True
    others = Device.objects.filter(player__match=match).exclude(visitor=visitor)
    if not match.room and (not others.exists() or sources.TYPED in match.sources):
        return True
    if not (match.hosted or match.play.rules.wordy):
        return False
    viewer = Viewer(store.load(match.pk), visitor)
    if viewer.leads and not match.room:
        return True
    is_settled = Bout.objects.filter(match=match, points__isnull=False).exists()
    is_over = match.finished or is_settled or match.updated < timezone.now() - _STILL_PLAYING
    moved = {row.seat for row in viewer.state.rows if row.kind == Kind.MOVE}
    has_written = match.play.rules.wordy and not viewer.leads and moved.intersection(viewer.mine)
    return bool(has_written) and (is_over or not match.hosted)


def forget_match(match: Match, visitor: str) -> None:
    if goes_whole(match, visitor):
        match.delete()
    elif not match.room:
        store.rearrange(match.pk, partial(_without, visitor))


def take_the_name(player: Player, state: MatchState) -> None:
    """And those of their team. It saves nothing."""
    player.name = unused("Someone", {one.name for one in state.players.values()}, " ")
    player.members = []


def _without(visitor: str, state: MatchState) -> MatchState:
    """They resign first, so that nobody waits for them."""
    for seat in Viewer(state, visitor).mine:
        with contextlib.suppress(Refusal):
            state = actions.done(
                Viewer(state, visitor), [Action("resign", seat=seat)], False, state
            )
        player = state.players[seat]
        take_the_name(player, state)
        player.token = token()
        player.reaction, player.reacted = "", None
        player.save()
        player.devices.all().delete()
        UnsentAnswer.objects.filter(player=player).delete()
    return state


class Everything:
    """All that one visitor has. What someone else keeps or leads too is left to them."""

    def __init__(self, visitor: str) -> None:
        self.visitor = visitor

    @property
    def lists(self) -> QuerySet[VisitorList]:
        shared = Keeper.objects.exclude(visitor=self.visitor).values("visitor_list")
        return VisitorList.objects.kept_by(self.visitor).exclude(pk__in=shared)

    @property
    def rooms_led(self) -> QuerySet[Room]:
        return Room.objects.filter(leaders__visitor=self.visitor)

    @property
    def rooms_to_delete(self) -> QuerySet[Room]:
        others = Leader.objects.exclude(visitor=self.visitor).values("room")
        return self.rooms_led.exclude(pk__in=others)

    @property
    def members(self) -> QuerySet[Member]:
        ours = Member.objects.filter(phones__visitor=self.visitor)
        return ours.exclude(room__in=self.rooms_to_delete).select_related("room")

    @property
    def copies(self) -> list[Copies]:
        typed = StoredRecipe.objects.filter(typist=self.visitor).only("key", "sources")
        return [*map(copies.of_a_list, self.lists), *map(copies.of_a_sheet, typed)]

    @transaction.atomic
    def forget(self) -> None:
        for room in list(self.rooms_to_delete):
            changing.delete(room)
        for made in self.copies:
            made.delete()
        self.lists.delete()
        for match in list(Match.objects.played_in(self.visitor).defer("content")):
            forget_match(match, self.visitor)
        for member in list(self.members):
            with changing.changing(member.room_id) as room:
                membership.lose_the_name(room.members.get(pk=member.pk))
        # What is left is in rooms that go on, and its kept states name this visitor.
        for match_id in list(Match.objects.played_in(self.visitor).values_list("pk", flat=True)):
            store.rearrange(match_id, partial(_unseated, self.visitor))
        Visitor.objects.filter(pk=self.visitor).delete()


def _unseated(visitor: str, state: MatchState) -> MatchState:
    Device.objects.filter(player__match=state.match, visitor=visitor).delete()
    return state
