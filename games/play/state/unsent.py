"""Answers that are typed but not sent. They outlast a reload, and count when time ends."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from django.db import transaction
from django.utils import timezone

from games.play.models import UnsentAnswer
from games.play.state import queries, store
from games.play.state.match_state import MatchState
from games.play.state.viewer import Viewer
from games.rules import Entry, Prompt, Refusal, Seat
from games.rules.notation import tidy


def keep(viewer: Viewer, seat: Seat, prefix: str, words: str, seen: int) -> str:
    """Gives what is now kept. Raises Refusal, having kept it, if it would not do as a move."""
    state = viewer.state
    entry = _entry(state, seat, prefix)
    if entry is None:
        raise Refusal("This has to be sent to count.")
    if entry.kind == "drawing":
        return _keep_strokes(viewer, seat, prefix, words)
    kept = words.replace("\0", "")[: state.referee.rules.longest_move + 1]
    _store(viewer, seat, prefix, kept, seen)
    if words:
        state.referee.play(f"{prefix} {words}", seat)
    return kept


@transaction.atomic
def _keep_strokes(viewer: Viewer, seat: Seat, prefix: str, change: str) -> str:
    """Under a lock, since teammates change one drawing at the same moment."""
    queries.lock(viewer.state.match.pk)
    state = store.load(viewer.state.match.pk)
    if (entry := _entry(state, seat, prefix)) is None:
        raise Refusal("The time for that drawing is over.")
    before = _held(state, seat, entry)
    drawing = state.referee.rules.merged(before, change)
    if drawing != before:
        _store(viewer.at(state), seat, prefix, drawing, len(state.rows))
    return drawing


def completed(state: MatchState, seat: Seat, move: str) -> str:
    """A drawing is sent with all of its kept strokes, whichever of a team's devices made them."""
    if " ~" not in move:
        return move
    for entry in state.referee.prompt(seat).entries:
        if entry.kind == "drawing" and entry.counts_unsent and move.startswith(f"{entry.prefix} ~"):
            change = move.removeprefix(f"{entry.prefix} ")
            return f"{entry.prefix} {state.referee.rules.merged(_held(state, seat, entry), change)}"
    return move


def forget(viewer: Viewer, seat: Seat) -> None:
    """One of a turn's several moves has been sent, which has emptied this browser's box."""
    UnsentAnswer.objects.filter(player=viewer.state.players[seat], typist=viewer.visitor).delete()


def last_words(state: MatchState, seats: Collection[Seat]) -> Iterator[tuple[Seat, str]]:
    """The moves that are waiting in these seats' boxes, in the order that they were typed."""
    for seat, one in _of(state, seats):
        if one.words:
            yield seat, f"{one.prefix} {one.words}"
        elif (entry := _entry(state, seat, one.prefix)) and entry.text:
            # A box that has been emptied withdraws what was sent from it.
            yield seat, state.referee.rules.passing or ""


def put_back(prompt: Prompt, viewer: Viewer, seat: Seat) -> Prompt:
    if not any(entry.counts_unsent for entry in prompt.entries):
        return prompt
    if not queries.has_unsent(viewer.state.players[seat].pk):
        return prompt
    ours = (one for _, one in _of(viewer.state, [seat]) if one.typist in ("", viewer.visitor))
    words = {one.prefix: one.words for one in ours}
    entries = (replace(one, text=words.get(one.prefix, one.text)) for one in prompt.entries)
    return replace(prompt, entries=tuple(entries))


def _entry(state: MatchState, seat: Seat, prefix: str) -> Entry | None:
    entries = state.referee.prompt(seat).entries
    return next((one for one in entries if one.counts_unsent and one.prefix == prefix), None)


def _held(state: MatchState, seat: Seat, entry: Entry) -> str:
    kept = (one.words for _, one in _of(state, [seat]) if one.prefix == entry.prefix)
    return next(kept, entry.text)


@transaction.atomic
def _store(viewer: Viewer, seat: Seat, prefix: str, words: str, seen: int) -> None:
    queries.lock(viewer.state.match.pk)
    UnsentAnswer.objects.update_or_create(
        player=viewer.state.players[seat],
        typist=viewer.visitor if viewer.state.takes_several(seat) else "",
        prefix=prefix,
        defaults={"seen": seen, "words": words, "typed": timezone.now()},
    )


def _of(state: MatchState, seats: Collection[Seat]) -> Iterator[tuple[Seat, UnsentAnswer]]:
    """Those that are for the turn in hand."""
    seat_of = {state.players[seat].pk: seat for seat in seats}
    for one in UnsentAnswer.objects.filter(player__in=seat_of).order_by("player__seat", "typed"):
        seat = seat_of[one.player_id]
        if not state.is_stale(one.seen, seat) and not _was_sent(state, seat, one):
            yield seat, one


def _was_sent(state: MatchState, seat: Seat, one: UnsentAnswer) -> bool:
    """News of the typing can arrive after the move that it became."""
    begun = tidy(f"{one.prefix} {one.words}")
    return any(move.startswith(begun) for move in state.moves_since(one.seen, seat))
