"""Lines of cells as a list's rows. Only a cell that is used can be at fault."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from games.lists import numbers
from games.lists.cells import Cell, Line, Lines, letter
from games.lists.choices import Asked, Style
from games.lists.columns import CHOICE, WRONG, Layout
from games.lists.errors import BadList
from games.lists.kinds import CHOICES, CLUE, Column, Kind, Row
from games.lists.text import without_markers
from games.lists.units import same_unit
from games.rules.wording import quoted

_DEFUSED = re.compile(r"^'(?='*[-=+@])")
"""How an export keeps text that looks like a formula as text."""

_CHOICE = Column("choice", 120, required=False)
_CLUE = Column(CLUE, 200, required=False)
_ALL_CHOICES = Column("cell of choices", 1000, required=False)


class Numbered(NamedTuple):
    number: int
    row: Row


class Problem(Exception):
    def __init__(self, number: int, column: int, reason: str) -> None:
        self.number, self.column, self.reason = number, column, reason

    def words(self, tab: str = "") -> str:
        where = f"Tab {quoted(tab)}, row" if tab else "Row"
        return f"{where} {self.number}, column {letter(self.column)}: {self.reason}."


@dataclass
class Rows:
    good: list[Numbered] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    repeats: list[int] = field(default_factory=list)


def rows_of(
    body: Lines, layout: Layout, kind: Kind, width: int | None, left_out: Collection[int]
) -> Rows:
    """`width` is how many cells a line may have, where more would mean a stray separator.

    Rows that are left out still count in every guess, so that leaving one out changes no other.
    """
    rows = Rows()
    first: dict[tuple[str, str], Numbered] = {}
    for found in (_words if kind.is_one_column else _questions)(body, layout, kind, width):
        if found.number in left_out:
            continue
        if isinstance(found, Problem):
            rows.problems.append(found)
            continue
        number, row = found
        earlier = first.setdefault((row[kind.names[0]].casefold(), row.get(CHOICES, "")), found)
        if earlier is found or kind.are_names:
            rows.good.append(found)
        elif earlier.row.get("answer", "").casefold() == row.get("answer", "").casefold():
            rows.repeats.append(number)
        else:
            clash = f"it asks the same as row {earlier.number}, with another answer"
            rows.problems.append(Problem(number, layout.columns("question")[0], clash))
    return rows


def _words(
    body: Lines, layout: Layout, kind: Kind, width: int | None
) -> Iterator[Numbered | Problem]:
    (column,), places = kind.columns, layout.columns(*kind.names)
    cells = [(line, at, line.cell(at).text) for line in body for at in places]
    clues = layout.columns(CLUE)
    if kind.are_names:
        # A first name and a surname.
        cells = [(line, places[0], " ".join(line.cell(at).text for at in places)) for line in body]
    words = without_markers([text.strip() for _, _, text in cells], kind.are_names)
    for (line, at, _), word in zip(cells, words, strict=True):
        # What ends an item in a sentence, unless it may be part of "U.S.A." or of a phrase.
        word = word if layout.header else re.sub(r"[,;]$|^([^\s.]{3,})\.$", r"\1", word)
        try:
            _require_no_more(line, width)
            # A clue is for the word before it, or else for the line's only word.
            beside = [one for one in clues if one == at + 1 or not places[1:]]
            clue = _checked(line, beside[0], _CLUE) if beside else ""
            if word or clue:
                row = {column.name: _checked(line, at, column, word)}
                yield Numbered(line.number, {**row, CLUE: clue} if clue else row)
        except Problem as problem:
            yield problem


def _questions(
    body: Lines, layout: Layout, kind: Kind, width: int | None
) -> Iterator[Numbered | Problem]:
    places = {name: next(iter(layout.columns(name)), None) for name in kind.names}
    question_at, answer_at = layout.columns("question")[0], layout.answer_columns[0]
    places["answer"] = answer_at
    choice_places = layout.columns(CHOICE, WRONG)
    questions = without_markers([line.cell(question_at).text for line in body])
    asked = [
        Asked.of(_defused(line.cell(answer_at)), [_defused(line.cell(at)) for at in choice_places])
        for line in body
    ]
    comes_first = all(answer_at < at for at in choice_places)
    style = Style.of(asked, layout.roles[answer_at], bool(layout.columns(WRONG)), comes_first)
    point = numbers.usual_point(line.cell(answer_at) for line in body)

    def row_of(line: Line, question: str, one: Asked) -> Row:
        _require_no_more(line, width)
        row = {
            column.name: "" if at is None else _checked(line, at, column)
            for column, at in zip(kind.columns, places.values(), strict=True)
        }
        row["question"] = _checked(line, question_at, kind.columns[0], question)
        for at in choice_places:
            _checked(line, at, _CHOICE if choice_places[1:] else _ALL_CHOICES)
        if kind.columns[1].numeric:
            return _with_a_plain_number(row, line.cell(answer_at), point)
        answer, choices = style.settle(one)
        if any(len(choice) > _CHOICE.longest for choice in (*choices, answer)):
            raise BadList(f"a choice or the answer has more than {_CHOICE.longest} characters")
        return {**row, "answer": answer, **({CHOICES: "\n".join(choices)} if choices else {})}

    for line, question, one in zip(body, questions, asked, strict=True):
        try:
            yield Numbered(line.number, row_of(line, question, one))
        except BadList as error:
            yield Problem(line.number, answer_at, str(error))
        except Problem as problem:
            yield problem


def _with_a_plain_number(row: Row, cell: Cell, point: str | None) -> Row:
    number, unit = numbers.read_amount(cell, point)
    if unit and row["unit"] and not same_unit(unit, row["unit"]):
        raise BadList(f"the answer is in {quoted(unit)}, but the unit is {quoted(row['unit'])}")
    return {**row, "answer": number, "unit": row["unit"] or unit}


def _defused(cell: Cell) -> str:
    return _DEFUSED.sub("", cell.text)


def _require_no_more(line: Line, width: int | None) -> None:
    for at in range(len(line.cells) if width is None else width, len(line.cells)):
        if text := line.cell(at).text:
            reason = (
                f"{quoted(text)} is past the last column. "
                "If a cell has the separator in it, put quotation marks around that cell"
            )
            raise Problem(line.number, at, reason)


def _checked(line: Line, at: int, column: Column, tidied: str | None = None) -> str:
    cell, said = line.cell(at), f"the {column.name}"
    text = _DEFUSED.sub("", cell.text if tidied is None else tidied)
    if cell.fault:
        reason = f"{said} {cell.fault}"
    elif column.required and not text:
        reason = f"there is no {column.name}"
    elif len(text) > column.longest:
        reason = (
            f"{said} {quoted(text)} has {len(text)} characters, and the limit is {column.longest}"
        )
    elif any(unicodedata.category(char) in ("Cc", "Cs") or char == "\ufffd" for char in text):
        reason = f"{said} {quoted(text)} has a damaged character"
    else:
        return text
    raise Problem(line.number, at, reason)
