"""What people wrote and drew in finished games, as pages to keep."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from games.drawing.marks import Looks
from games.play.state.match_state import MatchState
from games.titles.blocks import Beside, Block, Heading, Sheet, Stack, Table, Text
from games.typesetting import Document, Headings, Paper, lettering, paginate
from games.web.pool import Report, unreported


@dataclass(frozen=True)
class Keepsake:
    games: tuple[tuple[Sheet, Headings], ...]
    looks: Looks
    is_long = True

    def document(self, report: Report = unreported) -> Document:
        pages = [page for sheet, headings in self.games for page in paginate(sheet, headings)]
        return Document("A keepsake", self.games[0][1].paper, self.looks, pages)


def of(states: Sequence[MatchState], paper: Paper) -> Keepsake | None:
    """None if no game has anything to keep."""
    games = []
    for state in states:
        match, keepsake = state.match, state.match.play.keepsake
        if keepsake and (blocks := keepsake(state.referee.view(None), state.names)):
            when = f"{match.created.day} {match.created:%B %Y}"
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
