"""What is to be played, and the one function that starts a match of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from datetime import date
from typing import Any

from django.db import transaction

from games.catalogue import sources
from games.catalogue.models import Game
from games.play.models import Device, Match, Player, Solving
from games.puzzles.progress import StoredPuzzle
from games.rules import Content, Options
from games.rules.wording import YOU


@dataclass(frozen=True)
class Terms:
    """A match copies each of these. A room stores them, so a new field needs a default."""

    options: Options
    board_name: str
    content: Content = field(default_factory=dict)
    puzzle: StoredPuzzle | None = None
    edition: int = 1

    sheet_seed: str = ""
    sheet_version: int = 0

    set_at: str = ""
    asked_with: Mapping[str, str] = field(default_factory=dict)

    sources: str = ""

    @classmethod
    def of(cls, match: Match) -> "Terms":
        return cls(**{one.name: getattr(match, one.name) for one in fields(cls)})

    def as_match(self, game: Game, **how: Any) -> Match:
        """It is not saved. `how` has its other columns, such as its mode and its seed."""
        if self.puzzle and (play := game.title.play):
            # The answer is the same in every edition, so a puzzle is always played by the newest.
            how = {"edition": play.rules.edition, **how}
        return Match(game=game, title_key=game.title_key, **{**vars(self), **how})


def lists_in(content: Content) -> dict[str, Any]:
    """The terms for lists that have been chosen, which name their sources."""
    lists = {kind: rows for kind, rows in content.items() if kind != sources.KEY}
    return {"content": lists, "sources": sources.column(*sources.named_in(content))}


@dataclass(frozen=True)
class Side:
    player: Player
    visitors: Sequence[str] = ()
    """Who may move for it."""


@transaction.atomic(savepoint=False)
def begin(
    game: Game, terms: Terms, sides: Sequence[Side], day: date | None = None, **how: Any
) -> Match:
    """The sides are in the order of their seats. `day` is for one of that day's puzzles."""
    match = terms.as_match(game, **how)
    match.save(force_insert=True)
    for seat, side in enumerate(sides, 1):
        side.player.match, side.player.seat = match, seat
        side.player.save()
    Device.objects.bulk_create(
        Device(player=side.player, visitor_id=one) for side in sides for one in side.visitors
    )
    if terms.puzzle or day:
        grade = terms.puzzle["grade"] if terms.puzzle else ""
        Solving.objects.create(match=match, grade=grade, day=day)
    return match


def begin_alone(game: Game, terms: Terms, visitor: str, **how: Any) -> Match:
    you = Side(Player(name=YOU, mark="solid", pen=1), [visitor])
    return begin(game, terms, [you], take_backs=False, **how)


def leader(name: str) -> Player:
    return Player(name=name, mark="solid", pen=0)
