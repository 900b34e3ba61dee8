"""A list from a file: a workbook, a document or text in any encoding."""

from dataclasses import replace

from games.lists import (
    columns,
    documents,
    grids,
    workbooks,
)
from games.lists.cells import Lines
from games.lists.decoding import decode
from games.lists.entries import Out
from games.lists.errors import BadList
from games.lists.grids import Overrides
from games.lists.kinds import MOST_CELLS, Kind
from games.lists.reading import Reading, as_overridden, of_cells, of_text, preview, require_small
from games.rules.wording import listed, quoted

_A_CROSSWORD, _SIGNED_WITHIN = (b"ACROSS&DOWN\0", b"ipuz.org"), 400


def read_file(data: bytes, kind: Kind, picks: Overrides | None = None) -> Reading:
    return preview_any(data, kind, picks).certain()


def preview_any(
    source: bytes | str, kind: Kind, picks: Overrides | None = None, most_cells: int = MOST_CELLS
) -> Reading:
    """A file or a paste. Raises BadList only if there is nothing to show."""
    picks = picks or Overrides()
    if isinstance(source, str):
        return preview(source, kind, picks)
    require_small(source)
    if any(mark in source[:_SIGNED_WITHIN] for mark in _A_CROSSWORD):
        raise BadList("That is a whole crossword. Open it from Quick crossword’s Play page.")
    if workbooks.is_workbook(source):
        workbooks.require_small(source, most_cells)
        if workbooks.is_a_document(source):
            reading = of_text(documents.text_of(source), kind, picks, is_a_file=False)
        else:
            reading = _of_a_workbook(workbooks.tabs_of(source), kind, picks)
    else:
        decoded = decode(source, picks.encoding)
        reading = of_text(decoded.text, kind, picks, is_a_file=True)
        said = [] if decoded.is_unicode else [decoded.note]
        reading = replace(reading, guesses=said + reading.guesses, decoded=decoded)
    return as_overridden(reading, picks)


def _of_a_workbook(tabs: dict[str, Lines], kind: Kind, picks: Overrides) -> Reading:
    by_name = {name.casefold(): name for name in tabs}
    if not tabs:
        raise BadList("There is nothing in it.")
    if picks.tab and picks.tab.casefold() not in by_name:
        raise BadList(
            f"There is no tab {quoted(picks.tab)}. Choose {listed(map(quoted, tabs), 'or')}."
        )
    likely = [name for name, grid in tabs.items() if columns.find_header(grid, kind)] or list(tabs)
    tab = by_name.get(picks.tab.casefold()) or likely[0]
    grid = tabs[tab]
    is_typed_in = not picks.are_of_cells and all(len(line.texts) == 1 for line in grid)
    if is_typed_in and not columns.find_header(grid, kind):
        reading = _of_one_column(grid, kind, picks)
    else:
        reading = of_cells(grids.read(grid, kind, picks), kind)
    if likely[1:] and not picks.tab:
        doubt = f"The tabs {listed(map(quoted, likely))} could each be the list."
        reading = replace(reading, doubt=doubt, flag="--tab NAME")
    said = [f"Read the tab {quoted(tab)}."] if len(tabs) > 1 else []
    return replace(reading, guesses=said + reading.guesses, tabs=tuple(tabs), tab=tab)


def _of_one_column(grid: Lines, kind: Kind, picks: Overrides) -> Reading:
    """It is a list that was typed into a spreadsheet, perhaps with a title or with its clues."""
    lines = {line.number: line for line in grid}
    texts = (lines[at].texts[0] if at in lines else "" for at in range(1, max(lines) + 1))
    reading = of_text("\n".join(texts), kind, picks, is_a_file=True)
    entries = []
    for entry in reading.entries:
        line = lines[entry.line]
        broken = next((f"its cell {cell.fault}" for cell in line.cells if cell.fault), "")
        out = Out.HIDDEN if line.is_hidden else entry.out
        entries.append(replace(entry, out=out, fault=broken or entry.fault))
    return replace(reading, entries=entries)
