"""Text cut into cells. A comma is a separator only where the lines as a whole say so."""

import csv
import io
import json
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from games.lists.cells import MOST_COLUMNS, Cell, Lines, grid_of
from games.lists.columns import find_header
from games.lists.errors import BadList
from games.lists.kinds import Kind
from games.lists.text import ENTITY, NUMBER, is_entity, visible

NO_SEPARATOR = "\x1f"
SEPARATORS = {"\t": "Tabs", "|": "Bars", ";": "Semicolons", ",": "Commas", NO_SEPARATOR: "Nothing"}

_SHIELDED = "\x1e"
"""Stands in for an entity's semicolon while the cells are being cut."""

_DECLARED = re.compile(r'"?sep=(.)"?[^\S\r\n]*(?=[\r\n])', re.IGNORECASE)
_AFTER_A_QUESTION = re.compile(r"(?m)^(.+\?)(?:[ :=]|[–-](?![0-9.£$€]))+(?=\S)")
_A_WORD = r"(?:[^\w\s]+ ?|\(?[0-9]{1,3}[.)]? ?)?[^\W\d_](?:[^\W\d_]|['’.-])*"
_A_TERM = rf"({_A_WORD}(?: [^\W\d_][^\s:=,]*){{0,2}})"
_BEFORE_A_CLUE = re.compile(rf"{_A_TERM}(?: -+ | ?[–—=] ?|: |- )(\S.*)")
_CLUE_IN_BRACKETS = re.compile(rf"{_A_TERM} \((\S+ [^()]+)\)")
_COMMA_AND_A_CLUE = re.compile(rf"({_A_WORD}), ([^\s,]+ [^\s,]+ .+)")
_WIDE_GAP = re.compile(r"(?<=\w) {2,}(?=\w)")


def text_grid(text: str, kind: Kind, separator: str = "") -> tuple[Lines, str]:
    """With the separator that was used."""
    # Text that is copied from a chat often comes between lines of backticks.
    text = re.sub(r"(?m)^```\w*[ \r]*$", "", text.lstrip("\ufeff"))
    if (records := _records(text)) is not None:
        return records, NO_SEPARATOR
    text = ENTITY.sub(lambda one: one[0][:-1] + _SHIELDED if is_entity(one[0]) else one[0], text)
    if declared := _DECLARED.match(text):
        text, separator = text[declared.end() :], separator or declared[1]
    if separator:
        return _cut(text, separator), separator
    grids = {one: _cut(text, one) for one in SEPARATORS if one in text or one == NO_SEPARATOR}
    headers = {one: found for one, grid in grids.items() if (found := find_header(grid, kind))}
    if headers:
        best = max(headers, key=lambda one: (*headers[one].fullness, one == NO_SEPARATOR))
        return grids[best], best
    return (_words if kind.is_one_column else _questions)(text, grids, kind)


def _questions(text: str, grids: dict[str, Lines], kind: Kind) -> tuple[Lines, str]:
    """The separator that most lines have, or else the question mark."""
    grids = {**grids, NO_SEPARATOR: _cut(_AFTER_A_QUESTION.sub(r"\1\t", text), "\t")}
    best = max(grids, key=lambda one: sum(len(line.texts) > 1 for line in grids[one]))
    return grids[best], best


def _words(text: str, grids: dict[str, Lines], kind: Kind) -> tuple[Lines, str]:
    lines = [line for line in map(visible, text.splitlines()) if line]
    if kind.has_clues and (clued := _cut_before_clues(text, lines)):
        return clued, NO_SEPARATOR
    if len(lines) == 1:
        return _one_a_row(_along_a_line(text.strip(), kind)), NO_SEPARATOR
    several = [line for line in lines if NUMBER.match(line) and NUMBER.findall(line)[1:]]
    # A list that a page set in columns, or names as they are said: "Ann, Bob, Cy".
    if 2 * len(several) >= len(lines) or (
        kind.are_names and any(line.count(",") > 1 for line in lines)
    ):
        along = (_along_a_line(line, replace(kind, are_names=True)) for line in lines)
        return _one_a_row([cell for cells in along for cell in cells]), NO_SEPARATOR
    spaced = sum(bool(_WIDE_GAP.search(line)) for line in text.splitlines())
    if list(grids) == [NO_SEPARATOR] and 2 * spaced > len(lines):
        return _cut(_WIDE_GAP.sub("\t", text), "\t"), NO_SEPARATOR
    for separator, grid in grids.items():
        is_ordinary = separator in ",;" and (kind.are_names or not _parts_words(lines, separator))
        if separator != NO_SEPARATOR and not is_ordinary:
            if any(len(line.cells) > MOST_COLUMNS for line in grid):
                return _one_a_row([cell for line in grid for cell in line.cells]), separator
            return grid, separator
    return grids[NO_SEPARATOR], NO_SEPARATOR


