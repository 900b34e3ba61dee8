"""A list as text that `reading` takes back unchanged, and that a spreadsheet will not run."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from games.lists.kinds import CLUE, Kind, Row, choices_of
from games.lists.numbers import unmistakable


def as_lines(rows: Sequence[Row]) -> str:
    """For people to read and compare. Nothing reads it back."""
    cells = ((text.replace("\n", ", ") for text in row.values() if text) for row in rows)
    return "".join(f"{' · '.join(one)}\n" for one in cells)


def as_csv_file(rows: Sequence[Row], kind: Kind) -> bytes:
    most = max((len(choices_of(row)) for row in rows), default=0)
    # With choices, a plain "answer" of 2 could be the second of them.
    names = ["answer as written" if most and name == "answer" else name for name in kind.names]
    clue = [CLUE] if any(CLUE in row for row in rows) else []
    lines = [[*names, *clue, *(f"choice {number}" for number in range(1, most + 1))]]
    for row in rows:
        cells = [_cell(row.get(column.name, ""), column.numeric) for column in kind.columns]
        cells += [_cell(row.get(name, "")) for name in clue]
        lines.append([*cells, *map(_cell, choices_of(row))])
    return _quoted(lines)


def as_spreadsheet(rows: Iterable[Sequence[object]]) -> bytes:
    return _quoted([_cell(one) if isinstance(one, str) else one for one in row] for row in rows)


def _quoted(rows: Iterable[Sequence[object]]) -> bytes:
    """Every cell is quoted, so that no other separator can split a formula out of one."""
    out = io.StringIO()
    csv.writer(out, quoting=csv.QUOTE_ALL).writerows(rows)
    # Excel needs the byte order mark to see that it is UTF-8.
    return out.getvalue().encode("utf-8-sig")


def _cell(text: str, is_a_number: bool = False) -> str:
    if is_a_number:
        return unmistakable(text)
    return f"'{text}" if re.match(r"'*[-=+@]", text) else text
