"""A list as it was read: every line is a row, a row with a fault, or left out for a reason."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from games.lists.kinds import CHOICES, CLUE, PICTURE, Column, Kind, Row, choices_of
from games.rules.wording import listed, quoted

MOST_CHOICES = 8
EITHER = " / "
"""Stands between answers that are all right."""
CHOICE_COLUMN = Column("choice", 120, required=False)
CLUE_COLUMN = Column(CLUE, 200, required=False)
_MOST_NAMED = 10


class Out(StrEnum):
    """Why a line is not in the list."""

    TITLE = "the title"
    HEADING = "a heading"
    HEADER = "the names of the columns"
    KEY = "the heading of the answers"
    NOTE = "a note"
    TOTAL = "a total"
    HIDDEN = "hidden in the workbook"
    REPEAT = "a repeat"
    WRONG = "wrong"
    REMOVED = "removed"
    THEIRS = "someone else’s version"


@dataclass(frozen=True)
class Entry:
    row: Row
    line: int = 0
    """Its line of the text, or its row of the spreadsheet."""
    fault: str = ""
    """The end of a sentence, on why it cannot be saved as it is."""
    out: str = ""
    column: str = ""
    """The letter of the cell that is at fault."""

    @classmethod
    def aside(cls, text: str, kind: Kind, line: int, why: str) -> "Entry":
        """Were it brought back, it would be a word or a question."""
        return cls(blank(kind) | {kind.names[0]: " ".join(text.split())}, line, out=why)

    @property
    def text(self) -> str:
        return next(iter(self.row.values()))


def blank(kind: Kind) -> Row:
    return dict.fromkeys(kind.names, "")


def fault_in_cell(text: str, column: Column) -> str:
    said = f"the {column.name} {quoted(text)}"
    if column.required and not text:
        return f"there is no {column.name}"
    if len(text) > column.longest:
        return f"{said} has {len(text)} characters, and the limit is {column.longest}"
    if any(unicodedata.category(char) in ("Cc", "Cs") or char == "\ufffd" for char in text):
        return f"{said} has a damaged character"
    return ""


def fault_in(row: Row, kind: Kind) -> str:
    choices = choices_of(row)
    if choices and not right_choices(row):
        answer = row["answer"]
        return f"the answer {quoted(answer)} is none of the choices" if answer else _NONE_RIGHT
    if len(choices) > MOST_CHOICES:
        return f"there are {len(choices)} choices, and the limit is {MOST_CHOICES}"
    cells = [(row.get(column.name, ""), column) for column in (*kind.columns, CLUE_COLUMN)]
    cells += [(choice, CHOICE_COLUMN) for choice in choices]
    return next(filter(None, (fault_in_cell(*cell) for cell in cells)), "")


_NONE_RIGHT = "no choice is marked as right"


def right_choices(row: Row) -> list[str]:
    choices, answer = choices_of(row), row.get("answer", "")
    if answer in choices:
        return [answer]
    return [one for one in choices if f"{EITHER}{one}{EITHER}" in f"{EITHER}{answer}{EITHER}"]


def without_repeats(
    entries: Sequence[Entry], kind: Kind, as_saved: Collection[int] = ()
) -> list[Entry]:
    """A question that is asked twice, with two answers, is a fault. People's names may repeat.

    `as_saved` has the places of rows that were saved already, which stay as they are.
    """
    first: dict[tuple[str, str], Entry] = {}
    judged = list(entries)
    for at in sorted(range(len(entries)), key=lambda at: at not in as_saved):
        entry = entries[at]
        if entry.out or entry.fault or kind.are_names:
            continue
        row = entry.row
        asked = row[kind.names[0]].casefold(), row.get(CHOICES, "") + row.get(PICTURE, "")
        earlier = first.setdefault(asked, entry)
        if earlier is entry or at in as_saved:
            continue
        if earlier.row.get("answer", "").casefold() == row.get("answer", "").casefold():
            judged[at] = replace(entry, out=Out.REPEAT)
        else:
            clash = f"it is asked twice, and the other answer is {quoted(earlier.row['answer'])}"
            judged[at] = replace(entry, fault=clash)
    return judged


def sections(entries: Sequence[Entry], kind: Kind) -> list[tuple[str, list[Row]]]:
    """The rows under each heading, if there are several such. A word may be in more than one."""
    parts: list[tuple[str, list[Entry]]] = [("", [])]
    for entry in entries:
        if entry.out in (Out.TITLE, Out.HEADING):
            parts.append((title_in(entry.text), []))
        elif entry.out in ("", Out.REPEAT):
            parts[-1][1].append(replace(entry, out=""))
    found = [
        (heading, [one.row for one in without_repeats(under, kind) if not one.out])
        for heading, under in parts
        if under
    ]
    return found if found[1:] else []


def title_in(text: str) -> str:
    return re.sub(r"^[#\s]+|[:\s]+$", "", text)


def notes_on(entries: Sequence[Entry]) -> list[str]:
    """A sentence for each reason that something was left out."""
    notes = []
    for why in dict.fromkeys(entry.out for entry in entries if entry.out):
        alike = [entry for entry in entries if entry.out == why]
        named = [quoted(entry.text) for entry in alike[:_MOST_NAMED]]
        more = [f"{len(alike) - _MOST_NAMED} more"] if len(alike) > _MOST_NAMED else []
        if why == Out.TITLE:
            notes.append(f"Left out the title {listed(named)}.")
        elif why not in (Out.REMOVED, Out.THEIRS):
            notes.append(f"Left out as {why}: {listed([*named, *more])}.")
    return notes
