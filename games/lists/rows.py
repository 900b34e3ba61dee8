"""A grid's lines as a list's entries. Only a cell that is used can be at fault."""

import re
from collections.abc import Iterator
from dataclasses import replace

from games.lists import numbers
from games.lists.cells import Cell, Line, Lines, letter
from games.lists.choices import Asked, Style
from games.lists.columns import CHOICE, WRONG, Layout
from games.lists.dressing import undressed
from games.lists.entries import CLUE_COLUMN, Entry, Out, blank, fault_in_cell
from games.lists.errors import BadList
from games.lists.headwords import row_of
from games.lists.kinds import CHOICES, CLUE, Column, Kind, Row
from games.rules.wording import quoted

_DEFUSED = re.compile(r"^'(?='*[-=+@])")
"""How an export keeps text that looks like a formula as text."""
_TOTALS = ("total", "totals", "grand total", "sum")
_ALL_CHOICES = Column("cell of choices", 1000, required=False)


def entries_of(grid: Lines, layout: Layout, kind: Kind, width: int | None) -> list[Entry]:
    """`width` is how many cells a line may have, where more would mean a stray separator."""
    aside = _asides(grid, layout, kind)
    body = [line for line in grid if line.number not in aside]
    read = list((_words if kind.is_one_column else _questions)(body, layout, kind))
    spilt = {line.number: line for line in body if width and Line(0, line.cells[width:]).texts}
    hidden = {line.number for line in body if line.is_hidden}
    entries = [
        Entry.aside(", ".join(line.texts), kind, line.number, aside[line.number])
        for line in grid
        if line.number in aside
    ]
    for entry in read:
        if entry.line in spilt and width:
            entry = _with_what_spilt(entry, spilt[entry.line], width, layout)
        entries.append(replace(entry, out=Out.HIDDEN) if entry.line in hidden else entry)
    has_lists = any(entry.out == Out.HEADING for entry in read)
    return entries if has_lists else sorted(entries, key=lambda entry: entry.line)


def _asides(grid: Lines, layout: Layout, kind: Kind) -> dict[int, Out]:
    header, first = layout.header, layout.columns(kind.names[0])[0]
    aside, body = {}, []
    for line in grid:
        if header and line.texts == header.texts and (header.texts[1:] or line == header):
            aside[line.number] = Out.HEADER
        elif line.number < layout.start:
            aside[line.number] = Out.NOTE if aside else Out.TITLE
        elif any(line.cell(at).text for at in layout.roles):
            body.append(line)
        elif any(map(str.isalpha, "".join(line.texts))):
            aside[line.number] = Out.NOTE
        else:
            # A template's empty row, with only its number or a time limit.
            aside[line.number] = Out.HEADER
    if header and body and "(required)" in body[0].cell(first).text:
        aside[body[0].number] = Out.NOTE
    while kind.is_one_column and body[2:] and _is_a_footer(body[-1], body[:2]):
        aside[body.pop().number] = Out.NOTE
    last = body[-1].texts if body else [""]
    may_be_a_word = kind.is_one_column and not any(map(str.isdigit, "".join(last)))
    if last[0].lower().rstrip(":") in _TOTALS and not may_be_a_word:
        aside[body[-1].number] = Out.TOTAL
    return aside


def _is_a_footer(line: Line, rows: Lines) -> bool:
    """A sentence by itself, under rows of several cells."""
    is_a_sentence = len(line.texts) == 1 and re.fullmatch(r"(?:\S+ ){4,}.*[.!?]", line.texts[0])
    return bool(is_a_sentence) and all(row.texts[1:] for row in rows)


