"""Multiple choice: which of a row's choices is right, however the file says so."""

import ast
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from games.lists.columns import AS_LETTER, AS_NUMBER, AS_TEXT
from games.lists.entries import EITHER
from games.lists.errors import BadList
from games.lists.text import clean
from games.rules.wording import listed, quoted

BESIDE = "beside"
"""The answer is written in full, and the choices are the wrong ones."""

_PLACE = re.compile(r"(?:(?:answer|option|choice) ?)?\(?([a-h]|[0-9])(?:\.0|[.)])?", re.IGNORECASE)
_LABEL = re.compile(r"\(?([a-h])(?:[.):]| [-–]) +", re.IGNORECASE)


@dataclass(frozen=True)
class Asked:
    answer: str
    choices: tuple[str, ...]
    """In their columns' order. An empty one still has its letter."""

    @classmethod
    def of(cls, answer: str, cells: Sequence[str]) -> "Asked":
        choices = _unpacked(cells[0]) if len(cells) == 1 else list(cells)
        if len(choices) == 1 and ", " in choices[0]:
            listing = cls.of(answer, choices[0].split(", "))
            if _readings(listing, 1):
                return listing
        labels = [
            found[1].upper() if (found := _LABEL.match(one)) else "" for one in choices if one
        ]
        if labels[1:] and "ABCDEFGH".startswith("".join(labels)) and all(labels):
            choices = [_LABEL.sub("", one, count=1) for one in choices]
        return cls(answer, tuple(choices))

    def by_text(self) -> list[str]:
        known = {choice.casefold(): choice for choice in self.choices if choice}
        if self.answer and self.answer in self.choices:
            return [self.answer]
        label = _LABEL.match(self.answer)
        ways = (
            [self.answer],
            self.answer.split(EITHER),
            [self.answer[label.end() if label else 0 :]],
        )
        return next(
            (
                [known[one.casefold()] for one in way]
                for way in ways
                if all(one.casefold() in known for one in way)
            ),
            [],
        )

    def by_place(self, style: str, first: int = 1) -> list[str]:
        """Several may be right, as in "1,3"."""
        places = []
        for part in re.split(r" *(?:[,;&/]| and | or ) *", self.answer):
            found = _PLACE.fullmatch(part)
            if not found or found[1].isdigit() != (style == AS_NUMBER):
                return []
            places.append(
                int(found[1]) - first if style == AS_NUMBER else ord(found[1].upper()) - 65
            )
        is_there = all(0 <= at < len(self.choices) and self.choices[at] for at in places)
        return [self.choices[at] for at in places] if is_there else []


@dataclass(frozen=True)
class Style:
    """How a whole file gives its answers. One row alone may be read in two ways."""

    ways: tuple[str, ...]
    """The likeliest, or several if the file cannot settle it."""

    first: int = 1
    """The number of the first choice."""

    is_chosen: bool = False

    @classmethod
    def of(cls, rows: Sequence[Asked], role: str, are_wrong: bool, comes_first: bool) -> "Style":
        """Only an answer that `comes_first`, before the choices, is guessed to be beside them."""
        rows = [row for row in rows if any(row.choices)]
        from_zero = sum(bool(row.by_place(AS_NUMBER, 0)) for row in rows)
        first = 0 if from_zero == len(rows) and any(row.answer == "0" for row in rows) else 1
        if are_wrong or role == AS_TEXT:
            return cls((BESIDE,), is_chosen=True)
        if role in (AS_LETTER, AS_NUMBER):
            return cls((role,), first, is_chosen=True)
        votes = Counter(way for row in rows for way in _readings(row, first) or [BESIDE])
        most = max(votes.values(), default=0)
        ways = tuple(way for way, count in votes.items() if count == most)
        ways = tuple(way for way in ways if way != BESIDE)
        if not ways:
            are_letters = all(re.fullmatch("[A-H]{1,2}", row.answer) for row in rows)
            return cls((BESIDE if comes_first and not are_letters else AS_TEXT,))
        are_sums = all(re.search("[0-9]", one) for row in rows for one in row.choices if one)
        return cls(
            (*ways, BESIDE) if comes_first and are_sums and ways == (AS_NUMBER,) else ways, first
        )

    def settle(self, row: Asked) -> tuple[str, list[str]]:
        """The answer, and the choices to offer. Raises BadList, with the end of a sentence."""
        choices = list(dict.fromkeys(filter(None, row.choices)))
        if not choices:
            return row.answer, []
        readings = _readings(row, self.first)
        if self.ways == (BESIDE,):
            right = readings.get(AS_TEXT, [row.answer])
            choices = (
                choices if AS_TEXT in readings else _in_no_telling_order([row.answer, *choices])
            )
        else:
            readings |= {BESIDE: [row.answer]} if BESIDE in self.ways else {}
            usual = [readings[way] for way in self.ways if way in readings]
            possible = usual or ([] if self.is_chosen else list(readings.values()))
            if not possible:
                raise BadList(f"the answer {quoted(row.answer)} is none of the choices")
            if any(one != possible[0] for one in possible):
                either = listed((quoted(EITHER.join(one)) for one in possible), "or")
                raise BadList(
                    f"the answer {quoted(row.answer)} could mean {either}. "
                    "Say whether that column has answers as written, or choices’ letters or numbers"
                )
            right = possible[0]
            choices = list(dict.fromkeys([*choices, *right]))
        return EITHER.join(right), choices if choices[1:] else []


def _readings(row: Asked, first: int) -> dict[str, list[str]]:
    ways = {way: row.by_place(way, first) for way in (AS_LETTER, AS_NUMBER)}
    return {way: right for way, right in {AS_TEXT: row.by_text(), **ways}.items() if right}


def _unpacked(cell: str) -> list[str]:
    """All the choices may be in one cell, as a program's list or with bars between them."""
    try:
        packed = ast.literal_eval(cell) if cell.startswith("[") else None
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        packed = None
    if isinstance(packed, list):
        return [clean(str(one)) for one in packed]
    return [part.strip() for part in re.split("[|;]", cell)]


def _in_no_telling_order(choices: list[str]) -> list[str]:
    def place(choice: str) -> tuple[bool, list[str]]:
        parts = re.split("([0-9]+)", choice.casefold())
        return choice.casefold() in ("false", "no"), [
            p.zfill(20) if p.isdigit() else p for p in parts
        ]

    return sorted(choices, key=place)
