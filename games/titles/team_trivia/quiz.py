"""Drawing a quiz from a list. Printed codes depend on what this draws."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from games.rules import Content, Options
from games.rules.chance import Chance
from games.rules.options import Switch
from games.titles.families.sealed.lists import IN_ORDER, Row, deck, fresh_rows, whole, wording
from games.titles.families.sums import sums

MIXED = "Mixed bag"
MOST_TIE_BREAKS = 3
OF_SUMS = Switch("sums", "Its questions are sums")

_SHORTEST_ROUND, _USUAL_ROUND = 3, 10


@dataclass(frozen=True)
class Round:
    category: str
    rows: tuple[Row, ...]


def rounds(
    content: Content, options: Options, chance: Chance, has_short_rounds: bool = True
) -> list[Round]:
    """A category a round while the list allows, then mixed rounds. A short list gives fewer.

    Sheets of version 1, and matches before edition 3, have no short rounds.
    """
    if OF_SUMS.of(options):
        count = int(options["rounds"]) * int(options["questions"])
        content = {"trivia": sums.as_questions(options, count, chance.branch("sums"))}
    elif IN_ORDER.of(options):
        return _as_listed(whole(content.get("trivia", ())), has_short_rounds)
    size = int(options["questions"])
    left = deck(content.get("trivia", ()), chance.branch("trivia"))
    drawn: list[Round] = []
    while left and len(drawn) < int(options["rounds"]):
        used = [one.category.casefold() for one in drawn]
        full = [rows for rows in _by_category(left) if len(rows) >= size]
        freshest = min(full, key=lambda rows: used.count(_category(rows[0])), default=left)
        rows = tuple(freshest[:size])
        drawn.append(Round(_name_of(rows), rows))
        left = [row for row in left if row not in rows]
    return drawn


def _as_listed(rows: Sequence[Row], has_short_rounds: bool) -> list[Round]:
    """A round for each run of one category, if they look like rounds. Otherwise, rounds of ten."""
    runs = [tuple(run) for _, run in groupby(rows, _category)]
    are_grouped = len(runs) == len(set(map(_category, rows))) <= len(rows) / 2
    are_long = min(map(len, runs), default=0) >= _SHORTEST_ROUND
    if not runs[1:] or not (are_long or (are_grouped and has_short_rounds)):
        runs = [tuple(rows[at : at + _USUAL_ROUND]) for at in range(0, len(rows), _USUAL_ROUND)]
    return [Round(_name_of(run), run) for run in runs]


def _name_of(rows: Sequence[Row]) -> str:
    is_themed = len(set(map(_category, rows))) == 1 and _category(rows[0])
    return rows[0]["category"] if is_themed else MIXED


def unasked(options: Options, lists: Content, spent: Sequence[str]) -> Content:
    questions = int(options["rounds"]) * int(options["questions"])
    return fresh_rows(options, lists, spent, {"trivia": questions, "estimates": MOST_TIE_BREAKS})


def tie_breaks(content: Content, quiz: Sequence[Round], chance: Chance) -> list[Row]:
    asked = {wording(row) for one in quiz for row in one.rows}
    rows = deck(content.get("estimates", ()), chance.branch("estimates"))
    return [row for row in rows if wording(row) not in asked][:MOST_TIE_BREAKS]


def _category(row: Row) -> str:
    return row.get("category", "").casefold()


def _by_category(rows: Sequence[Row]) -> list[list[Row]]:
    groups: dict[str, list[Row]] = {}
    for row in rows:
        groups.setdefault(_category(row), []).append(row)
    return list(groups.values())
