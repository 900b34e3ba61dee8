"""Answers that are typed but not sent. They outlast a reload, and count when time ends."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from games.play.models import UnsentAnswer
from games.play.state.match_state import MatchState
from games.rules import Prompt, Refusal, Seat


def keep(state: MatchState, seat: Seat, prefix: str, words: str) -> None:
    """Raises Refusal, having kept the words, if they would not do as a move."""
    entries = state.referee.prompt(seat).entries
    if not any(entry.counts_unsent and entry.prefix == prefix for entry in entries):
        raise Refusal("This has to be sent to count.")
    kept = words.replace("\0", "")[: state.referee.rules.longest_move + 1]
    UnsentAnswer.objects.update_or_create(
        player=state.players[seat],
        defaults={"seen": len(state.rows), "prefix": prefix, "words": kept},
    )
    if words:
        state.referee.play(f"{prefix} {words}", seat)


def of(state: MatchState, seats: Collection[Seat]) -> Iterator[tuple[Seat, UnsentAnswer]]:
    """Those that are for the turn in hand."""
    seat_of = {state.players[seat].pk: seat for seat in seats}
    for one in UnsentAnswer.objects.filter(player__in=seat_of).order_by("player__seat"):
        if not state.is_stale(one.seen, seat_of[one.player_id]):
            yield seat_of[one.player_id], one


def put_back(prompt: Prompt, state: MatchState, seat: Seat) -> Prompt:
    if not any(entry.counts_unsent for entry in prompt.entries):
        return prompt
    words = {one.prefix: one.words for _, one in of(state, [seat])}
    entries = (replace(one, text=words.get(one.prefix, one.text)) for one in prompt.entries)
    return replace(prompt, entries=tuple(entries))
