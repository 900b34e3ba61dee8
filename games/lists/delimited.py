"""Text cut into cells."""

import csv
import io
import json
import re
from collections.abc import Iterator
from itertools import chain

from games.lists.cells import MOST_COLUMNS, Cell, Lines, grid_of
from games.lists.columns import TITLE_ROWS, find_header
from games.lists.errors import BadList
from games.lists.kinds import Kind
from games.lists.text import ENTITY, is_entity

NO_SEPARATOR = "\x1f"
SEPARATORS = {"\t": "Tabs", "|": "Bars", ";": "Semicolons", ",": "Commas", NO_SEPARATOR: "Nothing"}

_SHIELDED = "\x1e"
"""Stands in for an entity's semicolon while the cells are being cut."""

_TOP = 50_000
"""Characters, which hold any titles and the header."""
_DECLARED = re.compile(r'"?sep=(.)"?[^\S\r\n]*(?=[\r\n])', re.IGNORECASE)


def with_a_header(text: str, kind: Kind, separator: str = "") -> tuple[Lines, str] | None:
    """Text as a spreadsheet saved it, with its separator. None unless a row names its columns, or
    the separator is known."""
    # Text that is copied from a chat often comes between lines of backticks.
    text = re.sub(r"(?m)^```\w*[ \r]*$", "", text.lstrip("\ufeff"))
    if (records := _records(text)) is not None:
        return records, NO_SEPARATOR
    if declared := _DECLARED.match(text):
        text, separator = text[declared.end() :], separator or declared[1]
    if separator:
        return cut(text, separator), separator
    top = "\n".join(text[:_TOP].splitlines()[: TITLE_ROWS + 1])
    tops = {one: cut(top, one) for one in SEPARATORS if one in top or one == NO_SEPARATOR}
    headers = {one: found for one, grid in tops.items() if (found := find_header(grid, kind))}
    if not headers:
        return None
    best = max(headers, key=lambda one: (*headers[one].fullness, one == NO_SEPARATOR))
    return cut(text, best), best


def with_no_header(text: str) -> tuple[Lines, str] | None:
    """By the separator that most lines have, if most have one."""
    grids = {one: cut(text, one) for one in SEPARATORS if one in text}
    cut_in = {one: sum(len(line.texts) > 1 for line in grid) for one, grid in grids.items()}
    best = max(cut_in, key=lambda one: cut_in[one], default="")
    return (grids[best], best) if best and 2 * cut_in[best] > len(grids[best]) else None


def cut(text: str, separator: str) -> Lines:
    text = ENTITY.sub(lambda one: one[0][:-1] + _SHIELDED if is_entity(one[0]) else one[0], text)
    return grid_of(_rows(_with_quotations_kept(text, separator), separator))


def _rows(text: str, separator: str) -> Iterator[tuple[int, list[Cell]]]:
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=separator != "\t"
    )
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            yield number, [_cell(cell.replace(_SHIELDED, ";")) for cell in cells]
    except csv.Error as error:
        raise BadList(f"Row {number + 1} opens a quotation mark that is never closed.") from error


def _cell(text: str) -> Cell:
    cell = Cell.of(text)
    if len(re.findall(r"\n.*[,;\t]", text)) > 1:
        return Cell(cell.text, fault="runs on into the next rows. A quotation mark is not closed")
    return cell


def _with_quotations_kept(text: str, separator: str) -> str:
    """Quotes a typed cell that only starts with a quotation, as a spreadsheet would have."""
    ends = rf"{re.escape(separator)}\r\n"
    whole, opening = rf'"(?:[^"]|"")*+" *(?![^{ends}])', rf'("[^"\r\n]*"[^{ends}]+)'
    return re.sub(
        rf"(?<![^{ends}]) *+(?:{whole}|{opening})",
        lambda found: '"{}"'.format(found[1].replace('"', '""')) if found[1] else found[0],
        text,
    )


def _records(text: str) -> Lines | None:
    """A JSON list of objects, as the Open Trivia Database gives. None for any other text."""
    try:
        loaded = json.loads(text)
    except (ValueError, RecursionError):
        return None
    records = loaded.get("results") if isinstance(loaded, dict) else loaded
    if not isinstance(records, list) or not all(isinstance(one, dict) for one in records):
        return None
    names = list(dict.fromkeys(chain.from_iterable(records)))[:MOST_COLUMNS]
    rows = [names, *([record.get(name, "") for name in names] for record in records)]
    return grid_of(
        (number, [Cell.of(str(one)) for one in row]) for number, row in enumerate(rows, 1)
    )
