"""What people wrote and drew in their games, as pages to keep."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.utils import timezone

from games.drawing.marks import Looks
from games.pacing import Report, unreported
from games.play.state.match_state import MatchState
from games.sheets.plan import PrintPlan
from games.titles.blocks import Beside, Block, Heading, Sheet, Stack, Table, Text
from games.typesetting import Document, Headings, Paper, lettering, paginate


@dataclass(frozen=True)
class Keepsake(PrintPlan):
    games: tuple[tuple[Sheet, Headings], ...]
    looks: Looks

    def document(self, report: Report = unreported) -> Document:
        pages = [page for sheet, headings in self.games for page in paginate(sheet, headings)]
        return Document("A keepsake", self.games[0][1].paper, self.looks, pages)


def has_anything(state: MatchState) -> bool:
    """Whether `of` would have pages for it. Nothing is drawn or laid out to find out."""
    return _looking_back(state) is not None


def _looking_back(state: MatchState) -> object:
    """A room leaves a match paused when it moves on from it."""
    if not (state.match.play.has_keepsake and state.match.started):
        return None
    is_stopped = state.match.paused or state.outcome is not None
    return state.referee.rules.looking_back(state.referee.state, is_stopped)


def of(states: Sequence[MatchState], paper: Paper) -> Keepsake | None:
    """None if no game has anything to keep.

    An unfinished game may give what has yet to be read out, so it is only for its leader.
    """
    games = []
    for state in states:
        match, keepsake = state.match, state.match.play.keepsake
        view = _looking_back(state)
        if keepsake and view is not None and (blocks := keepsake(view, state.names)):
            day = timezone.localdate(match.created)
            when = f"{day.day} {day:%B %Y}"
            headings = Headings(paper, False, match.game.name, when, title_key=match.title_key)
            games.append((Sheet(tuple(map(_printable, blocks))), headings))
    return Keepsake(tuple(games), {}) if games else None


def _printable(block: Block) -> Block:
    match block:
        case Heading() | Text():
            return replace(
                block, text="\n".join(map(lettering.made_printable, block.text.split("\n")))
            )
        case Table():
            rows = tuple(tuple(map(lettering.made_printable, row)) for row in block.rows)
            return replace(block, rows=rows)
        case Beside() | Stack():
            return replace(block, blocks=tuple(map(_printable, block.blocks)))
    return block
