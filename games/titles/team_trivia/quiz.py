"""Drawing a quiz from a list. Printed codes depend on what this draws."""

from collections.abc import Sequence

from games.lists.question_kinds import wording
from games.rules import Content, Options
from games.rules.chance import Chance
from games.rules.options import Switch
from games.titles.families.quiz.rounds import (
    Round,
    as_built,
    as_listed,
    category_of,
    is_built,
    name_of,
)
from games.titles.families.sealed.lists import IN_ORDER, Row, deck, fresh_rows, whole
from games.titles.families.sums import sums

MOST_TIE_BREAKS = 3
OF_SUMS = Switch("sums", "Its questions are sums")


def rounds(
    content: Content, options: Options, chance: Chance, has_short_rounds: bool = True
) -> list[Round]:
    """A category a round while the list allows, then mixed rounds. A short list gives fewer.

    Sheets of version 1, and matches before edition 3, have no short rounds.
    """
    if OF_SUMS.of(options):
        count = int(options["rounds"]) * int(options["questions"])
        content = {"trivia": sums.as_questions(options, count, chance.branch("sums"))}
    elif is_built(content.get("trivia", ())):
        return as_built(content["trivia"])
    elif IN_ORDER.of(options):
        return as_listed(whole(content.get("trivia", ())), has_short_rounds)
    size = int(options["questions"])
    left = deck(content.get("trivia", ()), chance.branch("trivia"))
    drawn: list[Round] = []
    while left and len(drawn) < int(options["rounds"]):
        used = [one.category.casefold() for one in drawn]
        full = [rows for rows in _by_category(left) if len(rows) >= size]
        freshest = min(full, key=lambda rows: used.count(category_of(rows[0])), default=left)
        rows = tuple(freshest[:size])
        drawn.append(Round(name_of(rows), rows))
        left = [row for row in left if row not in rows]
    return drawn


def unasked(options: Options, lists: Content, spent: Sequence[str]) -> Content:
    questions = int(options["rounds"]) * int(options["questions"])
    fresh = fresh_rows(options, lists, spent, {"trivia": questions, "estimates": MOST_TIE_BREAKS})
    return {**fresh, "trivia": lists["trivia"]} if is_built(lists.get("trivia", ())) else fresh


def tie_breaks(content: Content, quiz: Sequence[Round], chance: Chance) -> list[Row]:
    asked = {wording(row) for one in quiz for row in one.rows}
    rows = deck(content.get("estimates", ()), chance.branch("estimates"))
    return [row for row in rows if wording(row) not in asked][:MOST_TIE_BREAKS]


def _by_category(rows: Sequence[Row]) -> list[list[Row]]:
    groups: dict[str, list[Row]] = {}
    for row in rows:
        groups.setdefault(category_of(row), []).append(row)
    return list(groups.values())
