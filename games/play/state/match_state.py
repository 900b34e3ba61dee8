"""A match's rows, replayed. Resigning and offers belong here, not to the rules."""

import copy
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple, TypeVar, cast

from games.drawing.marks import PENS, Looks
from games.play.models import Match, Move, Player
from games.rules import LEADER, Names, Outcome, Referee, Seat
from games.rules.referee import Step
from games.rules.trail import Trail
from games.rules.wording import listed

Answer = TypeVar("Answer")

Kind = Move.Kind
_ALTER_THE_POSITION = (Kind.MOVE, Kind.RESIGN, Kind.TAKE_BACK)


class StoredMove(NamedTuple):
    """A stored `Move`, at a fraction of a model's size."""

    number: int
    seat: Seat
    kind: str
    text: str
    played: datetime


@dataclass(frozen=True)
class MatchState:
    """The same for everyone, and shared between requests, so its models are never altered."""

    match: Match
    players: dict[Seat, Player]
    devices: dict[str, tuple[Seat, ...]]
    """The seats that each browser may move for."""

    referee: Referee
    rows: Trail[StoredMove] = field(default_factory=Trail)
    resigned: Seat | None = None
    left: frozenset[Seat] = frozenset()
    """Players who have gone from a game that carries on. They pass, or miss their turns."""

    offer: StoredMove | None = None
    """A request that waits for the other side. Any later row ends it."""

    told: dict[Seat | None, tuple[Step | None, tuple[str, ...]]] = field(default_factory=dict)
    """The log as each seat was last shown it. Later states go on using it."""

    def after(self, row: StoredMove) -> "MatchState":
        """Raises Refusal if the row is a move that the referee does not allow."""
        changes: dict[str, Any] = {}
        if row.kind == Kind.MOVE:
            changes = {"referee": self.referee.play(row.text, row.seat)}
            row = row._replace(text=changes["referee"].steps[-1].text)
        elif row.kind == Kind.TAKE_BACK:
            kept = replace(self.referee.after(int(row.text)), given_up=False)
            changes = {"referee": kept, "resigned": None}
        elif row.kind == Kind.RESIGN:
            changes = {"referee": replace(self.referee, given_up=True), "resigned": row.seat}
        elif row.kind == Kind.LEAVE:
            changes = {"left": self.left | {row.seat}}
        elif row.kind == Kind.RETURN:
            changes = {"left": self.left - {row.seat}}
        offer = row if row.kind in (Kind.ASK_TAKE_BACK, Kind.ASK_REMATCH) else None
        return replace(self, rows=self.rows.plus(row), offer=offer, **changes)

    def having(self, **columns: object) -> "MatchState":
        """With these of its match's columns changed."""
        match = copy.copy(self.match)
        vars(match).update(columns)
        return replace(self, match=match)

    @cached_property
    def names(self) -> Names:
        return {seat: player.name for seat, player in self.players.items()}

    @cached_property
    def looks(self) -> Looks:
        return {seat: player.look for seat, player in self.players.items()}

    @cached_property
    def outcome(self) -> Outcome | None:
        """Whoever resigned comes last, whether or not the others played on."""
        referee = self.referee
        out = {*(self.left if referee.rules.skipping else ()), *filter(None, [self.resigned])}
        if not out or not (self.resigned or referee.outcome):
            return referee.outcome
        scores = referee.rules.scores(self.view(None))
        rest = {seat: scores.get(seat, 0) for seat in self.players if seat not in out}
        ranks = tuple(
            1 + sum(other > rest[seat] for other in rest.values())
            if seat in rest
            else max(2, len(self.players))
            for seat in self.players
        )
        reason = f"{listed(self.names[seat] for seat in sorted(out))} resigned."
        if referee.outcome:
            return Outcome(ranks, f"{referee.outcome.reason} {reason}", referee.outcome.scores)
        decider = " The scores so far decide the rest." if len(rest) > 1 else ""
        return Outcome(ranks, reason + decider)

    @property
    def is_crowded(self) -> bool:
        """With more players than pens, each is shown only their own doings until all are shown."""
        return len(self.contestants) > PENS

    @property
    def is_busy(self) -> bool:
        """Whether each move is news to many, who may be a few teams with a phone each."""
        return self.is_crowded or len(self.devices) > PENS

    def only_sealed_since(self, before: "MatchState") -> bool:
        """Whether all that has happened is secret moves, which leave the others as they were."""
        rows, rules = self.rows[len(before.rows) :], self.referee.rules
        if not (self.is_crowded and rows and all(row.kind == Kind.MOVE for row in rows)):
            return False
        movers, public = {row.seat for row in rows}, before.view(None)
        are_as_they_were = set(self.to_act) - movers == set(before.to_act) - movers != set()
        return are_as_they_were and all(rules.is_private(public, seat) for seat in movers)

    @property
    def is_under_way(self) -> bool:
        return self.match.started and not self.resigned

    @property
    def to_act(self) -> tuple[Seat, ...]:
        return self.referee.to_act if self.is_under_way else ()

    @cached_property
    def may_move(self) -> tuple[Seat, ...]:
        """Those who are to act, and those who may still change an answer or correct a score."""
        seats = self.referee.may_move if self.is_under_way else ()
        return tuple(seat for seat in seats if seat not in self.left)

    @cached_property
    def contestants(self) -> tuple[Seat, ...]:
        """Every seat but a leader's."""
        return tuple(seat for seat in self.players if not (self.match.hosted and seat == LEADER))

    @cached_property
    def players_to_act(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.to_act if seat in self.contestants)

    @property
    def carries_on_without_one(self) -> bool:
        rules = self.referee.rules
        if rules.skipping:
            return len(self.players) - len(self.left) > 2
        return bool(rules.passing) and (self.match.hosted or len(self.players) > 2)

    @property
    def computer_seat(self) -> Seat | None:
        return next((seat for seat in self.to_act if self.players[seat].level), None)

    def turn_number(self, seat: Seat) -> int:
        """Stays the same while a seat makes one move, whatever other seats do meanwhile."""
        steps, goes_on = self.referee.steps, self.takes_several(seat)
        ends = (
            back for back, step in enumerate(reversed(steps)) if self._ends(step, seat, goes_on)
        )
        return len(steps) - next(ends, len(steps))

    @cached_property
    def everyone_is_here(self) -> bool:
        return all(player.seated or seat in self.left for seat, player in self.players.items())

    @property
    def last_change(self) -> StoredMove | None:
        return next((row for row in reversed(self.rows) if row.kind in _ALTER_THE_POSITION), None)

    def changed_since(self, seen: int) -> bool:
        return seen > len(self.rows) or bool(self.last_change and self.last_change.number > seen)

    def is_stale(self, seen: int, seat: Seat) -> bool:
        """Whether a move made by this seat, looking at this many rows, has been overtaken.

        Other seats' moves do not matter if this seat could act all along, as in a sealed bid. Nor
        do its own, in a turn that takes several.
        """
        since = [row.kind for row in self.rows[seen:]]
        if seen > len(self.rows) or Kind.TAKE_BACK in since or Kind.RESIGN in since:
            return True
        steps = self.referee.steps[len(self.referee.steps) - since.count(Kind.MOVE) :]
        goes_on = bool(steps) and self.takes_several(seat)
        return any(self._ends(step, seat, goes_on) for step in steps)

    def takes_several(self, seat: Seat) -> bool:
        return seat in self.to_act and self.referee.rules.takes_several(self.referee.state, seat)

    def is_private(self, seat: Seat) -> bool:
        return self.referee.rules.is_private(self.view(None), seat)

    def view(self, side: Seat | None) -> Any:
        """The referee's, made once for each side."""
        return self.once(("view", side), lambda: self.referee.view(side))

    def once(self, question: Hashable, work_out: Callable[[], Answer]) -> Answer:
        """For what depends on this state and the question alone. The next state starts afresh."""
        if question not in self._answers:
            self._answers[question] = work_out()
        return cast(Answer, self._answers[question])

    @cached_property
    def _answers(self) -> dict[Hashable, object]:
        return {}

    def sentence(self, step: Step, side: Seat | None) -> str:
        """The referee's, which for the latest move needs no view of its own."""
        referee = self.referee
        if step.state is referee.state and not referee.given_up:
            return referee.rules.narrate(self.view(side), step.seat, self.names)
        return referee.sentence(step, side, self.names)

    def moves_since(self, seen: int, seat: Seat) -> list[str]:
        return [row.text for row in self.rows[seen:] if (row.seat, row.kind) == (seat, Kind.MOVE)]

    def visitors_of(self, seat: Seat) -> list[str]:
        """A guest who has no device borrows the leader's."""
        own = [visitor for visitor, seats in self.devices.items() if seat in seats]
        if own or not self.match.hosted or seat == LEADER:
            return own
        return self.visitors_of(LEADER)

    def _ends(self, step: Step, seat: Seat, goes_on: bool) -> bool:
        """Whether this seat's turn in hand began after it."""
        before = step.before
        if step.seat == seat and not goes_on:
            return True
        return seat not in before.may_move or before.round < self._round

    @cached_property
    def _round(self) -> int:
        return self.referee.round

    def take_back_to(self, seat: Seat) -> int | None:
        """How many moves would stand after this seat's take-back. None if there can be none."""
        match, steps = self.match, self.referee.steps
        if not match.take_backs or match.continued or not self.everyone_is_here:
            return None
        if self.resigned:
            return None if match.by_invitation else len(steps)
        undone = (
            len(step.before.steps)
            for step in reversed(steps)
            if step.text != self.referee.rules.skipping
            and (step.seat == seat or match.mode == Match.Mode.HOTSEAT)
        )
        return next(undone, None)

    @property
    def half_points(self) -> dict[Seat, int]:
        """The running score, with this game in it once it is over."""
        winners = self.outcome.winners if self.outcome else ()
        return {
            seat: player.half_points + (2 // len(winners) if seat in winners else 0)
            for seat, player in self.players.items()
        }

    @property
    def can_hint(self) -> bool:
        return (
            self.match.play.has_hints
            and len(self.players) <= 2
            and (self.match.hints or not self.match.by_invitation)
            and not (self.match.games or self.match.room)
        )

    @property
    def can_be_reviewed(self) -> bool:
        return bool(self.outcome and self.match.play.can_be_reviewed and len(self.players) == 2)

    @property
    def is_last_game(self) -> bool:
        return self.match.number == self.match.games

    def announcer(self, seat: Seat) -> str:
        members: list[str] = self.players[seat].members
        if not members:
            return ""
        return members[sum(step.seat == seat for step in self.referee.steps) % len(members)]
