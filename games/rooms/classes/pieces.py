"""Each child's piece of some work: beginning it, and copying how it went from its match."""

from collections.abc import Iterable
from dataclasses import replace

from django.db.models import F, Q, QuerySet
from django.utils import timezone

from games.play.models import Device, Match
from games.play.state import store
from games.play.state.match_state import MatchState
from games.play.terms import Terms, begin_alone
from games.rooms.models import Bout, Member, Phone, Piece, Work
from games.rules import Refusal, Seat
from games.titles.marking import Marking


def terms_for(work: Work, member: Member, piece: Piece | None) -> Terms:
    terms = work.terms(member.level)
    return replace(terms, content=piece.content) if piece and piece.content else terms


def blank_for(work: Work, member: Member, piece: Piece | None) -> Marking:
    """Their items, with none tried, to mark from paper."""
    if piece and piece.marks:
        return Marking(tuple(replace(one, is_right=None, wrote=()) for one in piece.marking.items))
    play = work.game.title.play
    if work.activity_id or not (play and play.marking):
        return Marking()
    match = terms_for(work, member, piece).as_match(work.game, seed=work.seed)
    return play.marking(match.opening(1))[1]


def open_for(work: Work, member: Member, visitor: str) -> Match:
    """Begun, or carried on from this device. Call it inside `changing`. Raises Refusal."""
    piece = work.pieces.filter(member=member).select_related("match").first()
    if not (work.is_open and work.is_for(member, piece)):
        raise Refusal("That work is not open now. Ask your teacher.")
    piece = piece or Piece(work=work, member=member)
    if piece.on_paper or (piece.is_finished and piece.match is None):
        raise Refusal("That one is done, and has been marked.")
    if piece.match is None:
        terms = replace(terms_for(work, member, piece), set_at=work.room.work_url)
        how = {"room": work.room_id, "is_set_work": True, "seed": work.seed}
        piece.match = begin_alone(work.game, terms, visitor, **how)
        piece.save()
    elif not Device.objects.filter(player__match=piece.match, visitor=visitor).exists():
        Device.objects.create(player=piece.match.players.get(), visitor_id=visitor)
        _read_afresh([piece.match.pk])
    return piece.match


def follow(member: Member) -> None:
    """Whoever has a device next sees nothing of this member's work, nor of a class's old games."""
    room, theirs = member.room, member.pieces.values("match")
    left = Q(player__match__in=theirs) & ~Q(visitor__in=member.phones.values("visitor"))
    if room.is_a_class:
        in_use = Phone.objects.filter(member__room=room).values("visitor")
        strangers = ~Q(visitor__in=in_use) & ~Q(visitor__in=room.leaders.values("visitor"))
        left |= strangers & Q(player__match__finished=True)
    devices = Device.objects.filter(left, player__match__room=room.code)
    if matches := list(devices.values_list("player__match", flat=True)):
        devices.delete()
        _read_afresh(matches)


def _read_afresh(matches: Iterable[str]) -> None:
    """A kept state is used only while this time is as it was."""
    Match.objects.filter(pk__in=matches).update(updated=timezone.now())


def catch_up(pieces: QuerySet[Piece]) -> None:
    """Safe to call at any time, so that nothing is lost if the server stops as a child finishes."""
    behind = pieces.filter(is_finished=False, on_paper=False, copied_at__lt=F("match__revision"))
    for number, match_id in behind.values_list("pk", "match"):
        state = store.load(match_id)
        revision = state.match.revision
        now = Piece.objects.filter(pk=number, on_paper=False, copied_at__lt=revision)
        now.update(copied_at=revision, **_how_it_went(state, _markings(state), 1))


def catch_up_with(code: str) -> None:
    catch_up(Piece.objects.filter(work__room=code, match__finished=True))


def copy_from(bout: Bout) -> None:
    """A room's own game has results too, if it is one that is marked item by item."""
    activity = bout.activity
    play = activity.game.title.play
    if not (bout.match_id and play and play.marking):
        return
    state = store.load(bout.match_id)
    work = Work.objects.filter(activity=activity).first() or Work.objects.create(
        room=activity.room,
        activity=activity,
        game=activity.game,
        name=Work.name_for(activity.game, activity.terms()) if activity.setups else str(activity),
        setups=activity.setups,
        sources=activity.sources,
        seed=activity.seed,
        is_open=False,
        is_individual=True,
    )
    markings = _markings(state)
    for seat, side in enumerate(bout.sides, 1 + state.match.hosted):
        went = _how_it_went(state, markings, seat)
        went["is_finished"] = bool(state.outcome and markings[seat].tried)
        for member in activity.room.members.filter(pk__in=side):
            if not work.pieces.filter(member=member, on_paper=True).exists():
                work.pieces.update_or_create(defaults=went, member=member)


def _markings(state: MatchState) -> dict[Seat, Marking]:
    match = state.match
    if match.play.marking:
        return dict(match.play.marking(state.referee))
    return {1: Marking(hints=state.referee.state.hints if match.puzzle else 0)}


def _how_it_went(state: MatchState, markings: dict[Seat, Marking], seat: Seat) -> dict[str, object]:
    return {**Piece.columns_for(markings[seat]), "is_finished": state.outcome is not None}


def mark_on_paper(work: Work, member: Member, marking: Marking) -> None:
    """The teacher's word is final."""
    marked = {"marks": Piece.columns_for(marking)["marks"], "is_finished": True, "on_paper": True}
    work.pieces.update_or_create(defaults=marked, member=member)


def unmark(work: Work, member: Member) -> None:
    """Whatever they did on a screen counts again."""
    blank = blank_for(work, member, work.pieces.filter(member=member).first())
    unmarked = {**Piece.columns_for(blank), "is_finished": False, "on_paper": False, "copied_at": 0}
    work.pieces.filter(member=member).update(**unmarked)
    for bout in work.activity.bouts.exclude(points=None) if work.activity else ():
        if member.pk in bout.members:
            copy_from(bout)


def delete_its_match(instance: Piece, **signal: object) -> None:
    """A piece goes with its child, its work or its list, and its match holds what they typed."""
    Match.objects.filter(pk=instance.match_id).delete()