def _words(body: Lines, layout: Layout, kind: Kind) -> Iterator[Entry]:
    (column,), places, clues = kind.columns, layout.columns(*kind.names), layout.columns(CLUE)
    header = layout.header
    if kind.are_names:
        # A first name and a surname.
        for line in body:
            name = " ".join(line.cell(at).text for at in places)
            yield _checked(row_of(kind, name), line, dict.fromkeys(places[:1], column))
        return
    headings = {at: header.cell(at).text for at in places} if header else {}
    are_lists = len(places) > 1 and not clues and all(headings.get(at) for at in places)
    are_lists = are_lists and not any(re.match("(?i)word", one) for one in headings.values())
    cells = [(line, at) for line in body for at in places]
    cells = sorted(cells, key=lambda one: one[1]) if are_lists else cells
    words = _without_markers([_defused(line.cell(at)) for line, at in cells])
    for (line, at), word in zip(cells, words, strict=True):
        if are_lists and line is body[0]:
            yield Entry.aside(headings[at], kind, line.number, Out.HEADING)
        # A clue is for the word before it, or else for the line's only word.
        beside = [one for one in clues if one == at + 1 or not places[1:]][:1]
        clue = "".join(_defused(line.cell(one)) for one in beside)
        row = {column.name: word, CLUE: clue} if clue else {column.name: word}
        if word or clue:
            used = {at: column} | dict.fromkeys(beside, CLUE_COLUMN)
            yield _checked(row if header else row_of(kind, word, clue), line, used)


def _questions(body: Lines, layout: Layout, kind: Kind) -> Iterator[Entry]:
    question_at, answer_at = layout.columns("question")[0], layout.answer_columns[0]
    used = {at: column for column in kind.columns for at in layout.columns(column.name)[:1]}
    used[answer_at] = kind.columns[1]
    choice_places = layout.columns(CHOICE, WRONG)
    questions = _without_markers([_defused(line.cell(question_at)) for line in body])
    asked = [
        Asked.of(_defused(line.cell(answer_at)), [_defused(line.cell(at)) for at in choice_places])
        for line in body
    ]
    comes_first = all(answer_at < at for at in choice_places)
    style = Style.of(asked, layout.roles[answer_at], bool(layout.columns(WRONG)), comes_first)
    point = numbers.usual_point(line.cell(answer_at) for line in body)
    for line, question, one in zip(body, questions, asked, strict=True):
        row = blank(kind) | {column.name: _defused(line.cell(at)) for at, column in used.items()}
        row["question"] = question
        choices = {CHOICES: "\n".join(filter(None, one.choices))} if any(one.choices) else {}
        entry = _checked(row, line, used | dict.fromkeys(choice_places, _ALL_CHOICES))
        try:
            if entry.fault:
                yield replace(entry, row=row | choices)
            elif kind.columns[1].numeric:
                yield replace(entry, row=numbers.made_plain(row, line.cell(answer_at), point))
            else:
                answer, offered = style.settle(one)
                choices = {CHOICES: "\n".join(offered)} if offered else {}
                yield replace(entry, row=row | {"answer": answer} | choices)
        except BadList as error:
            yield Entry(row | choices, line.number, str(error), column=letter(answer_at))


def _without_markers(texts: list[str]) -> list[str]:
    """Numbers and bullets go only if most of a column has them."""
    lines = [line for line in undressed("\n".join(texts)).lines if line.marker]
    if 2 * len(lines) < sum(map(bool, texts)):
        return texts
    bare = {line.number: line.text for line in lines}
    return [bare.get(number, text) for number, text in enumerate(texts, 1)]


def _defused(cell: Cell) -> str:
    return _DEFUSED.sub("", cell.text)


def _checked(row: Row, line: Line, used: dict[int, Column]) -> Entry:
    for at, column in sorted(used.items()):
        cell = line.cell(at)
        fault = cell.fault and f"the {column.name} {cell.fault}"
        if fault := fault or fault_in_cell(row.get(column.name, cell.text), column):
            return Entry(row, line.number, fault, column=letter(at))
    return Entry(row, line.number)


def _with_what_spilt(entry: Entry, line: Line, width: int, layout: Layout) -> Entry:
    """A last column of clues takes all the rest of its line. Anything else may have shifted."""
    if layout.roles.get(width - 1) == CLUE:
        clue = ", ".join(Line(0, line.cells[width - 1 :]).texts)
        return replace(entry, row=entry.row | {CLUE: clue})
    at = next(at for at in range(width, len(line.cells)) if line.cell(at).text)
    fault = (
        f"{quoted(line.cell(at).text)} is past the last column. "
        "If a cell has the separator in it, put quotation marks around that cell"
    )
    return replace(entry, fault=fault, column=letter(at))
