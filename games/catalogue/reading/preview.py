"""How a list was read, laid out for someone to check and change."""

import json
from collections import defaultdict
from dataclasses import replace
from typing import Any

from games.catalogue.reading import picks as list_picks
from games.catalogue.reading.form import ReadingForm
from games.lists import languages
from games.lists.cells import Line, letter, width_of
from games.lists.columns import roles_of
from games.lists.decoding import ENCODINGS
from games.lists.delimited import SEPARATORS
from games.lists.kinds import CLUE, Row, choices_of
from games.lists.reading import Reading, preview

_ROWS_SHOWN = 200
_MOST_TO_MEND = 40
"""Each has a field for every cell, and a form may send only so many."""

_SAMPLES = 3


def context_of(form: ReadingForm) -> dict[str, Any]:
    reading, picks = form.reading, form.picks
    if reading is None:
        return {}
    kind, layout = form.list_kind, reading.layout
    columns = _columns(reading)
    guessed = (
        preview(form.source, kind, replace(picks, roles=None)).layout if picks.roles else layout
    )
    words = [row["word"] for row in reading.rows if "word" in row]
    is_guessing = words and not form.cleaned_data.get("language")
    decoded = reading.decoded
    is_offered = decoded and (picks.encoding or not decoded.is_unicode)
    encoding = decoded.encoding if decoded and is_offered else ""
    return {
        "encoding": encoding,
        "reading": reading,
        "picks": picks,
        "stamp": list_picks.stamp(form.source, kind),
        "cut": list_picks.cut_by(replace(picks, tab=reading.tab, encoding=encoding)),
        "guessed": json.dumps([guessed.roles.get(at, "") for at in range(len(columns))]),
        "is_afresh": not form.was_previewed and list_picks.were_made(form.posted),
        "columns": columns,
        "roles": roles_of(kind),
        "encodings": ENCODINGS,
        "separators": SEPARATORS,
        "language": languages.guess(words).name if is_guessing else "",
        "names": _names(form),
        "has_choices": any(map(choices_of, reading.rows)),
        **_rows(form, reading),
    }


def _columns(reading: Reading) -> list[dict[str, Any]]:
    layout = reading.layout
    body = [line for line in reading.grid if line.number >= layout.start]
    return [
        {
            "at": at,
            "letter": letter(at),
            "heading": layout.header.cell(at).text if layout.header else "",
            "samples": [text for line in body[:_ROWS_SHOWN] if (text := line.cell(at).text)][
                :_SAMPLES
            ],
            "role": layout.roles.get(at, ""),
        }
        for at in range(max([width_of(reading.grid), *(at + 1 for at in layout.roles)]))
    ]


def _rows(form: ReadingForm, reading: Reading) -> dict[str, Any]:
    picks, lines = form.picks, {line.number: line for line in reading.grid}
    problems = {problem.number: problem for problem in reversed(reading.problems)}
    asked_for = [number for number in lines if str(number) == form.posted.get("mend")]
    opened = [*asked_for, *sorted(problems.keys() - set(asked_for))[:_MOST_TO_MEND]]
    read: dict[int, list[Row]] = defaultdict(list)
    for number, row in reading.numbered[:_ROWS_SHOWN]:
        read[number].append(row)
    return {
        "to_mend": [
            {
                "number": number,
                "problem": problems[number].words(reading.tab) if number in problems else "",
                "cells": _boxes(
                    lines[number], reading, problems[number].column if number in problems else 0
                ),
            }
            for number in opened
        ],
        "more_to_mend": len(problems.keys() - set(opened)),
        "mended": [
            (number, at, text)
            for number, cells in picks.mends.items()
            for at, text in cells.items()
            if number not in opened
        ],
        "left_out": [lines[number] for number in sorted(picks.left_out & lines.keys())],
        "shown": [
            {"number": number, "cells": _as_read(rows, form), "choices": choices_of(rows[0])}
            for number, rows in read.items()
            if number not in opened
        ],
        "more_rows": max(0, len(reading.numbered) - _ROWS_SHOWN),
    }


def _boxes(line: Line, reading: Reading, wrong: int) -> list[dict[str, Any]]:
    """For the cells that are used, and any that have spilt past the last column."""
    roles = reading.layout.roles
    spilt = range(wrong, len(line.cells)) if wrong > max(roles, default=0) else ()
    return [
        {
            "at": at,
            "letter": letter(at),
            "role": roles.get(at, "").partition("-")[0],
            "text": line.cell(at).text,
        }
        for at in sorted({*roles, *spilt})
    ]


def _as_read(rows: list[Row], form: ReadingForm) -> list[str]:
    """One line of a grid may give several words."""
    return [" · ".join(row.get(name, "") for row in rows) for name in _names(form)]


def _names(form: ReadingForm) -> list[str]:
    has_clues = form.reading and form.reading.layout.columns(CLUE)
    return [*form.list_kind.names, *[CLUE] * bool(has_clues)]
