"""A finished puzzle that is sent for others to try, and how they all did."""

from dataclasses import replace
from typing import NamedTuple

from django.db import transaction
from django.db.models import Count, Q, QuerySet
from django.utils import timezone

from games.friends.models import Attempt, Challenge
from games.play.models import Match, Solving
from games.play.solving import calendar, daily
from games.play.state import queries, store
from games.play.terms import Terms, begin_alone
from games.rules.wording import YOU, counted

SENDER = "Your friend"
_MOST_COMPARED = 50


class Result(NamedTuple):
    name: str
    words: str


def can_be_sent(match: Match) -> bool:
    """Whatever was set for someone has an answer that is not theirs to hand on."""
    if not match.finished or match.room or match.is_set_work or match.set_at:
        return False
    if match.puzzle:
        return True
    play = match.play
    is_for_one = play.players == range(1, 2) and not play.is_practice
    return bool(is_for_one or play.boast) and match.mode == Match.Mode.HOTSEAT and _is_solo(match)


def _is_solo(match: Match) -> bool:
    return match.play.players[-1] == 1 or match.players.count() == 1


def send(match: Match) -> Challenge:
    return Challenge.objects.update_or_create(match=match, defaults={"used": timezone.now()})[0]


def is_from(challenge: Challenge, visitor: str) -> bool:
    return Match.objects.played_in(visitor).filter(pk=challenge.match_id).exists()


def attempt_by(challenge: Challenge, visitor: str) -> Attempt | None:
    """Their first, if linking two devices has given them two."""
    theirs = challenge.attempts.filter(match__in=Match.objects.played_in(visitor))
    return theirs.select_related("match").first()


@transaction.atomic
def take_up(challenge: Challenge, visitor: str, name: str) -> Match:
    """Someone who comes again carries on where they were. Of a day's puzzle, they have one go."""
    sent = challenge.match
    queries.lock(sent.pk)
    if attempt := attempt_by(challenge, visitor):
        return attempt.match
    match = _own_go(sent, visitor)
    Attempt.objects.create(challenge=challenge, match=match, name=name)
    send(sent)
    return match


def _own_go(sent: Match, visitor: str) -> Match:
    solving = getattr(sent, "solving", None) or Solving()
    day = solving.day
    if day and (begun := daily.begun(day, sent.game, solving.grade, visitor)):
        return begun
    # A board's name may hold a sheet's code, which leads to its key, and the fields name lists.
    name = calendar.heading(day) if day else "A challenge"
    terms = replace(Terms.of(sent), board_name=name, asked_with={})
    return begin_alone(sent.game, terms, visitor, day=day, seed=sent.seed, spent=sent.spent)


def for_the_sender(challenge: Challenge) -> list[Result]:
    latest = challenge.attempts.select_related("match__solving").order_by("-pk")[:_MOST_COMPARED]
    theirs = [Result(str(one), _how_it_went(one.match)) for one in latest]
    return [Result(YOU, _how_it_went(challenge.match)), *theirs]


def for_the_taker(attempt: Attempt) -> list[Result]:
    """Nothing until they have finished, and then nothing of anyone else who has taken it up."""
    if not attempt.match.finished:
        return []
    return [
        Result(YOU, _how_it_went(attempt.match)),
        Result(SENDER, _how_it_went(attempt.challenge.match)),
    ]


def sent_by(visitor: str) -> QuerySet[Challenge]:
    ours = Challenge.objects.filter(match__in=Match.objects.played_in(visitor))
    done = Count("attempts", filter=Q(attempts__match__finished=True))
    counted_up = ours.annotate(done=done).order_by("-used")
    return counted_up.select_related("match__game").defer("match__content", "match__puzzle")


def _how_it_went(match: Match) -> str:
    if not match.finished:
        return "Not finished yet"
    if not match.puzzle:
        return _how_a_word_game_went(match)
    solving = getattr(match, "solving", None) or Solving()
    if not solving.solved_on:
        return f"Gave up after {solving.time}"
    hints = counted(solving.hints, "hint") if solving.hints else "no hints"
    return f"Solved in {solving.time}, with {hints}"


def _how_a_word_game_went(match: Match) -> str:
    """It has no clock, so it is timed from its start to its last move."""
    state = store.load(match.pk)
    assert state.outcome is not None
    seconds = int((state.rows[-1].played - match.created).total_seconds())
    return f"{state.outcome.reason} It took {Solving(seconds=seconds).time}."
