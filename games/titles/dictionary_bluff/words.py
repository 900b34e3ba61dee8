"""Rare words, with model-written meanings. Stored games depend on the file."""

import csv
from functools import cache
from pathlib import Path


@cache
def meanings() -> dict[str, str]:
    with Path(__file__).with_name("words.csv").open(encoding="utf-8", newline="") as file:
        return {row["word"]: row["meaning"] for row in csv.DictReader(file)}
