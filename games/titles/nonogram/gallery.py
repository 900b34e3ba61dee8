"""The library's pictures, by size and grade. Printed codes depend on the rows of gallery.csv.

Nearly every picture that can be named is easy as it stands, so most medium ones have a few clues
hidden. Too few can be made hard, and none can be named at 5 by 5, so those puzzles are patterns.
`python -m tests.fixtures.nonograms` wrote the file.
"""

import csv
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from games.engines.protocol import Grade
from games.pictures import library, masks
from games.pictures.library import Use

FILE = Path(__file__).with_name("gallery.csv")
SIZES = (10, 15, 20)


def use_for(size: int) -> Use:
    return Use(f"nonogram-{size}")


@cache
def hidden_lines(size: int, grade: Grade) -> Mapping[str, tuple[int, ...]]:
    """For each picture that can have this grade. The rows count from 0, and then the columns."""
    with FILE.open(encoding="utf-8", newline="") as file:
        return {
            row["picture"]: tuple(map(int, row["hidden"].split()))
            for row in csv.DictReader(file)
            if (int(row["size"]), row["grade"]) == (size, grade)
        }


def rows_of(key: str, size: int, mirrored: bool = False) -> tuple[str, ...]:
    rows = (row.replace("#", "*") for row in masks.nonogram(key, size))
    return tuple(row[::-1] if mirrored else row for row in rows)


def picture_in(rows: Sequence[str]) -> tuple[str, bool] | None:
    """Its key, and whether it is mirrored."""
    return _by_rows(len(rows)).get(tuple(rows)) if len(rows) in SIZES else None


@cache
def _by_rows(size: int) -> dict[tuple[str, ...], tuple[str, bool]]:
    return {
        rows_of(one.key, size, mirrored): (one.key, mirrored)
        for mirrored in (True, False)
        for one in library.subjects(use_for(size))
    }
