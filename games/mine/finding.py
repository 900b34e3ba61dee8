"""What a code or an address leads to, for a host who has been asked to remove it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from django.urls import reverse

from games.catalogue import sources
from games.material.models import VisitorList
from games.mine import copies, forgetting
from games.packs.models import Booklet, Pack
from games.play import join_codes
from games.play.models import Match, Player
from games.play.state import store
from games.play.state.match_state import MatchState
from games.rooms import changing, membership
from games.rooms.models import Member, Room
from games.rules.wording import listed
from games.sheets.codes import BadCode
from games.sheets.looking_up import look_up
from games.visitors import links

_ROUTE = re.compile(
    r"/(m|c|join|seat|r|rooms/link|rooms/stage|make|w|s|packs|booklets)/([^/.?#\s]+)"
)


@dataclass(frozen=True)
class Found:
    what: str
    address: str
    """Where the host can look at it, if anywhere."""
    warnings: Sequence[str]
    delete: Callable[[], object]

    names: Sequence[Member | Player] = ()
    """Each can be taken away by itself. See `take_the_name`."""


def has_a_route(typed: str) -> bool:
    return bool(_ROUTE.search(typed))


def shortened(typed: str) -> str:
    """Only what `find` reads of it."""
    return f"{route[0]}/" if (route := _ROUTE.search(typed)) else typed


def find(typed: str) -> list[Found]:
    """A sheet's code also finds the list that it was made from."""
    if "/mine/" in typed:
        return _visitor(typed)
    route = _ROUTE.search(typed)
    kind, name = route.groups() if route else ("", typed)
    matches = {"m": "pk", "c": "challenge", "join": "invitation", "seat": "players__token"}
    rooms = {"rooms/stage": ["stage_token"], "rooms/link": ["leaders_token", "members__token"]}
    lists = {"make": "pk", "w": "for_players"}
    if kind in matches:
        return list(map(_match, Match.objects.filter(**{matches[kind]: name})))
    if kind in rooms:
        found = (room for field in rooms[kind] for room in Room.objects.filter(**{field: name}))
        return list(map(_room, found))
    if kind in lists:
        return list(map(_list, VisitorList.objects.filter(**{lists[kind]: name})))
    if kind in ("packs", "booklets"):
        return list(map(_printout, (Pack if kind == "packs" else Booklet).objects.filter(pk=name)))
    return [
        *map(_room, Room.objects.filter(pk=join_codes.room_in(name))),
        *map(_match, Match.objects.filter(invitation=join_codes.invitation_in(name) or "")),
        *_sheet(name),
    ]


def _match(match: Match) -> Found:
    players = listed(match.players.all())
    warnings = [f"Its moves and its players: {players}."]
    names = Member.objects.filter(room=match.room) if match.room else match.players.filter(level="")
    return Found(
        f"A match of {match}", match.get_absolute_url(), warnings, match.delete, list(names)
    )


def _room(room: Room) -> Found:
    warnings = [f"Its games and its names: {listed(room.members.all()) or 'none'}."]
    address = reverse("admin:rooms_room_change", args=[room.pk])
    names = list(room.members.all())
    return Found(f"The room “{room}”", address, warnings, partial(changing.delete, room), names)


def take_the_name(whose: Member | Player) -> None:
    """They are called Someone, and keep their place and their points."""
    if isinstance(whose, Member):
        with changing.changing(whose.room.code):
            membership.take_the_name(Member.objects.get(pk=whose.pk))
        return

    def unnamed(state: MatchState) -> MatchState:
        player = state.players[whose.seat]
        forgetting.take_the_name(player, state)
        player.save()
        return state

    store.rearrange(whose.match_id, unnamed)


def _list(one: VisitorList) -> Found:
    return Found(
        f"A visitor’s list, “{one}”",
        reverse("admin:material_visitorlist_change", args=[one.pk]),
        copies.of_a_list(one).warnings(),
        partial(copies.delete_list, one),
    )


def _printout(one: Pack | Booklet) -> Found:
    warnings = ["Its link. The codes on its sheets go on working."]
    return Found(str(one), one.get_absolute_url(), warnings, partial(copies.delete_printout, one))


def _sheet(typed: str) -> list[Found]:
    try:
        code, stored = look_up(typed)
    except BadCode:
        return []
    made, address = copies.of_a_sheet(stored), reverse("code", args=[code])
    origins = [one.removeprefix(sources.VISITORS_LIST) for one in stored.sources.split()]
    return [
        *map(_list, VisitorList.objects.filter(pk__in=origins)),
        Found(f"The {stored.game} sheet {code}", address, made.warnings(), made.delete),
    ]


def _visitor(typed: str) -> list[Found]:
    if (link := links.typed(typed)) is None:
        return []
    theirs = forgetting.Everything(link.visitor_id)
    warnings = [
        "Their lists and games, and the rooms that only they lead.",
        *(line for made in theirs.copies for line in made.warnings()),
    ]
    return [Found("Everything of one visitor’s", "", warnings, theirs.forget)]
