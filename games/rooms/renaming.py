"""Carrying a member's name into their games. Call this inside `changing`."""

from django.db.models import F, TextField
from django.db.models.functions import Cast

from games.play.state.renaming import Renaming, rename
from games.rooms.models import Bout, Member
from games.rooms.roster import Roster
from games.titles.registry import TITLES


def follow(member: Member, roster: Roster) -> None:
    """The roster is from before they were saved, and is brought up to date.

    Finished games follow too, since a name may have been changed for being rude.
    """
    before, roster.members[member.pk] = roster.members[member.pk], member
    if (before.name, before.team) == (member.name, member.team):
        return
    # The text only narrows the search, since it finds 12 in 120 as well.
    likely = Bout.objects.alias(text=Cast("sides", TextField())).filter(
        activity__room=member.room_id, match__isnull=False, text__contains=str(member.pk)
    )
    renamings = []
    for match_id, key, sides, in_teams in likely.order_by().values_list(
        "match", "match__title_key", "sides", "activity__in_teams"
    ):
        play = TITLES[key].play
        assert play is not None
        renamings += [
            Renaming(match_id, seat, roster.name_of(side, in_teams))
            for seat, side in enumerate(sides, 1 + play.rules.hosted)
            if member.pk in side
        ]
    rename(renamings)
    # A name alters no result, so points that were up to date need not be worked out again.
    renamed = Bout.objects.filter(match__in=[one.match_id for one in renamings])
    renamed.update(scored_at=F("scored_at") + 1)
