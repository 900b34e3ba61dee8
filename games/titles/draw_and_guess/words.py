"""Words to draw, in three grades. They are model-written, and stored games depend on the file."""

import csv
from functools import cache
from pathlib import Path

GRADES = ("easy", "medium", "hard")


@cache
def words(grade: str) -> tuple[str, ...]:
    with Path(__file__).with_name("words.csv").open(encoding="utf-8", newline="") as file:
        return tuple(row["word"].upper() for row in csv.DictReader(file) if row["grade"] == grade)
