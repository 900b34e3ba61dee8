"""A quiz is a list of questions. A run of rows with one category is a round.

Each row carries its round's settings, so they go wherever the rows are copied.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from games.rules import Content
from games.rules.naming import unused

Row = Mapping[str, str]

NAMED = "named"
"""In content: [{"name": the quiz's title}]."""

KEPT = "kept"
"""A row has this once its quiz has been built, so that its rounds are just as they stand."""

MIXED = "Mixed bag"
LONGEST_NAME = 40

_SHORTEST_ROUND, _USUAL_ROUND = 3, 10
_SECONDS, _JOKER, _HELD, _SOURCE = "seconds", "joker", "held", "source"
_SETTINGS = (KEPT, _SECONDS, _JOKER, _HELD, _SOURCE)


@dataclass(frozen=True)
class Round:
    category: str
    rows: tuple[Row, ...]

    seconds: int = 0
    has_joker: bool = False

    is_held: bool = False
    """Whether its answers come at its end, and not after each question."""

    source: str = ""
    """What it was drawn from, if it was, so that a question can be swapped."""

    @classmethod
    def of(cls, category: str, rows: Sequence[Row]) -> "Round":
        """A row that was added in the table has no settings, and takes its round's."""
        said = next((row for row in rows if KEPT in row), {})
        seconds, source = int(said.get(_SECONDS, 0)), said.get(_SOURCE, "")
        return cls(category, tuple(rows), seconds, _JOKER in said, _HELD in said, source)

    def as_rows(self) -> list[dict[str, str]]:
        settings = {
            KEPT: "yes",
            _SECONDS: str(self.seconds) if self.seconds else "",
            _JOKER: "yes" if self.has_joker else "",
            _HELD: "yes" if self.is_held else "",
            _SOURCE: self.source,
        }
        return [
            {name: text for name, text in row.items() if name not in _SETTINGS}
            | {"category": self.category}
            | {name: text for name, text in settings.items() if text}
            for row in self.rows
        ]


def is_built(rows: Sequence[Row]) -> bool:
    return any(KEPT in row for row in rows)


def as_built(rows: Sequence[Row]) -> list[Round]:
    runs = [list(run) for _, run in groupby(rows, category_of)]
    return [Round.of(run[0].get("category") or MIXED, run) for run in runs]


def as_rows(rounds: Sequence[Round]) -> list[dict[str, str]]:
    """Two rounds with one name would run together, so the second is numbered."""
    rows: list[dict[str, str]] = []
    names: list[str] = []
    for one in rounds:
        same = next((name for name in names if name.casefold() == one.category.casefold()), "")
        names.append(unused(same or one.category, names, " "))
        rows += [row | {"category": names[-1]} for row in one.as_rows()]
    return rows


def headed(rows: Sequence[Row], name: str) -> list[dict[str, str]]:
    """Questions that were pasted under a heading make a round of that name."""
    return [
        {**row} if KEPT in row or row.get("category") else {**row, "category": name} for row in rows
    ]


def as_listed(rows: Sequence[Row], has_short_rounds: bool = True) -> list[Round]:
    """A round for each run of one category, if they look like rounds. Otherwise, rounds of ten."""
    runs = [tuple(run) for _, run in groupby(rows, category_of)]
    are_grouped = len(runs) == len(set(map(category_of, rows))) <= len(rows) / 2
    are_long = min(map(len, runs), default=0) >= _SHORTEST_ROUND
    if not runs[1:] or not (are_long or (are_grouped and has_short_rounds)):
        runs = [tuple(rows[at : at + _USUAL_ROUND]) for at in range(0, len(rows), _USUAL_ROUND)]
    return [Round(name_of(run), run) for run in runs]


def name_of(rows: Sequence[Row]) -> str:
    is_themed = len(set(map(category_of, rows))) == 1 and category_of(rows[0])
    return rows[0]["category"] if is_themed else MIXED


def category_of(row: Row) -> str:
    return row.get("category", "").casefold()


def title_in(content: Content) -> str:
    return next((row["name"] for row in content.get(NAMED, ())), "")
