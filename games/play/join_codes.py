"""A short code for an invitation, for a device that cannot scan or be sent a link."""

import re
from datetime import datetime, timedelta

from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone

from games.play.models import Match, Player
from games.rules import LEADER
from games.rules.chance import Chance
from games.rules.code_letters import ALPHABET, spell
from games.web.tokens import token_from

LENGTH = 6
ROOM_LENGTH = 7
HOURS = 3
"""A code stops working once its match has been left alone for this long."""


def code_of(invitation: str) -> str:
    return spell(Chance(invitation).below(len(ALPHABET) ** LENGTH, "join"), LENGTH)


def late_key(leader: Player) -> str:
    """An invitation closes when its game starts, so that whoever was removed stays out. This opens
    it again, and only the leader is told its code."""
    return token_from(Chance(f"late {leader.token}"))


def room_in(typed: str) -> str:
    """What would be a room's code, from that or from its whole link."""
    code = _bare(typed.rpartition("/r/")[2])
    return code if len(code) == ROOM_LENGTH and code.isascii() else ""


def invitation_in(typed: str) -> str | None:
    """From its code, or from its whole link."""
    if link := re.search(r"/join/([-\w]+)", typed, re.ASCII):
        return link[1]
    wanted = _bare(typed)
    if len(wanted) != LENGTH:
        return None
    waiting = Match.objects.filter(
        mode=Match.Mode.INVITE, finished=False, updated__gt=_oldest()
    ).filter(Q(started=False) | Q(players__seated=False))
    invitations = waiting.order_by("-updated").values_list("invitation", flat=True)
    return next((one for one in invitations if code_of(one) == wanted), None)


def latecomers_address(typed: str) -> str | None:
    """From the code that a leader has given them."""
    if len(wanted := _bare(typed)) != LENGTH:
        return None
    leaders = Player.objects.filter(
        seat=LEADER,
        match__mode=Match.Mode.INVITE,
        match__room="",
        match__started=True,
        match__finished=False,
        match__updated__gt=_oldest(),
    ).annotate(invitation=F("match__invitation"))
    for one in leaders.only("token"):
        if code_of(key := late_key(one)) == wanted:
            return f"{reverse('join', args=[one.invitation])}?late={key}"
    return None


def _bare(typed: str) -> str:
    return re.sub(r"[\W_]", "", typed).upper()


def _oldest() -> datetime:
    return timezone.now() - timedelta(hours=HOURS)
