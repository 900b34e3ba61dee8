"""The one reader of lists, for a file, a paste or a few typed words.

`preview` guesses, and says what it guessed. The others refuse a list that has a fault.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from games.lists import columns, delimited, workbooks
from games.lists.cells import MOST_LINES, Cell, Line, Lines, letter, width_of
from games.lists.columns import Layout
from games.lists.decoding import Decoded, decode
from games.lists.errors import BadList
from games.lists.kinds import KINDS, MOST_BYTES, MOST_ROWS, NAMES, Kind, Row
from games.lists.rows import Numbered, Problem, Rows, rows_of
from games.rules.wording import counted, listed, quoted

_TOTALS = ("total", "totals", "grand total", "sum")
_MOST_NAMED = 10


@dataclass(frozen=True)
class Picks:
    """What a host has said, in place of the guesses."""

    encoding: str = ""
    separator: str = ""
    tab: str = ""
    start: int = 0
    roles: Mapping[int, str] | None = None

    named: tuple[str, ...] = ()
    """Columns as a command names them. See `columns.as_named`."""

    mends: Mapping[int, Mapping[int, str]] = field(default_factory=dict)
    """New text for cells, by row number and column."""

    left_out: frozenset[int] = frozenset()
    skip_wrong: bool = False


@dataclass(frozen=True)
class Reading:
    grid: Lines
    """With any mends."""

    layout: Layout
    numbered: list[Numbered]
    problems: list[Problem]

    notes: list[str]
    """What was guessed or left out."""

    fault: str = ""
    """Why no row could be read."""

    tabs: tuple[str, ...] = ()
    likely_tabs: tuple[str, ...] = ()
    tab: str = ""
    separator: str = ""
    decoded: Decoded | None = None

    @property
    def rows(self) -> list[Row]:
        return [one.row for one in self.numbered]

    @property
    def faults(self) -> list[str]:
        return [self.fault] if self.fault else [one.words(self.tab) for one in self.problems]

    def sound(self) -> "Reading":
        if self.faults:
            others = len(self.faults) - 1
            more = f" {counted(others, 'other row is', 'other rows are')} wrong too." * bool(others)
            raise BadList(self.faults[0] + more)
        return self

    def certain(self) -> "Reading":
        if self.layout.unsure:
            raise Unsure(self.layout.unsure, is_about_tabs=len(self.likely_tabs) > 1)
        return self.sound()


class Unsure(BadList):
    """It could be read in more than one way, and nobody has said which."""

    def __init__(self, words: str, is_about_tabs: bool) -> None:
        super().__init__(words)
        self.is_about_tabs = is_about_tabs


def read_file(data: bytes, kind: Kind, picks: Picks | None = None) -> Reading:
    return preview(data, kind, picks).certain()


def read_text(text: str, kind: Kind) -> Reading:
    return preview(text, kind).certain()


def typed_words(text: str) -> Reading:
    """For a box with no preview of its own. Show the notes."""
    return preview(text, KINDS["words"]).sound()


def typed_names(text: str) -> list[str]:
    has_any = any(char.isprintable() and char not in " ,;|" for char in text)
    return [row["name"] for row in preview(text, NAMES).sound().rows] if has_any else []


def preview(source: bytes | str, kind: Kind, picks: Picks | None = None) -> Reading:
    """Raises BadList only if there are no cells to show."""
    picks = picks or Picks()
    if len(source) > MOST_BYTES:
        raise BadList(f"A list can be up to {MOST_BYTES // 2**20} MB, and this is larger.")
    if isinstance(source, bytes) and workbooks.is_workbook(source):
        return _of_a_workbook(workbooks.tabs_of(source), kind, picks)
    decoded = decode(source, picks.encoding) if isinstance(source, bytes) else None
    text = decoded.text if decoded else str(source)
    grid, separator = delimited.text_grid(text, kind, picks.separator)
    reading = _read(grid, kind, picks, separator)
    notes = [decoded.note] if decoded and not decoded.is_unicode else []
    return replace(reading, notes=notes + reading.notes, separator=separator, decoded=decoded)


def _of_a_workbook(tabs: dict[str, Lines], kind: Kind, picks: Picks) -> Reading:
    by_name = {name.casefold(): name for name in tabs}
    if picks.tab and picks.tab.casefold() not in by_name:
        raise BadList(
            f"There is no tab {quoted(picks.tab)}. Choose {listed(map(quoted, tabs), 'or')}."
        )
    likely = [name for name, grid in tabs.items() if columns.find_header(grid, kind)] or list(tabs)
    tab = by_name.get(picks.tab.casefold()) or next(iter(likely), "")
    reading = _read(tabs.get(tab, []), kind, picks, "")
    if likely[1:] and not picks.tab:
        unsure = f"The tabs {listed(map(quoted, likely))} could each be the list."
        layout = replace(reading.layout, unsure=unsure)
        reading = replace(reading, layout=layout, likely_tabs=tuple(likely))
    notes = [f"Read the tab {quoted(tab)}."] if len(tabs) > 1 else []
    return replace(reading, notes=notes + reading.notes, tabs=tuple(tabs), tab=tab)


def _read(grid: Lines, kind: Kind, picks: Picks, separator: str) -> Reading:
    if not grid:
        raise BadList("There is nothing in it.")
    if len(grid) > MOST_LINES:
        raise BadList(f"A list can have up to {MOST_ROWS:,} rows, and this has more.")
    layout = _layout(grid, kind, picks, separator)
    grid = [_mended(line, picks.mends.get(line.number, {})) for line in grid]
    if fault := _fault_in(layout, kind):
        return Reading(grid, layout, [], [], [], fault)

    body, notes = _body(grid, layout, kind)
    # In a text file, cells past the header's end mean that a separator has cut one in two.
    width = (
        max(width_of([layout.header]), max(layout.roles) + 1)
        if separator and layout.header
        else None
    )
    rows = rows_of(body, layout, kind, width, picks.left_out)
    notes = [*_notes(grid, layout, kind), *notes]
    if rows.repeats:
        notes.append(f"Left out as repeats: {_row_numbers(rows.repeats)}.")
    if rows.problems and picks.skip_wrong:
        notes.append(f"Left out as wrong: {_row_numbers([one.number for one in rows.problems])}.")
        rows = Rows(rows.good)
    fault = "" if rows.good or rows.problems else "There are no rows in the list."
    if len(rows.good) > MOST_ROWS:
        fault = f"A list can have up to {MOST_ROWS:,} rows. This has {len(rows.good):,}."
    return Reading(grid, layout, rows.good, rows.problems, notes, fault)


def _layout(grid: Lines, kind: Kind, picks: Picks, separator: str) -> Layout:
    layout = columns.guess(grid, kind)
    if separator == "\t" and len(layout.roles) == width_of(grid) > 1 and not kind.is_one_column:
        # Cells pasted from a spreadsheet are in the order that the form asks for.
        layout = replace(layout, unsure="")
    layout = replace(
        layout, unsure=layout.unsure or columns.doubt_about_choices(grid, layout, kind)
    )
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


def _mended(line: Line, mends: Mapping[int, str]) -> Line:
    places = range(max([len(line.cells), *(at + 1 for at in mends)]))
    return Line(
        line.number, tuple(Cell.of(mends[at]) if at in mends else line.cell(at) for at in places)
    )


def _body(grid: Lines, layout: Layout, kind: Kind) -> tuple[Lines, list[str]]:
    """Without rows that repeat the header, explain the template, or give a total."""
    header, first = layout.header, layout.columns(kind.names[0])[0]
    body = [
        line
        for line in grid
        if line.number >= layout.start
        and any(line.cell(at).text for at in layout.roles)
        and not (header and header.texts[1:] and line.texts == header.texts)
    ]
    notes = []
    if header and body and "(required)" in body[0].cell(first).text:
        notes.append(f"Left out row {body.pop(0).number}, which explains the template.")
    last = body[-1].texts if body else [""]
    may_be_a_word = kind.is_one_column and not any(map(str.isdigit, "".join(last)))
    if last[0].lower().rstrip(":") in _TOTALS and not may_be_a_word:
        notes.append(f"Left out row {body.pop().number}, which is a total.")
    return body, notes


def _notes(grid: Lines, layout: Layout, kind: Kind) -> list[str]:
    notes = []
    if titles := [line for line in grid if line.number < layout.start and line != layout.header]:
        more = f", and {counted(len(titles) - 1, 'more row')}" if titles[1:] else ""
        notes.append(f"Left out the title {quoted(titles[0].texts[0])}{more}.")

    def called(at: int) -> str:
        name = layout.header.cell(at).text if layout.header else ""
        return f"{letter(at)} ({quoted(name)})" if name else letter(at)

    filled = [at for at in range(width_of(grid)) if any(line.cell(at).text for line in grid)]
    unused = [at for at in filled if at not in layout.roles]
    if unused or (filled[1:] and not kind.is_one_column and not columns.find_header(grid, kind)):
        taken = (
            f"{called(at)} as {layout.roles[at].partition('-')[0]}" for at in sorted(layout.roles)
        )
        notes.append(f"Took column {listed(taken)}.")
    return notes + ([f"Columns not used: {listed(map(called, unused))}."] if unused else [])


def _row_numbers(numbers: list[int]) -> str:
    more = [f"{len(numbers) - _MOST_NAMED} more"] if len(numbers) > _MOST_NAMED else []
    return f"{'rows' if numbers[1:] else 'row'} {listed([*numbers[:_MOST_NAMED], *more])}"
