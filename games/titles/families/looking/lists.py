"""Checks the lists in a puzzle's JSON."""

from typing import Any

from games.puzzles import reading
from games.puzzles.puzzle import BadPuzzle


def read_list(data: Any, key: str, fewest: int, most: int) -> list[Any]:
    found: list[Any] = reading.part(data, key, list, "a list")
    if not fewest <= len(found) <= most:
        wanted = f"from {fewest} to {most}" if fewest < most else most
        raise BadPuzzle(f"“{key}” must have {wanted} things, and has {len(found)}.")
    return found
