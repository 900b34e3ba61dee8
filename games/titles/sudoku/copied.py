"""A sudoku as people copy one: on one line or nine, in a link, ruled, or under remarks."""

import re
import unicodedata

from games.puzzles.puzzle import BadPuzzle
from games.rules.wording import quoted

SIDES = {16: 4, 36: 6, 81: 9}

_LONGEST = 4000
_EMPTY = ".0_*xX?-·•–—"
_IN_ONE_RUN = re.compile(r"(?<![0-9.])[0-9.]{81}(?![0-9.])")
_A_REMARK = re.compile(r"\s*(?:#|//|%)|.*[^\W\d_xX]{3}")
_A_RULE = re.compile(r"[^\w]*[-=~\u2500-\u257f]{3}[^\w]*|[^\w.]*\+[^\w.]*|\W*_{10,}[\W_]*")
_BETWEEN = re.compile(r"[\s|\u2500-\u257f!,;/:+\[\]()\"'\ufeff\u200b]")


def read_rows(text: str) -> list[str]:
    """Raises BadPuzzle. Nothing is guessed: every square must be there."""
    if len(text) > _LONGEST:
        raise BadPuzzle(
            f"That is too long for a sudoku. It can have up to {_LONGEST:,} characters."
        )
    # Phones turn three dots into one character, and this turns it back.
    text = unicodedata.normalize("NFKC", text)
    # A link or a line of a collection may have the answer too, or a rating.
    runs = {run.replace("0", ".") for run in _IN_ONE_RUN.findall(text)}
    if len(puzzles := [run for run in runs if "." in run]) > 1:
        raise BadPuzzle(f"That is {len(puzzles)} sudokus. Paste one at a time.")
    lines = puzzles or [
        line
        for line in re.split(r"(?i)\[state]", text)[0].splitlines()
        if (line.strip() or "\t" in line) and not _A_REMARK.match(line)
    ]
    lines = [_cells(line) for line in lines]
    # A line of dashes is an empty row if the puzzle needs it, and otherwise a ruled line.
    for kept in (lines, [line for line in lines if not _A_RULE.fullmatch(line)]):
        rows = [_BETWEEN.sub("", line) for line in kept]
        squares = "".join(rows)
        side = SIDES.get(len(squares), 0)
        # Part of a big grid must not pass for a small one, but one long line may have been wrapped.
        is_wrapped = side == 9 and len(rows) != side
        is_even = is_wrapped or not any(len(row) % (side or 1) for row in rows)
        if side and is_even and all(char in _EMPTY or char in "123456789" for char in squares):
            plain = "".join("." if char in _EMPTY else char for char in squares)
            return [plain[start : start + side] for start in range(0, len(plain), side)]
    raise BadPuzzle(_trouble(rows))


def _cells(line: str) -> str:
    """A spreadsheet leaves nothing at all between the marks round an empty cell."""
    for mark in "\t,;|":
        cells = [cell.strip().strip('"') for cell in line.split(mark)]
        if mark == "|":
            # A table's row has a bar at each end.
            cells = cells[1:-1] if cells[0] == cells[-1] == "" else []
        elif len(cells) - 1 in SIDES.values() and not cells[-1]:
            cells.pop()
        if len(cells) in SIDES.values() and all(len(cell) <= 1 for cell in cells):
            return "".join(cell or "." for cell in cells)
    return line


def _trouble(rows: list[str]) -> str:
    squares = "".join(rows)
    if stranger := next((char for char in squares if char not in _EMPTY + "123456789"), None):
        return (
            f"A sudoku has no {quoted(stranger)} in it. Use digits, and a dot for an empty square."
        )
    advice = "Type a dot or a 0 for each empty square."
    if len(rows) in SIDES.values():
        number, row = next((n, row) for n, row in enumerate(rows, 1) if len(row) != len(rows))
        return f"Line {number} has {len(row)} squares, and needs {len(rows)}. {advice}"
    return f"That is {len(squares)} squares, and a sudoku has 81, 36 or 16. {advice}"
