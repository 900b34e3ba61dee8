"""Checks the parts of a puzzle's JSON. Each raises BadPuzzle, with the key and the cause."""

from collections.abc import Mapping
from typing import Any

from games.pictures import library
from games.pictures.library import Subject, Use
from games.puzzles.puzzle import BadPuzzle
from games.puzzles.squares import Squares
from games.rules.wording import listed, quoted

LARGEST_CROSSWORD = 21
LARGEST = 25
"""Squares along a side."""


def part(data: Any, key: str, kind: type, what: str) -> Any:
    if not isinstance(data, Mapping):
        raise BadPuzzle(f"Something with “{key}” in it must be a JSON object.")
    if key not in data:
        raise BadPuzzle(f"“{key}” is missing.")
    if type(data[key]) is not kind:
        raise BadPuzzle(f"“{key}” must be {what}.")
    return data[key]


def rows(data: Any, allowed: str, largest: int = LARGEST, square: bool = False) -> list[str]:
    lines: list[str] = part(data, "rows", list, "a list of strings")
    if not lines or not all(isinstance(line, str) and line for line in lines):
        raise BadPuzzle("“rows” must be a list of strings, and none may be empty.")
    if max(len(lines), len(lines[0])) > largest:
        raise BadPuzzle(f"“rows” is too large. A side can have up to {largest} squares.")
    for number, line in enumerate(lines, 1):
        if len(line) != len(lines[0]):
            raise BadPuzzle(
                f"Line {number} of “rows” has {len(line)} squares, and the first has "
                f"{len(lines[0])}."
            )
        if stranger := next((char for char in line if char not in allowed), None):
            raise BadPuzzle(
                f"Line {number} of “rows” has {quoted(stranger)}. It may have only {allowed}"
            )
    if square and len(lines) != len(lines[0]):
        raise BadPuzzle(f"“rows” must be square, and is {len(lines[0])} by {len(lines)}.")
    return lines


def digits(lines: list[str], highest: int) -> list[int | None]:
    """In reading order. Anything that is not a digit is an empty square."""
    found = [int(char) if char.isdigit() else None for line in lines for char in line]
    if too_big := [digit for digit in found if digit and digit > highest]:
        raise BadPuzzle(f"“rows” has a {too_big[0]}, and this board goes up to {highest}.")
    return found


def number(value: Any, key: str, lowest: int, highest: int) -> int:
    if type(value) is not int or not lowest <= value <= highest:
        raise BadPuzzle(
            f"“{key}” has {quoted(str(value))}. It takes whole numbers from {lowest} to {highest}."
        )
    return value


def numbers(data: Any, key: str, count: int, lowest: int, highest: int) -> list[int]:
    values = part(data, key, list, "a list of numbers")
    if len(values) != count:
        raise BadPuzzle(f"“{key}” must have {count} numbers, and has {len(values)}.")
    return [number(value, key, lowest, highest) for value in values]


def cells(names: Any, key: str, squares: Squares) -> list[int]:
    if not isinstance(names, list) or not names:
        raise BadPuzzle(f'“{key}” needs a list of squares, like ["A1", "B1"].')
    found: list[int] = []
    for name in names:
        cell = squares.numbers.get(name.strip().upper()) if isinstance(name, str) else None
        if cell is None:
            raise BadPuzzle(f"“{key}” has {quoted(str(name))}, which is not on this board.")
        if cell in found:
            raise BadPuzzle(f"“{key}” has {squares.names[cell]} twice.")
        found.append(cell)
    return found


def one_of(value: Any, key: str, choices: tuple[Any, ...]) -> Any:
    if not any(type(value) is type(choice) and value == choice for choice in choices):
        raise BadPuzzle(f"“{key}” is {quoted(str(value))}. It must be {listed(choices, 'or')}.")
    return value


def picture(key: Any, use: Use = Use.LINE) -> Subject:
    """One of the library's, by its key."""
    found = next((one for one in library.subjects(use) if one.key == key), None)
    if found is None:
        raise BadPuzzle(f"There is no picture {quoted(str(key))} for this puzzle.")
    return found
