"""A game from a device joins its visitor's others, once, however often it is sent."""

from collections.abc import Sequence
from datetime import date, timedelta

from django.db import transaction
from django.utils import timezone

from games.catalogue.models import Game
from games.offline import records
from games.offline.carrying import portable
from games.offline.checking import Unfit, Verdict
from games.offline.records import Record
from games.play.models import DailyPuzzle, Match, Solving
from games.play.solving import calendar
from games.play.state import store
from games.play.state.match_state import MatchState, StoredMove
from games.play.terms import Side, Terms, begin
from games.rules import Refusal
from games.rules.chance import Chance
from games.visitors.models import Visitor
from games.web.tokens import token_from

_HOUSE_RULES = (
    "mode",
    "seed",
    "spent",
    "take_backs",
    "hints",
    "scribe",
    "timer",
    "games",
    "number",
)
_MOST_VERSIONS = 20


@transaction.atomic
def join(record: Record, verdict: Verdict, visitor: str) -> str:
    """Returns its id here, which is another if two devices have played it on. Raises Unfit."""
    # Two tabs may send the same game at once.
    list(Visitor.objects.select_for_update().filter(pk=visitor))
    rows, pk = records.rows_in(record), record["id"]
    for version in range(_MOST_VERSIONS):
        if not Match.objects.filter(pk=pk).exists():
            _begin(record, pk, visitor)
        if portable(visitor).filter(pk=pk).exists() and _is_the_same(store.read(pk), record, rows):
            _carry_on(pk, record, rows)
            _note_the_solving(pk, record, verdict, visitor)
            return str(pk)
        pk = token_from(Chance(f"{visitor}/{record['id']}/{version}"))
    raise Unfit("It has been played on in too many different ways.")


def _is_the_same(state: MatchState, record: Record, rows: Sequence[StoredMove]) -> bool:
    """Whether one of the two has only gone further than the other."""
    given = record["match"]
    has_its_terms = all(
        getattr(state.match, one) == given[one] for one in (*records.TERMS, "title_key")
    )
    pairs = zip(state.rows, rows, strict=False)
    return (
        has_its_terms
        and len(state.players) == len(record["players"])
        and all(ours[1:4] == theirs[1:4] for ours, theirs in pairs)
    )


def _begin(record: Record, pk: str, visitor: str) -> None:
    given = records.match_in(record)
    game = Game.objects.published().filter(title_key=given.title_key).first()
    if game is None:
        raise Unfit("The site’s host has put its game away for now.")
    sides = [Side(one, [] if one.level else [visitor]) for one in records.players_in(record)]
    before = portable(visitor).filter(pk=str(record["match"]["previous"]), next=None).first()
    rules = {name: getattr(given, name) for name in _HOUSE_RULES}
    created, day = min(given.created, timezone.now()), _day_of(record)
    begin(game, Terms.of(given), sides, day, pk=pk, previous=before, created=created, **rules)
    if before:
        store.rearrange(before.pk, lambda state: state.having(continued=True))


def _day_of(record: Record) -> date | None:
    """Only if it is that day's very puzzle."""
    solving, given = records.solving_in(record), record["match"]
    if solving is None or solving.day is None:
        return None
    days = DailyPuzzle.objects.filter(day=solving.day, title_key=given["title_key"])
    for one in days.filter(options=given["options"]):
        if one.row == given["puzzle"] or (not one.grade and one.row["seed"] == given["seed"]):
            return solving.day
    return None


def _carry_on(pk: str, record: Record, rows: Sequence[StoredMove]) -> None:
    def further(state: MatchState) -> MatchState:
        for row in rows[len(state.rows) :]:
            state = state.after(row._replace(played=min(row.played, timezone.now())))
        return state

    if not (held := len(store.read(pk).rows)) or len(rows) > held:
        try:
            store.rearrange(pk, further)
        except Refusal as refusal:
            raise Unfit(f"The referee refused a move. {refusal}") from refusal


def _note_the_solving(pk: str, record: Record, verdict: Verdict, visitor: str) -> None:
    """The device says how long it took and on what date. The referee says whether it is solved."""
    ours, theirs = Solving.objects.filter(match=pk).first(), records.solving_in(record)
    if ours is None or theirs is None or ours.solved_on:
        return
    ours.seconds, ours.boast = max(ours.seconds, theirs.seconds), verdict.boast or ours.boast
    if verdict.is_solved:
        earliest = (ours.day or ours.match.created.date()) - timedelta(1)
        said = theirs.solved_on or timezone.localdate()
        ours.solved_on, ours.hints = min(max(said, earliest), calendar.latest_day()), verdict.hints
        alike = Solving.objects.filter(
            match__in=Match.objects.played_in(visitor).filter(game=ours.match.game_id),
            day=ours.day,
            grade=ours.grade,
        )
        if ours.day and alike.exclude(solved_on=None).exists():
            # It was solved on another device too, and counts for its day once.
            ours.day = None
    ours.save()
