"""Where a match stands: its rows replayed. Resigning and offers belong here, not to the rules."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from django.http import Http404

from games.drawing.marks import Looks
from games.play import queries
from games.play.models import Match, Move, Player
from games.rules import HOST, Names, Outcome, Referee, Seat
from games.rules.referee import Step
from games.rules.wording import listed

Kind = Move.Kind
_ALTER_THE_POSITION = (Kind.MOVE, Kind.RESIGN, Kind.TAKE_BACK)


@dataclass(frozen=True)
class Standing:
    match: Match
    players: dict[Seat, Player]
    browser: str
    mine: tuple[Seat, ...]
    """The seats that this browser may move for."""

    referee: Referee
    rows: tuple[Move, ...] = ()
    resigned: Seat | None = None
    left: frozenset[Seat] = frozenset()
    """Players who have gone from a game that carries on. They pass, or miss their turns."""

    offer: Move | None = None
    """A request that waits for the other side. Any later row ends it."""

    @classmethod
    def load(cls, match_id: str, browser: str, lock: bool = False) -> "Standing":
        """To lock it, call this inside a transaction."""
        if lock:
            queries.lock(match_id)
        match = queries.match(match_id)
        if match is None:
            raise Http404
        seated = queries.players(match_id, browser)
        players = {player.seat: player for player, _ in seated}
        mine = tuple(player.seat for player, is_mine in seated if is_mine)
        # A lobby may not have enough guests yet. Its referee is never asked anything.
        seats = max(len(players), match.play.rules.seats[0])
        standing = cls(match, players, browser, mine, match.opening(seats))
        for row in queries.rows(match_id):
            standing = standing.after(row)
        return standing

    def reloaded(self) -> "Standing":
        return self.load(self.match.pk, self.browser)

    def locked(self) -> "Standing":
        """Replayed again only if it has changed since it was loaded. Needs a transaction."""
        return self if queries.lock(self.match.pk) == self.match.revision else self.reloaded()

    def after(self, row: Move) -> "Standing":
        """Raises Refusal if the row is a move that the referee does not allow."""
        changes: dict[str, Any] = {}
        if row.kind == Kind.MOVE:
            changes = {"referee": self.referee.play(row.text, row.seat)}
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
        return replace(self, rows=(*self.rows, row), offer=offer, **changes)

    @cached_property
    def names(self) -> Names:
        return {seat: player.name for seat, player in self.players.items()}

    @property
    def looks(self) -> Looks:
        return {seat: player.look for seat, player in self.players.items()}

    @property
    def outcome(self) -> Outcome | None:
        """Whoever resigned comes last, whether or not the others played on."""
        referee = self.referee
        out = {*(self.left if referee.rules.skipping else ()), *filter(None, [self.resigned])}
        if not out or not (self.resigned or referee.outcome):
            return referee.outcome
        scores = referee.rules.scores(referee.view(None))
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
    def is_under_way(self) -> bool:
        return self.match.started and not self.resigned

    @property
    def to_act(self) -> tuple[Seat, ...]:
        return self.referee.to_act if self.is_under_way else ()

    @property
    def may_move(self) -> tuple[Seat, ...]:
        """Those who are to act, and those who may still change an answer or correct a score."""
        seats = self.referee.may_move if self.is_under_way else ()
        return tuple(seat for seat in seats if seat not in self.left)

    @property
    def contestants(self) -> list[Seat]:
        """Every seat but a host's."""
        return [seat for seat in self.players if not (self.match.hosted and seat == HOST)]

    @property
    def players_to_act(self) -> list[Seat]:
        return [seat for seat in self.to_act if seat in self.contestants]

    @property
    def carries_on_without_one(self) -> bool:
        rules = self.referee.rules
        if rules.skipping:
            return len(self.players) - len(self.left) > 2
        return bool(rules.passing) and (self.match.hosted or len(self.players) > 2)

    @property
    def holding_things_up(self) -> list[Seat]:
        """Those whom this browser waits for, and could carry on without."""
        company = sum(player.seated for player in self.players.values()) > 1
        can_spare = self.carries_on_without_one or self.referee.rules.passing
        is_waiting = self.mine and not self.my_turn and not self.left.intersection(self.mine)
        is_among_equals = self.match.by_invitation and not self.match.hosted
        return (
            self.players_to_act if company and can_spare and is_waiting and is_among_equals else []
        )

    @property
    def hosting(self) -> bool:
        return self.match.hosted and HOST in self.mine

    @property
    def speaks_for(self) -> tuple[Seat, ...]:
        """A host can also move for any guest, whose phone may be missing or flat."""
        return tuple(self.players) if self.hosting else self.mine

    @property
    def my_turn(self) -> Seat | None:
        """The first of this browser's players who is to act."""
        return next((seat for seat in self.players_to_act if seat in self.mine), None)

    @property
    def is_shared(self) -> bool:
        """Whether several people may be looking at this screen."""
        return self.hosting or len(self.mine) > 1

    @property
    def viewer(self) -> Seat | None:
        """Whose view this browser is shown, unless someone has asked the others to look away."""
        if self.is_shared:
            return HOST if self.hosting else None
        return next(iter(self.mine), None)

    @property
    def usual_seat(self) -> Seat | None:
        """Who is meant by a form that names no seat."""
        return self.my_turn or next(iter(self.mine), None)

    @property
    def computer_seat(self) -> Seat | None:
        return next((seat for seat in self.to_act if self.players[seat].level), None)

    def turn_number(self, seat: Seat) -> int:
        """Stays the same while a seat makes one move, whatever other seats do meanwhile."""
        steps = list(enumerate(self.referee.steps, 1))
        ends = (n for n, step in reversed(steps) if _ends_a_turn(step, seat))
        return next(ends, 0)

    @property
    def everyone_is_here(self) -> bool:
        return all(player.seated or seat in self.left for seat, player in self.players.items())

    @property
    def last_change(self) -> Move | None:
        return next((row for row in reversed(self.rows) if row.kind in _ALTER_THE_POSITION), None)

    def changed_since(self, seen: int) -> bool:
        return seen > len(self.rows) or bool(self.last_change and self.last_change.number > seen)

    def is_stale(self, seen: int, seat: Seat) -> bool:
        """Whether a move made by this seat, looking at this many rows, has been overtaken.

        Other seats' moves do not matter if this seat could act all along, as in a sealed bid.
        """
        since = [row.kind for row in self.rows[seen:]]
        if seen > len(self.rows) or Kind.TAKE_BACK in since or Kind.RESIGN in since:
            return True
        steps = self.referee.steps[len(self.referee.steps) - since.count(Kind.MOVE) :]
        return any(_ends_a_turn(step, seat) for step in steps)

    def take_back_to(self, seat: Seat) -> int | None:
        """How many moves would stand after this seat's take-back. None if there can be none."""
        match, steps = self.match, self.referee.steps
        if not match.take_backs or match.continued or not self.everyone_is_here:
            return None
        if self.resigned:
            return None if match.by_invitation else len(steps)
        undone = [
            index
            for index, step in enumerate(steps)
            if step.text != self.referee.rules.skipping
            and (step.seat == seat or match.mode == Match.Mode.HOTSEAT)
        ]
        return undone[-1] if undone else None

    @property
    def half_points(self) -> dict[Seat, int]:
        """The running score, with this game in it once it is over."""
        winners = self.outcome.winners if self.outcome else ()
        return {
            seat: player.half_points + (2 // len(winners) if seat in winners else 0)
            for seat, player in self.players.items()
        }

    @property
    def can_be_reviewed(self) -> bool:
        return bool(self.outcome and self.match.play.is_open and len(self.players) == 2)

    @property
    def is_last_game(self) -> bool:
        return self.match.number == self.match.games

    def announcer(self, seat: Seat) -> str:
        members: list[str] = self.players[seat].members
        turns = sum(step.seat == seat for step in self.referee.steps)
        return members[turns % len(members)] if members else ""


def _ends_a_turn(step: Step, seat: Seat) -> bool:
    return step.seat == seat or seat not in step.before.may_move
