"""The options that a game can be set up with, and how they are checked and written down."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from games.rules.errors import BadOptions
from games.rules.grid import Cell, read_cells, write_cells
from games.rules.wording import listed, quoted

Value = int | bool | str
Options = Mapping[str, Value]

_SIZE = re.compile(r"([0-9]{1,3})\s*(?:x|×|by)\s*([0-9]{1,3})")


@dataclass(frozen=True)
class Number:
    key: str
    label: str
    default: int
    lowest: int
    highest: int

    def read(self, value: object) -> int:
        text = str(value).strip()
        if not re.fullmatch("[0-9]{1,6}", text) or not self.lowest <= int(text) <= self.highest:
            raise BadOptions(
                f"{self.label} must be a whole number from {self.lowest} to {self.highest}."
            )
        return int(text)

    def of(self, options: Options) -> int:
        return self.read(options.get(self.key, self.default))


@dataclass(frozen=True)
class Switch:
    key: str
    label: str
    default: bool = False

    def read(self, value: object) -> bool:
        text = str(value).strip().lower()
        if text not in ("true", "yes", "false", "no"):
            raise BadOptions(f"{self.label} must be yes or no.")
        return text in ("true", "yes")

    def of(self, options: Options) -> bool:
        return self.read(options.get(self.key, self.default))


@dataclass(frozen=True)
class Choice:
    key: str
    label: str
    default: str
    choices: Mapping[str, str]

    def read(self, value: object) -> str:
        text = str(value).strip().lower()
        if text not in self.choices:
            raise BadOptions(f"{self.label} must be {listed(self.choices, 'or')}.")
        return text

    def of(self, options: Options) -> str:
        return self.read(options.get(self.key, self.default))


@dataclass(frozen=True)
class Squares:
    key: str
    label: str
    default: str = ""

    def read(self, value: object) -> str:
        text = str(value).strip().upper()
        cells = read_cells(text) if text else ()
        if cells is None:
            raise BadOptions(f"{self.label} must be a list of squares, like C3, F7.")
        return write_cells(sorted(set(cells)))

    def of(self, options: Options) -> tuple[Cell, ...]:
        return read_cells(self.read(options.get(self.key, self.default))) or ()


@dataclass(frozen=True)
class Numbers:
    key: str
    label: str
    default: str
    each: Number
    most: int

    def read(self, value: object) -> str:
        words = re.split(r"(?:[-,;&\s]|\band\b)+", str(value).strip(" ,;."))
        if len(words) > self.most:
            raise BadOptions(f"{self.label} can have up to {self.most} numbers.")
        return "-".join(str(self.each.read(word)) for word in words)

    def of(self, options: Options) -> tuple[int, ...]:
        return tuple(map(int, self.read(options.get(self.key, self.default)).split("-")))


Option = Number | Switch | Choice | Squares | Numbers


def complete(offered: Sequence[Option], given: Mapping[str, object]) -> dict[str, Value]:
    """Check the given options and fill in the rest.

    A missing option takes its default. That is how a stored match outlives a new option.
    """
    known = {option.key: option for option in offered}
    for key in given:
        if key not in known:
            choices = f"The options are {listed(known)}." if known else "This game has none."
            raise BadOptions(f"There is no option {quoted(key)}. {choices}")
    return {key: option.read(given.get(key, option.default)) for key, option in known.items()}


def write_options(options: Options) -> str:
    """Options as one line: "columns=9 rows=9"."""
    words = {True: "yes", False: "no"}
    return " ".join(
        f"{key}={words[value] if isinstance(value, bool) else value}"
        for key, value in options.items()
        if value != ""
    )


def read_options(text: str) -> dict[str, str]:
    """The reverse of `write_options`. The values still need `complete`."""
    pairs = [word.partition("=") for word in re.sub(r" ?= ?", "=", " ".join(text.split())).split()]
    for key, equals, _ in pairs:
        if not equals:
            raise BadOptions(f"{quoted(key)} is not an option. Write one like rows=6.")
    return {key.lower(): value for key, _, value in pairs}


def read_size(text: str) -> dict[str, int] | None:
    """The columns and rows in "7x6" or "7 by 6", or None if the text is anything else."""
    found = _SIZE.fullmatch(text.strip().lower())
    return {"columns": int(found[1]), "rows": int(found[2])} if found else None