def _cut_before_clues(text: str, lines: list[str]) -> Lines | None:
    """As in "otter - a river animal", where it is not a spreadsheet's row or a row of words."""
    if "\t" in text or "|" in text or not lines[1:]:
        return None
    for like, share in ((_BEFORE_A_CLUE, 0.5), (_CLUE_IN_BRACKETS, 0.5), (_COMMA_AND_A_CLUE, 0.75)):
        found = [like.fullmatch(line) for line in lines]
        clues = [one[2] for one in found if one]
        are_lists = sum(bool(re.fullmatch(r"(?:\S+[,;] ){2,}(?:and )?\S+", one)) for one in clues)
        rest_are_words = all(
            one or len(line.split()) <= 3 for one, line in zip(found, lines, strict=True)
        )
        # The first line alone may be a title, such as "Spellings: week four".
        are_a_few = like is _BEFORE_A_CLUE and rest_are_words and any(found[1:])
        if (len(clues) >= max(2, share * len(lines)) or are_a_few) and 2 * are_lists < len(clues):
            cut = (
                [one[1], one[2]] if (one := like.fullmatch(visible(line))) else [line]
                for line in text.splitlines()
            )
            cells = ([Cell.of(part.replace(_SHIELDED, ";")) for part in parts] for parts in cut)
            return grid_of(enumerate(cells, 1))
    return None


def _parts_words(lines: list[str], separator: str) -> bool:
    """Whether it stands between entries, and not inside them as in "Sorry, I was muted"."""
    between = re.compile(rf"{separator}(?!(?<=[0-9].)[0-9]{{3}}\b)")
    cut = [between.split(re.sub('"[^"]*"', "quoted", line)) for line in lines]
    several = [parts for parts in cut if parts[1:]]
    words = [part.split() for part in chain.from_iterable(cut) if part.strip()]
    if 2 * len(several) < len(lines):
        return any(one[2:] for one in several) and all(len(one) == 1 for one in words)
    parts = [part for one in several for part in one]
    as_a_spreadsheet_saves = not any(part.startswith(" ") for part in parts)
    are_single_words = 4 * sum(len(one) == 1 for one in words) >= 3 * len(words)
    return as_a_spreadsheet_saves or are_single_words or len(parts) >= 3 * len(several)


def _along_a_line(line: str, kind: Kind) -> list[Cell]:
    title, colon, rest = line.partition(": ")
    line = rest if colon and re.search("[,;]", rest) and not re.search("[,;]", title) else line
    if len(NUMBER.findall(line)) > 1 and NUMBER.match(line):
        parts = NUMBER.split(line)
    elif "•" in line:
        parts = line.split("•")
    elif separators := [one for one in "\t|;\uff0c\u3001," if one in line]:
        alike = re.sub(f"[{''.join(separators)}]", separators[0], line) if '"' not in line else line
        grid = _cut(alike, separators[0])
        parts = [cell.text for one in grid for cell in one.cells]
        parts[-1:] = [re.sub("^(?:and|&) ", "", last) for last in parts[-1:]]
    elif kind.are_names or line[0] == line[-1] == '"':
        parts = [line.strip('"')]
    else:
        parts = NUMBER.sub("", line).split()
    return [Cell.of(part.replace(_SHIELDED, ";")) for part in parts]


def _one_a_row(cells: list[Cell]) -> Lines:
    return grid_of(enumerate(((cell,) for cell in cells if cell.text), 1))


def _cut(text: str, separator: str) -> Lines:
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
