"""What the management commands share."""

import codecs
import io
import sys
from collections.abc import Iterator
from pathlib import Path

from django.core.management.base import CommandError, OutputWrapper

from games.catalogue.models import Board, Game
from games.lists.errors import BadList
from games.lists.files import read_file
from games.lists.grids import Overrides
from games.lists.kinds import KINDS, MOST_BYTES, Row
from games.lists.reading import Unsure
from games.puzzles.puzzle import Puzzle
from games.rules import BadOptions
from games.rules.record import LONGEST_RECORD
from games.rules.wording import listed, quoted


def find_board(slug: str, key: str | None) -> Board:
    """Drafts count, since whoever runs a command is a host."""
    wanted = "-".join(slug.lower().split())
    game = (
        Game.objects.filter(slug=wanted).first()
        or Game.objects.filter(old_addresses__slug=wanted).first()
    )
    if game is None:
        games = listed(Game.objects.values_list("slug", flat=True), "or")
        raise CommandError(f"There is no game {quoted(slug)}. Choose {games}.")
    try:
        return game.board(key)
    except BadOptions as error:
        raise CommandError(error) from error


def puzzle_kind(game: Game) -> type[Puzzle]:
    if game.title.puzzle is None or game.title.needs:
        logical = (one for one in Game.objects.all() if one.title.puzzle and not one.title.needs)
        puzzles = listed((one.slug for one in logical), "or")
        raise CommandError(f"{game} is not one of the logic puzzles. Choose {puzzles}.")
    return game.title.puzzle


def input_lines() -> Iterator[str]:
    """Standard input as Notepad or PowerShell may have saved it. An endless line is cut short."""
    raw = io.BufferedReader(io.FileIO(sys.stdin.fileno(), closefd=False))
    wide = raw.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    text = io.TextIOWrapper(raw, "utf-16" if wide else "utf-8-sig", errors="replace")
    while line := text.readline(LONGEST_RECORD + 2):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = text.readline(LONGEST_RECORD)
        yield line.removesuffix("\n")


def read_list(
    file: Path, kind: str, picks: Overrides, notes: OutputWrapper, undone: str
) -> list[Row]:
    """Whatever was guessed is written to `notes`. `undone` begins a refusal."""
    try:
        with file.expanduser().open("rb") as opened:
            reading = read_file(opened.read(MOST_BYTES + 1), KINDS[kind], picks)
    except OSError as error:
        raise CommandError(f"Cannot read {file}: {error.strerror}.") from error
    except Unsure as error:
        advice = f"Say which to use, as in {error.flag}."
        raise CommandError(f"{undone} {error} {advice}") from error
    except BadList as error:
        raise CommandError(f"{undone} {error}") from error
    for note in reading.notes:
        notes.write(note, style_func=str)
    if reading.decoded and not reading.decoded.is_unicode and not picks.encoding:
        advice = (
            f"If those words are wrong, give another --encoding than {reading.decoded.encoding}."
        )
        notes.write(advice, style_func=str)
    return reading.rows
