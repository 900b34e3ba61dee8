"""The table as a page shows it."""

import math
from typing import Any

from games.catalogue.editor.editing import Editor, digest_of_choices
from games.lists import languages
from games.lists.columns import roles_of
from games.lists.decoded import ENCODINGS
from games.lists.delimited import SEPARATORS
from games.lists.entries import MOST_CHOICES, Out, fault_in, right_choices
from games.lists.kinds import CHOICES, CLUE, PICTURE, Row, choices_of
from games.lists.question_kinds import Asks, kind_of
from games.lists.table import Placed
from games.rules.wording import sentence

_KINDS = {"words": "Words", "trivia": "Quiz questions", "estimates": "Numbers to guess"}
_WORDS_A_PAGE, _QUESTIONS_A_PAGE = 100, 40
"""A form may send a thousand fields, and a question can have twenty."""
_LABELS = {"category": "Round"}


def context_of(editor: Editor) -> dict[str, Any]:
    kind, rows = editor.kind, editor.rows
    names = [*kind.names, CLUE] if kind.has_clues else kind.names
    numbers = {
        one.key: number
        for number, one in enumerate((one for one in editor.judged if not one.entry.out), 1)
    }
    wanted = editor.find.casefold()
    found = [one for one in editor.judged if wanted in " ".join(one.entry.row.values()).casefold()]
    a_page = _WORDS_A_PAGE if kind.has_clues else _QUESTIONS_A_PAGE
    pages = max(1, math.ceil(len(found) / a_page))
    focused = next((at for at, one in enumerate(found) if one.key == editor.focus), None)
    page = min(pages, max(1, editor.page)) if focused is None else focused // a_page + 1
    shown = found[(page - 1) * a_page : page * a_page]
    language = languages.guess(row["word"] for row in rows) if kind.has_clues else None
    placed = editor.table.placed
    return {
        "editor": editor,
        "how": editor.box.how,
        "kinds": _KINDS,
        "labels": [_LABELS.get(name, name.capitalize()) for name in names],
        "rows": rows,
        "shown": [_row(editor, one, names, numbers.get(one.key)) for one in shown],
        "left_out": sum(bool(one.entry.out and one.entry.text) for one in editor.judged),
        "page": page,
        "pages": pages,
        "is_long": len(editor.judged) > a_page,
        "has_clues": any(row.get(CLUE) for row in rows),
        "has_both": not editor.is_new and len({bool(one.entry.line) for one in placed}) == 2,
        "language": language.name
        if language and not (language.as_typed or language.code in ("en", "other"))
        else "",
        "roles": roles_of(kind),
        "encodings": ENCODINGS,
        "separators": SEPARATORS,
    }


def _row(editor: Editor, placed: Placed, names: list[str], number: int | None) -> dict[str, Any]:
    key, entry, _ = placed
    row, kind = entry.row, editor.kind
    is_blank = not any(row.values())
    has_choices = kind.has_choices and (CHOICES in row or key == editor.wants_choices)
    is_in_doubt = entry.column and entry.fault and kind.has_choices and not fault_in(row, kind)
    choices = _choices(placed) if has_choices else []
    return {
        "key": key,
        "number": number,
        "cells": [
            (name, _LABELS.get(name, name.capitalize()), row.get(name, ""))
            for name in names
            if not (has_choices and name == "answer")
        ],
        "choices": choices,
        "was": digest_of_choices(choices),
        "may_have_choices": kind.has_choices and not has_choices,
        "text": " · ".join(filter(None, (row.get(name, "") for name in names))),
        "note": _note(row) if kind.has_choices else "",
        "out": "" if is_blank or entry.out == Out.REPEAT else entry.out,
        "is_a_repeat": entry.out == Out.REPEAT,
        "fault": sentence(entry.fault) if entry.fault and not entry.out else "",
        "is_in_doubt": is_in_doubt,
    }


def _note(row: Row) -> str:
    asks = kind_of(row)
    notes = [] if asks in (Asks.TYPED, Asks.CHOICES) else [f"{asks}."]
    return " ".join([*notes, *(["It has a picture."] if row.get(PICTURE) else [])])


def _choices(placed: Placed) -> list[tuple[str, bool]]:
    """With an empty one to add another in. A question that has none yet begins from its answer."""
    row = placed.entry.row
    right = right_choices(row)
    choices = [(one, one in right) for one in choices_of(row)] or [
        (row["answer"], True),
        ("", False),
    ]
    return choices if len(choices) >= MOST_CHOICES else [*choices, ("", False)]
