"""A short code for an invitation, for a device that cannot scan or be sent a link."""

import re
from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from games.play.models import Match
from games.rules.chance import Chance
from games.rules.code_letters import ALPHABET, spell

LENGTH = 6
ROOM_LENGTH = 7
HOURS = 3
"""A code stops working once its match has been left alone for this long."""

_LEADERS_PEN = 0
"""A game that has a leader may take latecomers."""


def code_of(invitation: str) -> str:
    return spell(Chance(invitation).below(len(ALPHABET) ** LENGTH, "join"), LENGTH)


def room_in(typed: str) -> str:
    """What would be a room's code, from that or from its whole link."""
    code = re.sub(r"[\W_]", "", typed.rpartition("/r/")[2]).upper()
    return code if len(code) == ROOM_LENGTH and code.isascii() else ""


def invitation_in(typed: str) -> str | None:
    """From its code, or from its whole link."""
    if link := re.search(r"/join/([-\w]+)", typed, re.ASCII):
        return link[1]
    wanted = re.sub(r"[\W_]", "", typed).upper()
    if len(wanted) != LENGTH:
        return None
    waiting = Match.objects.filter(
        mode=Match.Mode.INVITE, finished=False, updated__gt=timezone.now() - timedelta(hours=HOURS)
    ).filter(Q(started=False) | Q(players__seated=False) | Q(room="", players__pen=_LEADERS_PEN))
    invitations = waiting.order_by("-updated").values_list("invitation", flat=True)
    return next((one for one in invitations if code_of(one) == wanted), None)
