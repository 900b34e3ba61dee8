"""The pictures that the first version dealt. Its codes and stored matches still need them."""

import csv
from functools import cache
from pathlib import Path

from games.engines.protocol import Grade


@cache
def _gallery() -> list[tuple[str, str, str]]:
    """Printed codes depend on this file's rows and their order. See CREDIT.txt."""
    with Path(__file__).with_name("pictures.csv").open(encoding="utf-8", newline="") as file:
        return [(row["name"], row["grade"], row["rows"]) for row in csv.DictReader(file)]


@cache
def pictures(size: int, grade: Grade) -> dict[str, list[list[str]]]:
    """Each way of drawing each thing, by its name, and each also facing the other way."""
    found: dict[str, list[list[str]]] = {}
    for name, graded, text in _gallery():
        if graded == grade and len(rows := text.split("/")) == size:
            found.setdefault(name, []).extend((rows, [row[::-1] for row in rows]))
    return found


@cache
def names() -> dict[str, str]:
    mirrored = {
        "/".join(row[::-1] for row in text.split("/")): name for name, _, text in _gallery()
    }
    return mirrored | {text: name for name, _, text in _gallery()}
