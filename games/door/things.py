"""The finished things that /print/ offers, by whom they are for."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum


class Sort(StrEnum):
    SHEET = "sheet"
    BOOK = "book"
    PACK = "pack"


@dataclass(frozen=True)
class Thing:
    key: str
    name: str
    sort: Sort

    game: str = ""
    """A sheet's. With none, any can be chosen."""

    fields: Mapping[str, object] = field(default_factory=dict)

    takes_words: bool = False
    takes_a_theme: bool = False


@dataclass(frozen=True)
class Who:
    label: str
    age: int
    things: tuple[Thing, ...]

    people: int = 0
    """For a group, how many to start with."""

    large: bool = False


_SHEET = Thing("sheet", "A sheet", Sort.SHEET)
_OWN_WORDS = Thing("words", "Your own words", Sort.SHEET, "word-search", takes_words=True)
_THEME = Thing("theme", "A theme", Sort.SHEET, "word-search", takes_a_theme=True)
_CROSSWORD = Thing("crossword", "A crossword", Sort.SHEET, "quick-crossword")
_BINGO = Thing("bingo", "Bingo cards", Sort.SHEET, "bingo")

WHO = {
    "child": Who(
        "A child",
        7,
        (
            Thing("book", "A book for a journey", Sort.BOOK, fields={"way": "journey"}),
            _SHEET,
            Thing("colouring", "Colouring", Sort.SHEET, "colour-by-number", {"board": "free"}),
            Thing("theme", "A book on a theme", Sort.BOOK, "", {"way": "journey"}, False, True),
            _OWN_WORDS,
        ),
    ),
    "class": Who(
        "A class",
        8,
        (
            Thing("spelling", "Spellings", Sort.SHEET, "spelling-practice", takes_words=True),
            Thing("sums", "Sums", Sort.SHEET, "sums"),
            Thing("sheet", "A class set of puzzles", Sort.SHEET),
            _OWN_WORDS,
            _THEME,
            Thing("week", "A week of puzzles", Sort.BOOK, fields={"way": "week"}),
            Thing("lesson", "A lesson of games", Sort.PACK, fields={"minutes": 45}),
        ),
        people=28,
    ),
    "adult": Who(
        "An adult",
        35,
        (
            _CROSSWORD,
            _SHEET,
            Thing("book", "A puzzle book", Sort.BOOK, fields={"way": "journey"}),
            _OWN_WORDS,
            _THEME,
        ),
    ),
    "older": Who(
        "Older adults",
        80,
        (
            Thing("book", "A puzzle book", Sort.BOOK, fields={"way": "club", "pages": 16}),
            Thing("month", "A month for a club", Sort.BOOK, fields={"way": "month"}),
            _CROSSWORD,
            _SHEET,
            _BINGO,
            _THEME,
            Thing("afternoon", "An afternoon of games", Sort.PACK, fields={"minutes": 60}),
        ),
        people=8,
        large=True,
    ),
    "party": Who(
        "A party",
        30,
        (
            Thing("evening", "An evening of games", Sort.PACK, fields={"minutes": 90}),
            Thing("quiz", "A quiz", Sort.SHEET, "team-trivia", {"board": "6-rounds"}),
            _BINGO,
            _SHEET,
            _OWN_WORDS,
        ),
        people=12,
    ),
}
