"""Reading cells, from a spreadsheet or from text that is cut like one."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from games.lists import columns, delimited
from games.lists.cells import MOST_LINES, Lines, letter, width_of
from games.lists.columns import Layout
from games.lists.dressing import Paste
from games.lists.entries import Entry
from games.lists.errors import BadList
from games.lists.kinds import CLUE, MOST_ROWS, Kind
from games.lists.rows import entries_of
from games.rules.wording import listed, quoted

_SAMPLES = 3


@dataclass(frozen=True)
class Overrides:
    """What someone has said, in place of the guesses."""

    encoding: str = ""
    separator: str = ""
    tab: str = ""
    start: int = 0
    roles: Mapping[int, str] | None = None
    named: tuple[str, ...] = ()
    """Columns as a command names them. See `columns.as_named`."""
    shape: str = ""
    skip_wrong: bool = False

    @property
    def are_of_cells(self) -> bool:
        return bool(self.separator or self.start or self.named or self.roles is not None)


@dataclass(frozen=True)
class ColumnRead:
    """For someone to say what it is."""

    at: int
    letter: str
    heading: str
    samples: list[str]
    role: str


@dataclass(frozen=True)
class Cells:
    entries: list[Entry]
    layout: Layout
    columns: list[ColumnRead]
    notes: list[str]
    fault: str = ""
    """Why no row could be read."""
    separator: str = ""
    how_well: float = 1


def in_text(paste: Paste, kind: Kind, picks: Overrides, is_a_file: bool) -> Cells | None:
    """A table with a header is read just as it was saved, unless it is ruled or has emphasis."""
    is_dressed = paste.is_ruled or paste.settings or any(line.bold for line in paste.lines[:5])
    headed = delimited.with_a_header(
        paste.cells if is_dressed else paste.raw, kind, picks.separator
    )
    found = headed or delimited.with_no_header(paste.text)
    if found is None and picks.are_of_cells:
        found = delimited.cut(paste.text, delimited.NO_SEPARATOR), delimited.NO_SEPARATOR
    if not (found and found[0]):
        return None
    grid, separator = found
    cells = read(grid, kind, picks, separator)
    if not headed:
        return replace(cells, how_well=_without_a_header(grid, cells, kind))
    if kind.has_clues and width_of(grid) == 1 and not picks.are_of_cells:
        return _under_one_word(cells, paste, is_a_file)
    return cells


def _without_a_header(grid: Lines, cells: Cells, kind: Kind) -> float:
    is_tabbed = cells.separator in "\t|"
    if kind.are_names:
        return 0.9 if is_tabbed and width_of(grid) == 2 else 0.1
    if kind.is_one_column:
        is_a_table = cells.layout.header or (is_tabbed and width_of(grid) > 2)
        is_saved = is_tabbed or not any(len(line.cells) != len(grid[-1].cells) for line in grid)
        return 0.96 if is_a_table and is_saved and (is_tabbed or width_of(grid) < 4) else 0.2
    at = next(iter(cells.layout.columns("question")), 0)
    rows = [line for line in grid if line.texts[1:]]
    asks = sum(line.cell(at).text.endswith("?") for line in rows)
    is_cut_inside = any(
        "?" in " ".join(line.texts).rpartition(line.cell(at).text)[2][:-1] for line in rows
    )
    is_even = len({len(line.cells) for line in rows}) == 1 and len(rows) >= len(grid) - 1
    if is_cut_inside or not (is_even or 2 * asks > len(grid)):
        return 0.2
    return 0.96 if is_tabbed or 2 * asks > len(rows) else 0.45


def _under_one_word(cells: Cells, paste: Paste, is_a_file: bool) -> Cells:
    """The first line is "word", which may be one of the words."""
    first, *rest = (line.text for line in paste.lines)
    if any(re.search(r" [-–] |: |\t|\|", text) for text in rest):
        return replace(cells, how_well=0.4)
    if re.fullmatch(columns.HEADINGS[CLUE], rest[0].lower() if rest else ""):
        # A table whose cells were copied one to a line.
        return replace(cells, how_well=0.3)
    is_alike = all(text.isalpha() and text[0].isupper() == first[0].isupper() for text in rest)
    has_a_relative = any(re.search("^wor|ord$", text.lower()) for text in rest)
    if not (first.isalpha() and is_alike and rest):
        return cells
    if has_a_relative:
        return replace(cells, how_well=0.45)
    return cells if is_a_file else replace(cells, how_well=0.55)


def read(grid: Lines, kind: Kind, picks: Overrides, separator: str = "") -> Cells:
    if len(grid) > MOST_LINES:
        raise BadList(f"A list can have up to {MOST_ROWS:,} rows, and this has more.")
    layout = _layout(grid, kind, picks, separator)
    shown = _columns(grid, layout)
    if fault := _fault_in(layout, kind):
        return Cells([], layout, shown, [], fault, separator)
    # In a text file, cells past the header's end mean that a separator has cut one in two.
    width = None
    if separator and layout.header:
        width = max(width_of([layout.header]), max(layout.roles) + 1)
    entries = entries_of(grid, layout, kind, width)
    return Cells(entries, layout, shown, _notes(grid, layout, kind, width), separator=separator)


def _layout(grid: Lines, kind: Kind, picks: Overrides, separator: str) -> Layout:
    layout = columns.guess(grid, kind)
    if separator == "\t" and len(layout.roles) == width_of(grid) > 1 and not kind.is_one_column:
        # Cells pasted from a spreadsheet are in the order that the form asks for.
        layout = replace(layout, unsure="")
    doubt = layout.unsure or columns.doubt_about_choices(grid, layout, kind)
    layout = replace(layout, unsure=doubt)
    if picks.named:
        layout = columns.as_named(grid, kind, layout, picks.named)
    if picks.roles is not None:
        layout = replace(layout, roles=dict(picks.roles), unsure="")
    if picks.start and picks.start != layout.start:
        above = [line for line in grid if line.number < picks.start]
        layout = replace(layout, start=picks.start, header=above[-1] if above else None)
    return layout


def _fault_in(layout: Layout, kind: Kind) -> str:
    for column in kind.columns:
        places = layout.answer_columns if column.name == "answer" else layout.columns(column.name)
        if column.required and not places:
            return f"No column is taken for the {column.name}. Say which it is."
        if places[1:] and not kind.is_one_column:
            both = listed(map(letter, places))
            return f"Columns {both} are each taken for the {column.name}. Say which it is."
    return ""


def _columns(grid: Lines, layout: Layout) -> list[ColumnRead]:
    body = [line for line in grid if line.number >= layout.start][: 20 * _SAMPLES]
    return [
        ColumnRead(
            at,
            letter(at),
            layout.header.cell(at).text if layout.header else "",
            [text for line in body if (text := line.cell(at).text)][:_SAMPLES],
            layout.roles.get(at, ""),
        )
        for at in range(max([width_of(grid), *(at + 1 for at in layout.roles)]))
    ]


def _notes(grid: Lines, layout: Layout, kind: Kind, width: int | None) -> list[str]:
    def called(at: int) -> str:
        name = layout.header.cell(at).text if layout.header else ""
        return f"{letter(at)} ({quoted(name)})" if name else letter(at)

    places = range(width or width_of(grid))
    filled = [at for at in places if any(line.cell(at).text for line in grid)]
    unused = [at for at in filled if at not in layout.roles]
    notes = []
    if unused or (filled[1:] and not kind.is_one_column and not columns.find_header(grid, kind)):
        roles = sorted(layout.roles.items())
        taken = (f"{called(at)} as {role.partition('-')[0]}" for at, role in roles)
        notes.append(f"Took column {listed(taken)}.")
    return notes + ([f"Columns not used: {listed(map(called, unused))}."] if unused else [])
