"""A match's record on paper."""

import math
from dataclasses import dataclass, replace
from textwrap import shorten

from games.drawing.marks import MARKS, Looks
from games.drawing.picture import Scene
from games.pacing import Report, unreported
from games.play import people
from games.play.models import Match, Player
from games.play.records import result
from games.play.state.viewer import Viewer
from games.rules.record import written
from games.rules.wording import listed
from games.sheets.plan import PrintPlan
from games.titles.blocks import Beside, Block, Boards, Heading, Sheet, Text
from games.typesetting import Document, Headings, Logo, Paper, lettering, paginate

_MOST_ROWS = 26
_LONGEST_PRINTED_MOVE = 100


@dataclass(frozen=True)
class RecordSheet(PrintPlan):
    sheet: Sheet
    headings: Headings
    looks: Looks

    def document(self, report: Report = unreported) -> Document:
        pages = paginate(self.sheet, self.headings)
        return Document(self.headings.heading, self.headings.paper, self.looks, pages)


def as_sheet(viewer: Viewer, paper: Paper, logo: Logo | None = None) -> RecordSheet:
    state = viewer.state
    renamed = {seat: _printable(player) for seat, player in state.players.items()}
    note = ""
    if any(renamed[seat].name != name for seat, name in state.names.items()):
        note = "A name has letters that the sheet’s fonts lack, so its mark stands in for it."
    state = replace(state, players=renamed)
    match, referee, side = state.match, state.referee, viewer.side
    display = match.play.show(referee.view(side), Scene(numbered=True), state.names)
    sides = listed(_with_mark(renamed[seat], match) for seat in state.contestants)
    scores = referee.rules.scores(referee.view(side))
    tally = listed(f"{state.names[seat]} {score}" for seat, score in scores.items())
    moves = written(referee.rules, referee.record(side))
    if match.puzzle:
        # Hundreds of small entries would say less than the grid does.
        sides, moves = match.board_name, []
    blocks = (
        Text(sides),
        Text(result(viewer.at(state))),
        *([Text(note, small=True)] if note else []),
        *([Text(f"Scores: {tally}.")] if scores else []),
        *([Boards((display.picture,))] if display.picture else []),
        *_numbered([lettering.made_printable(move) for move in moves]),
    )
    when = f"{match.created.day} {match.created:%B %Y}"
    headings = Headings(
        paper,
        False,
        f"{match.game.name}: the record",
        when,
        credit=match.board_name,
        title_key=match.title_key,
        logo=logo,
    )
    return RecordSheet(Sheet(blocks), headings, state.looks)


def _printable(player: Player) -> Player:
    if not lettering.unprintable(player.name + player.look.initial):
        return player
    name = people.usual_name(player.mark, player.pen)
    return Player(name=name, mark=player.mark, pen=player.pen, members=player.members)


def _with_mark(player: Player, match: Match) -> str:
    if not match.title.marks:
        return player.name
    mark = player.look.initial if player.mark == "initial" else MARKS[player.mark]
    return (
        player.name
        if mark == player.name
        else f"{player.name} ({mark if len(mark) == 1 else mark.lower()})"
    )


def _numbered(moves: list[str]) -> list[Block]:
    if not moves:
        return []
    lines = [
        f"{number}. {shorten(move, _LONGEST_PRINTED_MOVE, placeholder='…')}"
        for number, move in enumerate(moves, 1)
    ]
    columns = max(1, min(5, 90 // (max(map(len, lines)) + 4)))
    bands = []
    for first in range(0, len(lines), columns * _MOST_ROWS):
        band = lines[first : first + columns * _MOST_ROWS]
        # An even number, so that in a game for two each row is one player's.
        rows = 2 * math.ceil(len(band) / columns / 2)
        parts = ("\n".join(band[start : start + rows]) for start in range(0, rows * columns, rows))
        bands.append(Beside(tuple(Text(part, small=True) for part in parts)))
    return [Heading("Moves"), *bands]
