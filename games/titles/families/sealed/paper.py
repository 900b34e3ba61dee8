"""Tables of questions for paper."""

from collections.abc import Sequence

from games.titles.blocks import Blank, Table

_ROW_LETTERS = 100
"""A row is as tall as this many letters, however few it holds."""

_MOST_LETTERS = {False: 2400, True: 850}
"""For ordinary and for large print."""


def tables(
    head: tuple[str, ...],
    rows: Sequence[tuple[str, ...]],
    shares: tuple[float, ...],
    large: bool,
    row_mm: float = 0,
    blanks: tuple[Blank, ...] = (),
) -> list[Table]:
    """A long table is cut into several, each of which can stay whole on a page."""
    parts: list[list[tuple[str, ...]]] = []
    used = 0
    for row in rows:
        cost = max(_ROW_LETTERS, sum(map(len, row)))
        if not parts or used + cost > _MOST_LETTERS[large]:
            parts.append([])
            used = 0
        parts[-1].append(row)
        used += cost
    return [Table(head, tuple(part), shares, row_mm, blanks) for part in parts]
